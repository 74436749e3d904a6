import type { VNode } from "preact";
import { pairStandings } from "#shared/room/standings.ts";
import type { Challenge, RoomView } from "#shared/room/view.ts";
import { Person, Wall } from "./wall.tsx";

const TABLE_ROWS = 8;
const GRIDS = [
  [1, 5],
  [1, 8],
  [2, 8],
] as const;

/** Who meets whom and who has won, beside the table of all the rounds. */
export function Pairs({ view, challenge }: { view: RoomView; challenge: Challenge }): VNode {
  const names = new Map(view.members.map(({ id, name }) => [id, name]));
  const results = view.hidesResults ? [] : challenge.results;
  const wins = new Map(results.map(({ member, won }) => [member, won]));
  const winners = view.hidesResults ? [] : pairStandings(view).filter((row) => row.wins > 0);
  const table = winners.slice(0, TABLE_ROWS);

  function side(member: number | null, other: number | null): VNode {
    const isBeaten = (each: number | null): boolean => each !== null && wins.get(each) === false;
    const hasWon = member === null ? isBeaten(other) : wins.get(member);
    return (
      <span class={hasWon ? "side victor" : "side"}>
        <bdi>{member === null ? "A bot" : (names.get(member) ?? "Somebody who left")}</bdi>
        {hasWon && (
          <b role="img" aria-label="won">
            ✓
          </b>
        )}
      </span>
    );
  }

  const meetings = (challenge.pairs ?? []).map(([one, other]) => (
    <li key={one} class="meeting">
      {side(one, other)} <span class="deed">v</span> {side(other, one)}
    </li>
  ));
  return (
    <div class="side-by-side pairs">
      <Wall label="Pairs" grids={GRIDS} items={meetings} />
      {table.length > 0 && (
        <Wall
          label="Wins in all rounds"
          grids={[[1, TABLE_ROWS]]}
          items={table.map((row) => (
            <Person key={row.id} member={row} place={row.place}>
              won {row.wins} of {row.played}
            </Person>
          ))}
        />
      )}
    </div>
  );
}
