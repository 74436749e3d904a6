import type { Random } from "../../game/random.ts";
import { type Point, stepsBetween } from "../grid.ts";
import type { Rock } from "./rock.ts";

/** The least side of a plot: a room of three, and the wall after it. */
const LEAST_PLOT = 5;
const MOST_PLOT = 12;
const LOOPS_ONE_IN = 3;

type Span = readonly [from: number, to: number];

/** Divides the rock into plots, hollows a room in each, and joins the two sides of each division. */
export function carveRooms(rock: Rock, random: Random): void {
  const between = (least: number, most: number): number => least + random.below(most - least + 1);

  function roomSpan([from, to]: Span): Span {
    const most = to - from - 1;
    const length = between(Math.min(Math.max(most - 3, 3), most), most);
    const start = between(from, to - 1 - length);
    return [start, start + length - 1];
  }

  function join(some: Point[], others: Point[]): void {
    const pairs = some
      .flatMap((from) => {
        const to = others.reduce((a, b) => (stepsBetween(from, b) < stepsBetween(from, a) ? b : a));
        return { from, to };
      })
      .sort((a, b) => stepsBetween(a.from, a.to) - stepsBetween(b.from, b.to));
    for (const [rank, { from, to }] of pairs.entries()) {
      const isLoop = stepsBetween(from, to) <= MOST_PLOT && random.below(LOOPS_ONE_IN) === 0;
      if (rank === 0 || isLoop) rock.tunnel(from, to, random.below(2) === 0);
    }
  }

  /** Gives a tile in each room that it makes. */
  function divide(across: Span, down: Span): Point[] {
    const isWide = across[1] - across[0] >= down[1] - down[0];
    const [from, to] = isWide ? across : down;
    if (to - from <= MOST_PLOT) {
      const [[left, right], [top, bottom]] = [roomSpan(across), roomSpan(down)];
      rock.hollow([left, top], [right, bottom]);
      return [[between(left, right), between(top, bottom)]];
    }
    const cut = between(from + LEAST_PLOT, to - LEAST_PLOT);
    const half = (span: Span): Point[] => (isWide ? divide(span, down) : divide(across, span));
    const [some, others] = [half([from, cut]), half([cut, to])];
    join(some, others);
    return [...some, ...others];
  }

  divide([1, rock.width], [1, rock.height]);
}
