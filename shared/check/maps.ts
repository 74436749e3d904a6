// The maps that the check writes. Each is strewn so thickly that one look says where the player
// is, and that gold, an exit and a wall are always a few steps away.
import { EXIT, FLOOR, GOLD, WALL } from "../dungeon/grid.ts";
import { regionsOf } from "../dungeon/map/regions.ts";
import type { DungeonMap } from "../dungeon/schemas.ts";
import { pick, randomStream } from "../game/random.ts";

const PLANS = {
  /** The size of the course's own example, which any game should load. Its edges are near. */
  small: { name: "Small Vault", width: 19, height: 9, win: 3, isWalled: true },
  /** A villain is usually far away. */
  wide: { name: "Wide Vault", width: 30, height: 22, win: 2, isWalled: true },
  /** Its goal has two digits, which also keeps a villain from leaving early. */
  tall: { name: "Tall Vault", width: 16, height: 28, win: 12, isWalled: true },
  open: { name: "Open Vault", width: 18, height: 13, win: 9, isWalled: false },
};

export type MapName = keyof typeof PLANS;

/** Each tile, as many times as it should come up in twenty. */
const MIX = [...WALL.repeat(3), ...GOLD.repeat(4), ...EXIT.repeat(2), ...FLOOR.repeat(11)];

export function strewMap(which: MapName, seed: string): DungeonMap {
  const { name, width, height, win, isWalled } = PLANS[which];
  const random = randomStream(seed, `check/${which}`);
  const isBorder = (x: number, y: number): boolean =>
    x === 0 || y === 0 || x === width - 1 || y === height - 1;
  for (;;) {
    const rows = Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) =>
        isWalled && isBorder(x, y) ? WALL : pick(random, MIX),
      ).join(""),
    );
    const [region, another] = regionsOf(rows);
    // A villain may take gold too, so there is plenty to spare.
    if (region && !another && region.gold >= 3 * win && region.exits > 3)
      return { name, win, rows };
  }
}
