import { pick, type Random } from "../../game/random.ts";
import { DIRECTIONS, neighbour, type Point } from "../grid.ts";
import type { Rock } from "./rock.ts";

/** A few loops, so that there is more than one way to go. */
const LOOPS_ONE_IN = 12;

/** A depth-first maze of passages one tile wide, on the odd rows and columns. */
export function carveMaze(rock: Rock, random: Random): void {
  const cellsAround = (cell: Point): Point[] =>
    DIRECTIONS.map((way) => neighbour(neighbour(cell, way), way)).filter((each) =>
      rock.isInside(each),
    );
  const cells = rock.inside.filter(([x, y]) => x % 2 === 1 && y % 2 === 1);

  const trail = [pick(random, cells)];
  for (let cell = trail.at(-1); cell; cell = trail.at(-1)) {
    rock.set(cell);
    const fresh = cellsAround(cell).filter((each) => !rock.isOpen(each));
    if (fresh.length === 0) {
      trail.pop();
      continue;
    }
    const next = pick(random, fresh);
    rock.hollow(cell, next);
    trail.push(next);
  }
  for (const cell of cells) {
    if (random.below(LOOPS_ONE_IN) === 0) rock.hollow(cell, pick(random, cellsAround(cell)));
  }
}
