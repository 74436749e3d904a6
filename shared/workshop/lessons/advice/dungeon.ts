import {
  DIRECTION_NAMES,
  DIRECTIONS,
  type Direction,
  EXIT,
  FLOOR,
  GOLD,
  neighbour,
  offsetFrom,
  type Point,
  tileAt,
  WALL,
} from "../../../dungeon/grid.ts";
import { reachWith } from "../../../dungeon/variants.ts";
import { isInSight } from "../../../dungeon/view/view.ts";
import { walkOf } from "../../../lab/rubric/walk.ts";
import type { Advice, Adviser, CheckedRound } from "../lesson.ts";
import { onBreaking, onEnding } from "./problems.ts";
import { layoutOf, leadsNearer, type Move, trailOf } from "./trail.ts";

const REACH = reachWith("");

/** The usual ways to misread a look. `meant` is the way that the bot had in mind for each move. */
const MIX_UPS: { meant: Record<Direction, Direction>; text: string }[] = [
  {
    meant: { N: "W", E: "S", S: "E", W: "N" },
    text: "It moves as if rows and columns were swapped. In `rows[row][column]` the row comes first, and counts from north to south. The column counts from west to east.",
  },
  {
    meant: { N: "S", E: "E", S: "N", W: "W" },
    text: "It moves as if north and south were swapped. Row 0 is at the top, so north is a smaller row, and south is a larger one.",
  },
  {
    meant: { N: "N", E: "W", S: "S", W: "E" },
    text: "It moves as if east and west were swapped. Column 0 is on the left, so west is a smaller column, and east is a larger one.",
  },
];

const at = (move: { step: number } | undefined, text: string): Advice => ({
  text,
  step: move?.step,
});
const movesOf = (round: CheckedRound): Move[] => trailOf(round).moves;
const firstBump = (round: CheckedRound): Move | undefined =>
  movesOf(round).find(({ hasFailed }) => hasFailed);
const isOnGold = ({ rows, from }: Pick<Move, "rows" | "from">): boolean =>
  tileAt(rows, from) === GOLD;
const isOpen = ({ rows, from }: Move, way: Direction): boolean =>
  tileAt(rows, neighbour(from, way)) !== WALL;

function firstWrongTurn(round: CheckedRound, wanted: string): Move | undefined {
  return movesOf(round).find(
    (move) => move.wanted === wanted && (move.hasFailed || !leadsNearer(move, move.direction)),
  );
}

function seesGold({ rows, from }: Move): boolean {
  const y = rows.findIndex((row) => row.includes(GOLD));
  const gold: Point = [rows[y]?.indexOf(GOLD) ?? 0, y];
  return y >= 0 && isInSight(offsetFrom(from, gold), REACH);
}

/** The one mix-up that would make sense of every move, if exactly one would. */
function mixUpIn(
  moves: Move[],
  makesSense: (move: Move, way: Direction) => boolean,
): string | undefined {
  const fits = MIX_UPS.filter(({ meant }) =>
    moves.every((move) => makesSense(move, meant[move.direction])),
  );
  return fits.length === 1 ? fits[0]?.text : undefined;
}

/** What would spoil any lesson that has a loop. */
function onBasics(miss: CheckedRound): Advice | undefined {
  const stopped = onBreaking(miss) ?? onEnding(miss);
  if (stopped || movesOf(miss).length > 0) return stopped;
  return {
    text: "It never tried to move. Check that each time round, your loop reaches a `move`.",
  };
}

function onNotLooking(miss: CheckedRound, all: CheckedRound[]): Advice | undefined {
  const looksIn = ({ exchanges }: CheckedRound): number =>
    exchanges.filter(({ sent }) => /^\s*look/i.test(sent)).length;
  if (all.some((round) => looksIn(round) > 1)) return undefined;
  const moves = movesOf(miss);
  return at(
    firstBump(miss) ?? moves.find(({ isBlind }) => isBlind),
    "It looked once, and never again. A look is like a photo: it does not change when you move. Call `look()` inside your loop.",
  );
}

function firstGoldPassed(round: CheckedRound): Move | undefined {
  return movesOf(round).find((move) => isOnGold(move) && move.wanted === GOLD && !move.hasFailed);
}

