import { stepsBetween } from "#shared/dungeon/grid.ts";
import type { DungeonShapes, DungeonView } from "#shared/dungeon/schemas.ts";
import { walkBetween } from "#shared/dungeon/view/paths.ts";
import type { Playback } from "#shared/game/replay/playback.ts";
import { counted } from "#shared/text.ts";

// How far apart the hero and the villain are, for those who see everything.

/** A longer walk than this is charted as this, so that a long replay on a large map opens quickly. */
const FAR = 40;

/** The shortest walk between them, if both are in this view and it is no longer than `longest`. */
export function gapIn({ memory, others }: DungeonView, longest = Infinity): number | undefined {
  const [one, other] = others.map(({ position }) => position);
  if (!one || !other || stepsBetween(one, other) > longest) return undefined;
  return walkBetween(memory.rows, one, other, longest);
}

export function wordGap(steps: number): string {
  return steps === 0 ? "on one tile" : `${counted(steps, "step")} apart`;
}

export interface Gaps {
  /** After each step, for as long as there were two of them. None is more than `FAR`. */
  steps: number[];
  /** The shortest of all, and the first step after which it was so. */
  least: number;
  nearest: number;
}

export function gapsOf(playback: Playback<DungeonShapes>): Gaps | undefined {
  const record = playback.viewAfter(playback.length, null).reveal?.chase?.nearest;
  if (!record) return undefined;
  const steps: number[] = [];
  let nearest: number | undefined;
  for (let count = 0; count <= playback.length; count++) {
    const { view } = playback.viewAfter(count, null);
    if (view.others.length < 2) break;
    steps.push(gapIn(view, FAR) ?? FAR);
    if (view.chase?.turns.hero === record.turn && gapIn(view) === record.steps) nearest ??= count;
  }
  return { steps, least: record.steps, nearest: nearest ?? 0 };
}
