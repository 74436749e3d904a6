import { pick, type Random } from "../../game/random.ts";
import { FLOOR, type Point, stepsBetween, WALL } from "../grid.ts";
import { regionsOf } from "../map/regions.ts";
import type { Rock } from "./rock.ts";

const OPEN_PERCENT = 56;
const SMOOTHINGS = 3;
/** A hollow of fewer tiles is filled in, and not joined on. */
const LEAST_HOLLOW = 6;

/** Random hollows, worn smooth, and joined by tunnels. */
export function carveCaves(rock: Rock, random: Random): void {
  const { inside } = rock;
  for (const point of inside) if (random.below(100) < OPEN_PERCENT) rock.set(point);
  for (let smoothing = 0; smoothing < SMOOTHINGS; smoothing++) {
    const tiles = inside.map((point) => (openAround(rock, point) >= 5 ? FLOOR : WALL));
    for (const [index, point] of inside.entries()) rock.set(point, tiles[index]);
  }
  // A small map may have worn away to nothing.
  const [x, y] = [rock.width >> 1, rock.height >> 1];
  rock.hollow([x - 1, y - 1], [x + 1, y + 1]);

  const hollows = regionsOf(rock.rows).map(({ tiles }) => tiles);
  const [joined = [], ...others] = hollows.sort((a, b) => b.length - a.length);
  for (const tiles of others.filter(({ length }) => length < LEAST_HOLLOW)) {
    for (const tile of tiles) rock.set(tile, WALL);
  }
  for (const tiles of others.filter(({ length }) => length >= LEAST_HOLLOW)) {
    const from = pick(random, tiles);
    const to = joined.reduce((a, b) => (stepsBetween(from, b) < stepsBetween(from, a) ? b : a));
    rock.tunnel(from, to, random.below(2) === 0);
    for (const tile of tiles) joined.push(tile);
  }
}

/** Of the nine tiles with this one in the middle. */
function openAround(rock: Rock, [x, y]: Point): number {
  let count = 0;
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) count += Number(rock.isOpen([x + dx, y + dy]));
  }
  return count;
}
