import "./progress.css";
import type { VNode } from "preact";
import type { Challenge, RoomView } from "#shared/room/view.ts";
import { grouped } from "#shared/text.ts";

/** Each part's words, and how many are in it. The first is done, and the second is on its way. */
function partsOf({ members }: RoomView, challenge: Challenge): [string, number][] {
  const { kind, status, results, playing, pairs = [] } = challenge;
  const idle = status === "open" ? "not started" : "not finished";
  const finished = new Set(results.map(({ member }) => member));
  if (kind === "pairs") {
    const among = (some: Set<number>): number =>
      pairs.filter((pair) => pair.some((each) => each !== null && some.has(each))).length;
    const [over, busy] = [among(finished), among(new Set(playing))];
    return [
      [over === 1 ? "game over" : "games over", over],
      ["in play", busy],
      [idle, pairs.length - over - busy],
    ];
  }
  const rest = members.length - finished.size;
  if (kind === "game") {
    const busy = playing.filter((member) => !finished.has(member)).length;
    return [
      ["finished", finished.size],
      ["playing", busy],
      [idle, rest - busy],
    ];
  }
  const done = results.filter(({ won, score }) => (kind === "lesson" ? won : score)).length;
  return [
    [kind === "lesson" ? "passed" : "run", done],
    [kind === "lesson" ? "handed in, not passed" : "handed in, not run", finished.size - done],
    ["not handed in", rest],
  ];
}

/** How far the class has got, in counts alone. */
export function Progress({ view, challenge }: { view: RoomView; challenge: Challenge }): VNode {
  const parts = partsOf(view, challenge);
  return (
    <div class="progress">
      <div class="progress-bar" aria-hidden="true">
        {parts.map(([, count], index) => (
          <span key={index} style={{ flexGrow: count }} />
        ))}
      </div>
      <ul aria-label="Progress">
        {parts.map(([words, count], index) => (
          <li key={index} hidden={index > 0 && count === 0}>
            <b>{grouped(count)}</b> {words}
          </li>
        ))}
      </ul>
    </div>
  );
}
