import type { Point } from "#shared/dungeon/grid.ts";
import type { DungeonView } from "#shared/dungeon/schemas.ts";
import type { Overview } from "#shared/dungeon/view/overview.ts";
import { headgearOf, mapScene, type Scene, walk } from "../../games/dungeon/picture/scene.ts";

/** So that a frame costs no more late in a long round. */
const LONGEST_TRAIL = 500;

function trailTo([x, y]: Point, moves: string): Point[] {
  const { position, route } = walk([0, 0], moves.slice(-LONGEST_TRAIL));
  return route.map(([dx, dy]) => [x + dx - position[0], y + dy - position[1]]);
}

/** The whole map, lit only where the bot in seat 0 has seen it, with that bot's trail. */
export function overviewScene({ rows, seen, moves, figures }: Overview, view: DungeonView): Scene {
  return {
    ...mapScene(rows),
    seen,
    actors: figures.map((figure) => ({
      ...figure,
      headgear: headgearOf(view, figure.seat),
      route: figure.seat === 0 ? trailTo(figure.position, moves) : undefined,
    })),
    followed: 0,
  };
}
