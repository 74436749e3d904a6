import "./results-table.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { pairStandings, resultOf } from "#shared/room/standings.ts";
import type { Challenge, RoomView } from "#shared/room/view.ts";
import { grouped } from "#shared/text.ts";
import { SOURCES, wordResult } from "../../play/room/wording.ts";
import { Button } from "../../ui/controls.tsx";

/** The rows that show before the rest are asked for. An owner sees a whole school class. */
const FIRST_ROWS = { member: 10, owner: 40 };

interface Standing {
  member: number;
  name: string;
  place: number | null;
}

interface StandingsProps<Row> {
  view: RoomView;
  label: string;
  rows: Row[];
  cellOf(row: Row): ComponentChildren;
}

function Standings<Row extends Standing>(props: StandingsProps<Row>): VNode {
  const { view, label, rows, cellOf } = props;
  const [showsAll, setShowsAll] = useState(false);
  const most = FIRST_ROWS[view.isOwner ? "owner" : "member"];
  const first = rows.filter(({ member }, index) => index < most || member === view.you);
  return (
    <>
      <table class="standings" aria-label={label}>
        <thead>
          <tr>
            <th scope="col">Place</th>
            <th scope="col">Name</th>
            <th scope="col">Result</th>
          </tr>
        </thead>
        <tbody>
          {(showsAll ? rows : first).map((row) => (
            <tr key={row.member} class={row.member === view.you ? "own" : undefined}>
              <td>{row.place ?? "–"}</td>
              <th scope="row">
                <bdi>{row.name}</bdi>
                {row.member === view.you && <small> (you)</small>}
              </th>
              <td>
                <div>{cellOf(row)}</div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {first.length < rows.length && (
        <Button
          text={showsAll ? "Show fewer" : `Show all ${grouped(rows.length)}`}
          kind="small"
          onClick={() => setShowsAll(!showsAll)}
        />
      )}
    </>
  );
}

/** The results that count, best first, with each replay that this token may open. */
export function ResultsTable(props: { view: RoomView; challenge: Challenge }): VNode | null {
  const { view, challenge } = props;
  const { title, status, results } = challenge;
  if (results.length === 0) return null;
  // A friend may open any replay, but one that is seen before their try gives the map away.
  const hasPlayed = view.kind === "friends" && resultOf(challenge, view.you) !== undefined;
  const hasReplays = view.isOwner || hasPlayed || status === "closed";
  const sources = new Set(results.map(({ source }) => `${SOURCES[source]}.`));
  return (
    <div class="room-results">
      <Standings
        view={view}
        label={`Results of ${title}`}
        rows={results}
        cellOf={(result) => (
          <>
            <span>{wordResult(challenge, result)}</span>
            {hasReplays && result.game && (
              <a
                class="button quiet small"
                href={`/g/${result.game}/replay`}
                aria-label={`Replay of ${result.name}`}
              >
                Replay
              </a>
            )}
          </>
        )}
      />
      <small>{[...sources].join(" ")}</small>
    </div>
  );
}

/** The table of all the rounds between pairs. One round's own results already say as much. */
export function PairsTable({ view }: { view: RoomView }): VNode | null {
  const rows = pairStandings(view).map((row) => ({ ...row, member: row.id }));
  if (!rows.some(({ played }) => played > 1)) return null;
  return (
    <div class="room-results">
      <h3>All rounds</h3>
      <Standings
        view={view}
        label="All rounds"
        rows={rows}
        cellOf={({ wins, played }) => `Won ${wins} of ${played}`}
      />
    </div>
  );
}
