import type { Size } from "#shared/dungeon/grid.ts";
import { dungeonView } from "#shared/dungeon/schemas.ts";
import { wordDeed } from "#shared/dungeon/view/narrate.ts";
import type { Playback } from "#shared/game/replay/playback.ts";
import { STOPPED } from "#shared/game/round.ts";
import type { Seat, Viewer } from "#shared/game/rules.ts";
import { heapView } from "#shared/heap/schemas.ts";
import { counted, grouped, listed } from "#shared/text.ts";
import { drawView } from "../games/dungeon/picture.ts";
import { drawHeap } from "../games/heap/commentary.ts";

/** The name of the seat's holder after `count` steps. */
export function nameIn(playback: Playback, seat: Seat, count: number): string {
  return playback.playersAfter(count)[seat]?.name ?? "";
}

export function wordOutcome(playback: Playback): string {
  if (playback.replay.outcome.reason === STOPPED.reason) return "It was stopped before its end.";
  const names = playback.replay.outcome.winners.map((seat) =>
    nameIn(playback, seat, playback.length),
  );
  return `${listed(names, "and") || "Nobody"} ${names.length > 1 ? "win" : "wins"}.`;
}

/** The round after `count` steps, through a seat's eyes or with `null` from overhead. */
export function drawFrame(
  playback: Playback,
  count: number,
  viewer: Viewer,
  room?: Size,
): string[] {
  const { rules, lineup, steps } = playback.replay;
  const { view } = playback.viewAfter(count, viewer);
  if (rules === "sticks" || rules === "pebbles") return [drawHeap(heapView.parse(view))];
  // Other rules have no picture here, and the captions tell their round.
  if (rules !== "dungeon") return [];

  const seen = dungeonView.parse(view);
  const scores = seen.scores.flatMap(({ gold, moves }, seat) =>
    lineup[seat]
      ? `${seat + 1} ${nameIn(playback, seat, count)}: ${grouped(gold)} of ${seen.goal} gold, ${counted(moves, "move")}`
      : [],
  );
  const deeds = seen.deeds
    .slice(-1)
    .map((deed) => wordDeed(deed, (seat) => nameIn(playback, seat, count)));
  const left = room && { ...room, height: Math.max(room.height - scores.length - 1, 1) };
  return [...drawView(seen, viewer, steps[count - 1]?.seat ?? null, left), ...scores, ...deeds];
}