function onMistimedPickup(round: CheckedRound): Advice | undefined {
  const passed = firstGoldPassed(round);
  const vain = trailOf(round).pickups.find(
    ({ rows, from, hasFailed }) =>
      hasFailed && DIRECTIONS.some((way) => isOnGold({ rows, from: neighbour(from, way) })),
  );
  if (!passed || !vain) return undefined;
  const text =
    vain.step < passed.step
      ? "It tried to pick up gold that was beside it. `pickup()` takes only what is under you, so step on to the gold first. The tile under you is `rows[2][2]`."
      : "It tried to pick up gold that it had already left. A look does not change when you move, so pick up straight after the look, before the move.";
  return { ...at(vain, text), round };
}

function onPassingGold(miss: CheckedRound): Advice | undefined {
  const passed = firstGoldPassed(miss);
  const text =
    'It walked off this gold without it. Before you move, call `pickup()` if the tile under you is `"G"`, with a capital.';
  return passed && at(passed, text);
}

const step: Adviser = (miss) =>
  onBreaking(miss) ?? {
    text: 'It never called `move`. Write `move("E")`/`move("E");` on a line of its own, with no `#`/`//` before it.',
  };

/** It goes wrong only where no plain floor is beside it. */
function onShunningThings(miss: CheckedRound, all: CheckedRound[]): Advice | undefined {
  const hasFloorBeside = ({ rows, from }: Pick<Move, "rows" | "from">): boolean =>
    DIRECTIONS.some((way) => tileAt(rows, neighbour(from, way)) === FLOOR);
  function stuckIn(round: CheckedRound): Pick<Move, "rows" | "from"> | undefined {
    const { map, start } = layoutOf(round);
    return movesOf(round).length > 0 ? firstBump(round) : { rows: map.rows, from: start };
  }
  if (!stuckIn(miss) || all.flatMap((round) => stuckIn(round) ?? []).some(hasFloorBeside))
    return undefined;
  return at(
    firstBump(miss) ?? { step: 0 },
    'The only open way here is over gold, `"G"`, or the exit, `"E"`, and you can walk on both. Ask whether a tile is not `"#"`, and not whether it is `"."`.',
  );
}

const walls: Adviser = (miss, all) => {
  const shunning = onBreaking(miss) ? undefined : onShunningThings(miss, all);
  if (shunning) return shunning;
  const bump = firstBump(miss);
  if (!bump) return onBasics(miss) ?? { text: "It stopped moving. Give it a move for every case." };
  const advice = onBreaking(miss) ?? onNotLooking(miss, all);
  if (advice) return advice;
  if (bump.isBlind)
    return at(
      bump,
      "It made a second move on one look, so what it had seen was out of date. Use `elif`/`else if` between the choices, so that only one of them is taken.",
    );
  const [column, row] = neighbour([REACH, REACH], bump.direction);
  const way = DIRECTION_NAMES[bump.direction];
  const moves = all.flatMap(movesOf);
  // A bot that goes only two ways has left the others out, and not swapped them.
  const goesMostWays = new Set(moves.map(({ direction }) => direction)).size > 2;
  return at(
    bump,
    (goesMostWays && mixUpIn(moves, isOpen)) ||
      `It went ${way}, into a wall. The tile to the ${way} is \`rows[${row}][${column}]\`. Go that way only if it is not \`"#"\`.`,
  );
};

const gold: Adviser = (miss, all) =>
  onBreaking(miss) ??
  (miss.problem ? undefined : onNotLooking(miss, all)) ??
  all.map(onMistimedPickup).find(Boolean) ??
  onPassingGold(miss) ??
  onBasics(miss) ??
  at(
    firstBump(miss),
    "It never got to the gold. Keep the moves that you wrote in the last lesson.",
  );

const exit: Adviser = (miss, all) =>
  onBasics(miss) ??
  onNotLooking(miss, all) ??
  onPassingGold(miss) ?? {
    text:
      miss.problem?.kind === "loop"
        ? "It walks the same few tiles for ever, since in the same place it always makes the same choice. Let chance pick one of the open ways."
        : "It wandered, but not everywhere. Check that each of the four ways can be chosen.",
  };

