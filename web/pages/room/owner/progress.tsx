import type { VNode } from "preact";
import type { Challenge, RoomView } from "#shared/room/view.ts";
import { Fold } from "../challenge-card.tsx";

/** A longer list of names is folded away. */
const MOST_NAMED = 40;

/** The names of those who are at each stage of a challenge. One who is practising has finished. */
export type Stages = Record<"finished" | "playing" | "waiting" | "late", string[]>;

export function stagesOf({ members }: RoomView, challenge: Challenge): Stages {
  const { kind, results } = challenge;
  // A lesson goes on until it is passed.
  const done = results.filter(({ won }) => won || kind !== "lesson");
  const finished = new Set(done.map(({ member }) => member));
  const playing = new Set([...challenge.playing, ...results.map(({ member }) => member)]);
  const paired = challenge.pairs && new Set(challenge.pairs.flat());
  const stages: Stages = { finished: [], playing: [], waiting: [], late: [] };
  for (const { id, name } of members) {
    const unbegun = paired && !paired.has(id) ? "late" : "waiting";
    stages[finished.has(id) ? "finished" : playing.has(id) ? "playing" : unbegun].push(name);
  }
  return stages;
}

/** A stage that a challenge does not have has no label. */
function labelsFor({ kind, status }: Challenge): Partial<Record<keyof Stages, string>> {
  if (kind === "bot") return { finished: "Handed in", waiting: "Not handed in" };
  if (kind === "lesson")
    return { finished: "Passed", playing: "Not passed yet", waiting: "Not handed in" };
  const always = { finished: "Finished", late: "Joined after the pairing" };
  return status === "open"
    ? { ...always, playing: "Playing", waiting: "Not started" }
    : { ...always, waiting: "No result" };
}

interface ProgressProps {
  challenge: Challenge;
  stages: Stages;
}

export function Progress({ challenge, stages }: ProgressProps): VNode {
  const labels = labelsFor(challenge);
  return (
    <dl class="room-progress">
      {(["finished", "playing", "waiting"] as const)
        .filter((stage) => labels[stage])
        .map((stage) => (
          <div key={stage} class={stage}>
            <dt>{labels[stage]}</dt>
            <dd>{stages[stage].length}</dd>
          </div>
        ))}
    </dl>
  );
}

function Names({ names }: { names: string[] }): VNode {
  return (
    <ul class="room-names">
      {names.map((name) => (
        <li key={name}>
          <bdi>{name}</bdi>
        </li>
      ))}
    </ul>
  );
}

/** Names all those who have not finished. */
export function Unfinished({ challenge, stages }: ProgressProps): VNode {
  const labels = labelsFor(challenge);
  return (
    <>
      {(["playing", "waiting", "late"] as const)
        .filter((stage) => stages[stage].length > 0)
        .map((stage) =>
          stages[stage].length > MOST_NAMED ? (
            <Fold key={stage} label={`${labels[stage]}: ${stages[stage].length} names`}>
              <Names names={stages[stage]} />
            </Fold>
          ) : (
            <div key={stage} class={`stage ${stage}`}>
              <h3>{labels[stage]}</h3>
              <Names names={stages[stage]} />
            </div>
          ),
        )}
    </>
  );
}

export function Pairings({ view, challenge }: { view: RoomView; challenge: Challenge }): VNode {
  const names = new Map(view.members.map(({ id, name }) => [id, name]));
  const nameOf = (id: number | null): string =>
    id === null ? "a bot" : (names.get(id) ?? "somebody who has left");
  return (
    <ul>
      {challenge.pairs?.map(([one, other]) => (
        <li key={one}>
          <bdi>{nameOf(one)}</bdi> <small>against</small> <bdi>{nameOf(other)}</bdi>
        </li>
      ))}
    </ul>
  );
}
