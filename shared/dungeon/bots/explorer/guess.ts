import { type Chart, DARK, SOLID } from "./chart.ts";
import type { Habits } from "./habits.ts";

const NEGLIGIBLE = 0.02;
/** Floor that has been seen through a wall is never quite as good as floor that can be walked to. */
const NEARLY_SURE = 0.99;

/** How hopeful a guess is. */
export interface Outlook {
  /** Each step further into the dark counts for this much of the last, since it is less sure. */
  fade: number;
  /** The worth of a tile on the edge of the dark as a possible doorway, even if it is likely wall. */
  doorway: number;
  /** The power to which it raises the evidence of the walls on either side of a step. */
  boldness: number;
}

/** What the dark is thought to hold, tile by tile. */
export interface Guess {
  /** The chance that a step onto it succeeds; 0 for one that is not worth a thought. */
  passable: Float32Array;
  /** What seeing it is worth: about the chance that it is floor which can be walked to. */
  worth: Float32Array;
}

/** Spreads the chance of getting there outwards from the known floor, until it is negligible. */
export function guessDark(chart: Chart, habits: Habits, { fade, doorway }: Outlook): Guess {
  const { cells, strides } = chart;
  const passable = new Float32Array(cells.length);
  const worth = new Float32Array(cells.length);
  const doorways = new Float32Array(cells.length);
  const reach = new Float32Array(cells.length);
  const queue = [...habits.floor];
  for (const index of queue) reach[index] = 1;

  for (const from of queue) {
    const onward = (reach[from] ?? 0) * (cells[from] === DARK ? fade : 1);
    for (let way = 0; way < strides.length; way++) {
      const to = from + (strides[way] ?? 0);
      const before = reach[to] ?? 0;
      if (cells[to] === SOLID || before >= onward) continue;
      let chance = Math.min(onward, NEARLY_SURE);
      if (cells[to] === DARK) {
        const onMap = habits.chanceOnMap(from, way);
        const open = onMap * habits.chanceOpen(from, way);
        chance = onward * open;
        passable[to] = Math.max(passable[to] ?? 0, open);
        if (onward === 1) doorways[to] = doorway * onMap;
        worth[to] = Math.max(before, chance) + (doorways[to] ?? 0);
      }
      if (chance <= before) continue;
      if (before < NEGLIGIBLE && chance >= NEGLIGIBLE) queue.push(to);
      reach[to] = chance;
    }
  }
  return { passable, worth };
}
