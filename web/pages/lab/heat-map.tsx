import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import {
  DIRECTIONS,
  EXIT,
  GOLD,
  neighbour,
  type Point,
  sizeOf,
  tileAt,
  WALL,
} from "#shared/dungeon/grid.ts";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import type { Row } from "#shared/lab/experiment.ts";
import { colour } from "../../games/dungeon/picture/brush.ts";

/** Visits in a round, on average, at which a tile is fully coloured. The same for every player. */
export const HOTTEST = 8;
const MOST_PIXELS = 640;
const MARKS: Partial<Record<string, string>> = { [GOLD]: "gold", [EXIT]: "dungeon-exit" };

/** In the chase a step into a wall is among the actions, and leads nowhere. */
function routeOf({ rows }: DungeonMap, start: Point, actions: string): Point[] {
  const route = [start];
  for (const action of actions) {
    const way = DIRECTIONS.find((each) => each === action);
    const next = way && neighbour(route.at(-1) ?? start, way);
    if (next && tileAt(rows, next) !== WALL) route.push(next);
  }
  return route;
}

function visitsIn(map: DungeonMap, rows: Row[]): Map<number, number> {
  const { width } = sizeOf(map.rows);
  const visits = new Map<number, number>();
  for (const { dungeon, actions } of rows) {
    for (const [x, y] of dungeon ? routeOf(map, dungeon.start, actions) : []) {
      visits.set(y * width + x, (visits.get(y * width + x) ?? 0) + 1 / rows.length);
    }
  }
  return visits;
}

export function HeatMap(props: { map: DungeonMap; rows: Row[]; player: string }): VNode {
  const { map, rows, player } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = sizeOf(map.rows);
  const scale = Math.ceil(MOST_PIXELS / Math.max(width, height));

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (!context) return;
    const visits = visitsIn(map, rows);
    const fill = (paint: string, x: number, y: number, inset = 0): void => {
      context.fillStyle = paint;
      context.fillRect(
        (x + inset) * scale,
        (y + inset) * scale,
        (1 - 2 * inset) * scale,
        (1 - 2 * inset) * scale,
      );
    };
    for (const [y, row] of map.rows.entries()) {
      for (const [x, tile] of [...row].entries()) {
        const heat = Math.min(Math.log1p(visits.get(y * width + x) ?? 0) / Math.log1p(HOTTEST), 1);
        const floor = `hsl(${45 - 50 * heat} 85% ${97 - 62 * heat}%)`;
        fill(tile === WALL ? colour("dungeon-wall") : floor, x, y);
        const mark = MARKS[tile];
        if (!mark) continue;
        fill("black", x, y, 0.2);
        fill(colour(mark), x, y, 0.28);
      }
    }
  }, [map, rows]);

  return (
    <figure class="heat-map">
      <figcaption>
        <bdi>{player}</bdi>
      </figcaption>
      <canvas
        ref={canvas}
        width={width * scale}
        height={height * scale}
        role="img"
        aria-label={`Where ${player} walked`}
      />
    </figure>
  );
}
