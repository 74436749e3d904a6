// Which tests can be tried on a game that loads only a map of its own.
import { DIRECTIONS, GOLD, neighbour, WALL } from "../dungeon/grid.ts";
import { startsOf } from "../dungeon/map/regions.ts";
import { countTiles } from "../dungeon/map/survey.ts";
import type { DungeonMap } from "../dungeon/schemas.ts";
import type { CheckedVariant, RuleId } from "./report.ts";
import type { TestId } from "./test-ids.ts";
import { type Test, testsOf } from "./tests.ts";

/** The check's own maps, or the one that the game loads, or one that nobody has named. */
export type MapSource = "written" | DungeonMap | "unknown";

export const NEEDS_MAP: readonly RuleId[] = [
  "map-tiles",
  "map-goal",
  "map-sizes",
  "look-contents",
  "edge",
  "open-edge",
];

/** Leaves out what the game's own map cannot show. */
export function testsFor(variant: CheckedVariant, maps: MapSource): Test[] {
  const tests = testsOf(variant);
  if (maps === "written") return tests;
  if (maps === "unknown") {
    return tests
      .filter(({ rule }) => !NEEDS_MAP.includes(rule))
      .map((test) => ({
        ...test,
        isOptional: test.id === "win with more" || test.id === "onto exit",
      }));
  }
  const { rows, win } = maps;
  const floor = startsOf(maps);
  const isNearEdge = (id: string, steps: number): boolean =>
    DIRECTIONS.some(
      (way) =>
        id.endsWith(` ${way}`) &&
        floor.some((point) => {
          const [x, y] =
            steps === 1 ? neighbour(point, way) : neighbour(neighbour(point, way), way);
          return rows[y]?.[x] === undefined;
        }),
    );
  // On bare floor a wrong step goes unseen, and would pass for a wrong look later.
  const steps = DIRECTIONS.map((way): TestId => `move ${way}`);
  const gated = tests.map((test) =>
    test.id === "look contents" ? { ...test, after: steps } : test,
  );
  return gated.filter(({ id, rule, maps: names, gold }) => {
    if (id.startsWith("look off")) return false;
    if (rule === "edge" || rule === "open-edge") return isNearEdge(id, rule === "edge" ? 2 : 1);
    if (id === "keeps gold") return countTiles(rows, GOLD) > 0;
    if (rule === "walls") return countTiles(rows, WALL) > 0;
    const [least = 0, most = least] = gold?.(win) ?? [];
    return (
      names.includes("small") && least >= 0 && least <= most && least <= countTiles(rows, GOLD)
    );
  });
}
