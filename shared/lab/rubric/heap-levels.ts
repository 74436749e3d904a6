// What a bot can do at a heap. These earn no marks of the course, but are judged as its levels are.
import { pick, type Random, randomStream } from "../../game/random.ts";
import { unwrap } from "../../game/result.ts";
import { HEAP_GAMES } from "../../heap/definition.ts";
import { type Heap, mostToTake, pieceOf } from "../../heap/view.ts";
import { smallestLost, winningTake } from "../../heap/winning.ts";
import { counted } from "../../text.ts";
import { type Experiment, type Row, slotsOf } from "../experiment.ts";
import { heapLab, heapScenario } from "../games/heap.ts";
import { Trial } from "../trial.ts";
import { between } from "./drawings.ts";
import { type Judgement, rowAt, sumUp } from "./judge.ts";
import { type Finding, found } from "./levels.ts";

/** One of a bot's takes, and the heap that it was from. */
export interface Turn {
  heap: Heap;
  count: number;
}

/** What a bot did in one round. */
export interface Takes {
  turns: Turn[];
  /** How many more were refused. */
  illegal: number;
  isFinished: boolean;
}

export interface HeapLevel {
  id: string;
  against: "random" | "perfect";
  /** On each heap. The bot opens the first, and its rival the second. */
  runs: 1 | 2;
  /** `last` is what a winner leaves: 0 in Pebbles, and 1 in Sticks. */
  draw(random: Random, last: number): { count: number; maxTake: number }[];
  /** The first of a round's turns that falls short, if one does. */
  slipIn(turns: Turn[]): Slip | undefined;
}

export interface Slip {
  turn: Turn;
  /** What it should have taken. */
  right: number;
}

/** As many limits as are asked for, from 2 to 9 and no two alike, so that no one number suits them. */
function limits(random: Random, length: number): number[] {
  let free = [2, 3, 4, 5, 6, 7, 8, 9];
  return Array.from({ length }, () => {
    const limit = pick(random, free);
    free = free.filter((each) => each !== limit);
    return limit;
  });
}

function firstSlip(
  turns: Turn[],
  rightTake: (heap: Heap, index: number) => number | undefined,
): Slip | undefined {
  const judged = turns.map((turn, index) => ({
    turn,
    right: rightTake(turn.heap, index) ?? turn.count,
  }));
  return judged.find(({ turn, right }) => turn.count !== right);
}

function finishingTake(heap: Heap): number | undefined {
  return heap.remaining - smallestLost(heap) <= heap.maxTake ? winningTake(heap) : undefined;
}

const legal: HeapLevel = {
  id: "legal",
  against: "random",
  runs: 2,
  draw: (random) =>
    [between(random, 2, 5), 1].map((maxTake) => ({ count: between(random, 16, 30), maxTake })),
  slipIn: () => undefined,
};

const finish: HeapLevel = {
  id: "finish",
  against: "random",
  runs: 1,
  draw(random, last) {
    const maxTake = between(random, 4, 9);
    // Within reach, only just within it, only just beyond it, and far beyond it.
    const spares = [between(random, 2, maxTake - 1), maxTake, maxTake + 1, between(random, 20, 40)];
    // With the last stick there is no finish, and it must still be taken.
    if (last > 0) spares.push(0);
    return spares.map((spare) => ({ count: last + spare, maxTake }));
  },
  slipIn: (turns) => firstSlip(turns, finishingTake),
};

const pattern: HeapLevel = {
  id: "pattern",
  against: "perfect",
  runs: 2,
  // Whoever opens can win, and not by taking 1.
  draw: (random, last) =>
    limits(random, 3).map((maxTake) => ({
      count: last + between(random, 3, 6) * (maxTake + 1) + between(random, 2, maxTake),
      maxTake,
    })),
  slipIn: (turns) => firstSlip(turns, winningTake),
};

/** Two players share the seat, turn about. One knows the pattern, and one takes all that it may. */
const team: HeapLevel = {
  id: "team",
  against: "random",
  runs: 1,
  draw: (random) =>
    limits(random, 3).map((maxTake) => ({ count: between(random, 60, 90), maxTake })),
  slipIn(turns) {
    const [ifSecond, ifFirst] = [1, 0].map((greedy) =>
      firstSlip(turns, (heap, index) =>
        index % 2 === greedy ? mostToTake(heap) : winningTake(heap),
      ),
    );
    if (!ifSecond || !ifFirst) return undefined;
    // Either may be first in the team, so it is held to the order that it kept to for longer.
    return turns.indexOf(ifFirst.turn) > turns.indexOf(ifSecond.turn) ? ifFirst : ifSecond;
  },
};

export const HEAP_LEVELS = { legal, finish, pattern, team };

/** One of Pebbles and one of Sticks. Their heaps depend on the seed only. */
export function heapExperimentsFor(level: HeapLevel, seed: string): Experiment[] {
  return (["pebbles", "sticks"] as const).map((rules) => {
    const random = randomStream(seed, `level/${level.id}/${rules}`);
    const heaps = level.draw(random, smallestLost({ lastWins: rules === "pebbles" }));
    return {
      rules,
      variant: "classic",
      scenarios: heaps.map((heap) => heapScenario(rules, heap)),
      runs: level.runs,
      seed,
      against: [level.against],
      maxMoves: null,
    };
  });
}

/** A row's takes, played again to find the heap that each was from. */
export function turnsOf(experiment: Experiment, row: Row): Turn[] {
  if (experiment.rules === "dungeon") throw new Error("This round is at no heap");
  const definition = HEAP_GAMES[experiment.rules];
  const lab = heapLab(definition);
  const trial = new Trial(definition, lab, experiment, row);
  return lab
    .trialRules(experiment, row)
    .expand(row.actions)
    .map((take) => {
      const heap = trial.game.view;
      unwrap(trial.act(take));
      return { heap, count: take.count };
    });
}

export function judgeTakes(level: HeapLevel, { turns, illegal, isFinished }: Takes): Finding {
  if (illegal > 0)
    return found(false, `It asked for a take that is not allowed ${counted(illegal, "time")}.`);
  const slip = level.slipIn(turns);
  if (slip) {
    const { heap, count } = slip.turn;
    const from = `${counted(heap.remaining, pieceOf(heap))}, up to ${heap.maxTake} a move`;
    return found(false, `From ${from}, it took ${count} and not ${slip.right}.`);
  }
  const takes = counted(turns.length, "take");
  return isFinished
    ? found(true, `It played to the end, in ${takes}.`)
    : found(false, `It made ${takes}, and did not play to the end.`);
}

export function judgeHeapLevel(
  level: HeapLevel,
  experiment: Experiment,
  rows: readonly Row[],
): Judgement {
  return sumUp(
    slotsOf(experiment).map((slot) => {
      const row = rowAt(experiment, slot, rows);
      const isFinished = row.result === "won" || row.result === "lost";
      const takes = { turns: turnsOf(experiment, row), illegal: row.faults[0], isFinished };
      return { row, findings: [judgeTakes(level, takes)] };
    }),
  );
}
