import "./podium.css";
import type { VNode } from "preact";
import type { Challenge, RoomResult } from "#shared/room/view.ts";
import { grouped } from "#shared/text.ts";
import { ghostShape } from "../../../games/dungeon/ghosts/looks.ts";
import { Icon } from "../../../games/dungeon/picture/shapes.tsx";
import { wordResult } from "../../../play/room/wording.ts";
import { Person, Wall } from "./wall.tsx";

const STEPS = [1, 2, 3];
const MOST_ON_A_STEP = 3;
/** Only the best are listed: nobody needs to be shown to a lecture as last. */
const [ROWS, COLUMNS] = [8, 2];
const NAME_GRIDS = [
  [3, 5],
  [4, 8],
  [5, 10],
] as const;

function rowOf(challenge: Challenge, result: RoomResult): VNode {
  const { member: id, name, place } = result;
  return (
    <Person key={id} member={{ id, name }} place={place}>
      {wordResult(challenge, result)}
    </Person>
  );
}

function Podium({ challenge, best }: { challenge: Challenge; best: RoomResult[] }): VNode {
  const steps = STEPS.flatMap((place) => {
    const sharing = best.filter((result) => result.place === place);
    const [first] = sharing;
    if (!first) return [];
    const named = sharing.slice(0, MOST_ON_A_STEP - Number(sharing.length > MOST_ON_A_STEP));
    return (
      <li key={place} class={`place-${place}`}>
        <div class="podium-ghosts">
          {sharing.slice(0, MOST_ON_A_STEP).map(({ member }) => (
            <Icon key={member} shape={ghostShape(member, challenge.kind === "bot")} />
          ))}
        </div>
        {named.map(({ member, name }) => (
          <bdi key={member}>{name}</bdi>
        ))}
        {named.length < sharing.length && <p>and {grouped(sharing.length - named.length)} more</p>}
        <p class="podium-step">
          <b>{place}</b> {wordResult(challenge, first)}
        </p>
      </li>
    );
  });
  return (
    <ol class="podium" aria-label="Podium">
      {steps}
    </ol>
  );
}

function Names({ label, results }: { label: string; results: RoomResult[] }): VNode {
  return (
    <Wall
      label={label}
      grids={NAME_GRIDS}
      items={results.map(({ member: id, name }) => <Person key={id} member={{ id, name }} />)}
      empty={`Nobody has ${label.toLowerCase()}.`}
    />
  );
}

/** Who has done what, in any challenge but one between pairs. */
export function Standings({ challenge }: { challenge: Challenge }): VNode {
  const { kind, status, results } = challenge;
  if (kind === "lesson") return <Names label="Passed" results={results.filter(({ won }) => won)} />;
  const placed = kind === "bot" ? results.filter(({ score }) => score) : results;
  if (kind === "bot" && placed.length === 0) return <Names label="Handed in" results={results} />;

  const isOpen = status === "open";
  const best = placed.filter(
    ({ place, won, score }) => STEPS.includes(place ?? 0) && (score ? score.points > 0 : won),
  );
  const hasPodium = !isOpen && best.length > 0;
  const listed = hasPodium && placed.length <= STEPS.length ? [] : placed;
  const shown = listed.slice(0, hasPodium ? ROWS : ROWS * COLUMNS);
  return (
    <div class="side-by-side">
      {hasPodium && <Podium challenge={challenge} best={best} />}
      {(shown.length > 0 || !hasPodium) && (
        <Wall
          label="Standings"
          grids={[hasPodium ? [1, ROWS] : [1, 5], [1, ROWS], [COLUMNS, ROWS]]}
          items={shown.map((result) => rowOf(challenge, result))}
          empty={isOpen ? "Who will be first to finish?" : "Nobody finished."}
        />
      )}
    </div>
  );
}