const sight: Adviser = (miss, all) => {
  const advice = onBasics(miss) ?? onNotLooking(miss, all) ?? onPassingGold(miss);
  if (advice) return advice;
  if (all.every((round) => !firstWrongTurn(round, GOLD)))
    return at(
      firstWrongTurn(miss, EXIT),
      'It goes straight to the gold, but not from there to the exit. Once `gold() >= goal()`, the tile that it wants is `"E"`.',
    );
  const seeing = all.flatMap(movesOf).filter(seesGold);
  const wrong = firstWrongTurn(miss, GOLD) ?? firstWrongTurn(miss, EXIT);
  return at(
    wrong,
    mixUpIn(seeing, leadsNearer) ??
      "This move took it further from what it wanted. You are at row 2 and column 2. Compare both numbers with 2, and give a way for each of the four cases.",
  );
};

const detour: Adviser = (miss, all) => {
  const { problem } = miss;
  // An endless search uses up its time or its memory, but so does any other endless loop.
  if (problem?.kind === "limit" && (problem.isTimeout || problem.message.includes("memory")))
    return {
      text: `${problem.advice} If that is your search, it goes back over its own tracks: add a place to the queue only if it has no route yet.`,
    };
  const wrong = firstWrongTurn(miss, GOLD);
  const isHard = (round: CheckedRound): boolean =>
    (walkOf(layoutOf(round), "", false).legs[0]?.shortest ?? 0) > 2 * REACH;
  const managesEasy = all.every((round) => isHard(round) || !firstWrongTurn(round, GOLD));
  const text = wrong?.hasFailed
    ? "It went straight into the wall between it and the gold. A route may go only through open places, so ask `is_open(neighbour)`/`isOpen(neighbour)` first."
    : managesEasy
      ? 'It gets round a short wall, but not this corner. Here the way starts by going away from the gold, and crosses an `"X"`, a tile that is out of sight. Count any tile but `"#"` as open.'
      : 'This move is not on the shortest way. Look at the route among the variables. If it is `""`, the search found nothing: each new place needs a route, and must join the queue.';
  return onBasics(miss) ?? onPassingGold(miss) ?? at(wrong, text);
};

const OUT_OF_STEP =
  "Its map does not match the dungeon. Two things keep them in step: `here` changes with each move that works, and `remember` adds `x` and `y` to each place.";

const memory: Adviser = (miss) => {
  const bump = firstBump(miss);
  if (bump && !onBreaking(miss)) return at(bump, OUT_OF_STEP);
  if (miss.problem?.traceback?.includes("KeyError")) return { text: OUT_OF_STEP };
  const advice = onBasics(miss) ?? onPassingGold(miss);
  if (advice) return advice;
  return trailOf(miss).pickups.every(({ hasFailed }) => hasFailed)
    ? {
        text: "It keeps going back to the same places, as it cannot tell that it has been there. `here` must change with every move, and `remember` must add `x` and `y` to each place.",
      }
    : at(
        firstWrongTurn(miss, EXIT),
        'It saw the exit at the start, but had forgotten the way back. Keep `tiles` from one look to the next, and never write an `"X"` over a tile that you know.',
      );
};

const plan: Adviser = (miss, all) => {
  const goesToNearest = (round: CheckedRound): boolean =>
    walkOf(layoutOf(round), round.row.actions, true).legs.every(
      ({ steps, shortest }) => steps === shortest,
    );
  const advice = onBasics(miss);
  if (advice) return advice;
  if (miss.row.result !== "won")
    return (
      onPassingGold(miss) ?? {
        text: "It must fetch every coin, and then go to the exit. Check that your order has all the coins, and nothing else.",
      }
    );
  return {
    text: all.every(goesToNearest)
      ? "It always goes to the nearest coin, just as Clever does, so it can only draw. Measure the whole trip for each order, as far as the exit, and keep the shortest."
      : "It has a plan, but not the shortest. Measure the whole trip: it starts at `here`, goes through the coins, and ends at `way_out`/`wayOut`.",
  };
};

export const DUNGEON_ADVISERS = { step, walls, gold, exit, sight, detour, memory, plan };
