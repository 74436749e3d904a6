import "./progress.css";
import type { VNode } from "preact";
import type { Challenge, RoomView } from "#shared/room/view.ts";
import { grouped } from "#shared/text.ts";

/** Each part's words, and how many are in it. The first is done, and the second is on its way. */
function partsOf({ members }: RoomView, challenge: Challenge): [string, number][] {
  const { kind, status, results, playing, pairs = [] } = challenge;
  const isOpen = status === "open";
  const finished = new Set(results.map(({ member }) => member));
  if (kind === "pairs") {
    const over = pairs.filter((pair) => pair.some((each) => each !== null && finished.has(each)));
    return [
      [over.length === 1 ? "game over" : "games over", over.length],
      [isOpen ? "to go" : "not finished", pairs.length - over.length],
    ];
  }
  const rest = members.length - finished.size;
  if (kind === "game") {
    const busy = playing.filter((member) => !finished.has(member)).length;
    return [
      ["finished", finished.size],
      ["playing", busy],
      [isOpen ? "not started" : "not finished", rest - busy],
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
