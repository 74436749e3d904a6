// Reads a round in the dungeon for what each command was sent from, and what it could have known.
import {
  type Direction,
  EXIT,
  FLOOR,
  GOLD,
  neighbour,
  type Point,
  tileAt,
  withTile,
} from "../../../dungeon/grid.ts";
import { parseCommand } from "../../../dungeon/protocol/commands.ts";
import { VARIANTS } from "../../../dungeon/variants.ts";
import { wayTo } from "../../../dungeon/view/paths.ts";
import type { Layout } from "../../../lab/experiment.ts";
import type { CheckedRound } from "../lesson.ts";

/** A command, and how things stood when it was sent. */
interface Try {
  /** The index of its exchange. */
  step: number;
  from: Point;
  /** The map, less the gold that had been taken. */
  rows: string[];
  /** The tile that it needed next. */
  wanted: string;
  hasFailed: boolean;
}

export interface Move extends Try {
  direction: Direction;
  /** It had moved since its last look. */
  isBlind: boolean;
}

export interface Trail {
  moves: Move[];
  pickups: Try[];
}

export function layoutOf({ order }: CheckedRound): Layout {
  const scenario = order.experiment.scenarios[order.scenario];
  const layout = scenario && "layouts" in scenario && scenario.layouts[order.run];
  if (!layout) throw new Error("This round is of no level");
  return layout;
}

export function trailOf(round: CheckedRound): Trail {
  const { map, start } = layoutOf(round);
  const { dialect } = VARIANTS[round.order.experiment.variant];
  const trail: Trail = { moves: [], pickups: [] };
  let [from, rows, coins, isBlind] = [start, map.rows, 0, true];
  for (const [step, { sent, why }] of round.exchanges.entries()) {
    const parsed = parseCommand(sent, dialect);
    if (!parsed.ok) continue;
    const command = parsed.value;
    const hasFailed = why !== undefined;
    const tried = { step, from, rows, wanted: coins < map.win ? GOLD : EXIT, hasFailed };
    if (command.type === "look") isBlind = false;
    if (command.type === "move") {
      trail.moves.push({ ...tried, direction: command.direction, isBlind });
      if (!hasFailed) [from, isBlind] = [neighbour(from, command.direction), true];
    }
    if (command.type === "pickup") {
      trail.pickups.push(tried);
      if (hasFailed) continue;
      const [x, y] = from;
      rows = rows.map((row, index) => (index === y ? withTile(row, x, FLOOR) : row));
      coins++;
    }
  }
  return trail;
}

/** Whether a step this way would have been on a shortest way to what it needed. */
export function leadsNearer({ from, rows, wanted }: Move, direction: Direction): boolean {
  const stepsFrom = (point: Point): number =>
    tileAt(rows, point) === wanted
      ? 0
      : (wayTo({ left: 0, top: 0, rows }, point, (tile) => tile === wanted)?.length ?? 0);
  return stepsFrom(neighbour(from, direction)) < stepsFrom(from);
}
