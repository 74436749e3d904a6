import { type Heap, MIN_TAKE, mostToTake } from "../../../heap/view.ts";
import { smallestLost, winningTake } from "../../../heap/winning.ts";
import {
  HEAP_LEVELS,
  type HeapLevel,
  type Slip,
  type Turn,
  turnsOf,
} from "../../../lab/rubric/heap-levels.ts";
import { grouped } from "../../../text.ts";
import type { Advice, Adviser, CheckedRound } from "../lesson.ts";
import { onBreaking, onEnding } from "./problems.ts";

const TOO_MANY =
  "A take must be a whole number from 1 to `most()`. That differs from heap to heap, and shrinks when only a few are left, so ask on every turn.";
const TOO_FEW =
  "Nobody may take 0. When there is no winning take, take 1, and hope that your rival slips.";
const OTHER_GAME =
  "It plays both games alike. Taking the last one wins in Pebbles, but loses in Sticks. Ask `last_wins()`/`lastWins()`: leave 0 if it is true, and 1 if it is not.";

const turnsIn = ({ order, row }: CheckedRound): Turn[] => turnsOf(order.experiment, row);
const inOtherGame = (heap: Heap): Heap => ({ ...heap, lastWins: !heap.lastWins });

/** Whether each take in the check was the one that `rule` gives, wherever it gives a legal one. */
function always(all: CheckedRound[], rule: (heap: Heap) => number | undefined): boolean {
  return all.flatMap(turnsIn).every(({ heap, count }) => {
    const expected = rule(heap);
    return !expected || expected > mostToTake(heap) || expected === count;
  });
}

function onBasics(miss: CheckedRound): Advice | undefined {
  // The library refuses a bad take before the referee can.
  const [, asked] = /You cannot take (\S+)/.exec(miss.problem?.message ?? "") ?? [];
  if (asked) return { text: Number(asked) === 0 ? TOO_FEW : TOO_MANY };
  const step = miss.exchanges.findIndex(({ why }) => why !== undefined);
  return onBreaking(miss) ?? (miss.row.faults[0] > 0 ? { text: TOO_MANY, step } : undefined);
}

/** Advice on a level's first wrong take, which is shown. */
function onSlip(level: HeapLevel, word: (slip: Slip, all: CheckedRound[]) => string): Adviser {
  return (miss, all) => {
    const turns = turnsIn(miss);
    const slip = level.slipIn(turns);
    const takes = miss.exchanges.flatMap(({ why }, step) => (why === undefined ? step : []));
    return (
      onBasics(miss) ??
      (slip && { text: word(slip, all), step: takes[turns.indexOf(slip.turn)] }) ??
      onEnding(miss) ?? { text: "Go on taking until the round is over." }
    );
  };
}

/** It is right in one game, and makes that game's take in the other. */
function ignoresGame(level: HeapLevel, { turn }: Slip, all: CheckedRound[]): boolean {
  const others = all.filter((round) => turnsIn(round)[0]?.heap.lastWins !== turn.heap.lastWins);
  return (
    others.every((round) => !level.slipIn(turnsIn(round))) &&
    !level.slipIn([{ ...turn, heap: inOtherGame(turn.heap) }])
  );
}

const legal: Adviser = (miss) =>
  onBasics(miss) ??
  (miss.row.moves > 0 ? onEnding(miss) : undefined) ?? {
    text: "It never called `take`. A print only talks to you: `take(1)` is what makes a move.",
  };

const finish = onSlip(HEAP_LEVELS.finish, (slip, all) => {
  if (ignoresGame(HEAP_LEVELS.finish, slip, all)) return OTHER_GAME;
  const { heap } = slip.turn;
  const missesOnlyMost = all.every((round) => {
    const own = HEAP_LEVELS.finish.slipIn(turnsIn(round));
    return !own || own.right === mostToTake(own.turn.heap);
  });
  if (missesOnlyMost)
    return "It missed a finish that needed the largest take. You may take `most()` itself, so compare with `<=`, and not with `<`.";
  return heap.lastWins
    ? "It could have taken all the pebbles, and won. That works whenever `remaining() <= most()`."
    : "It could have left just one stick, which its rival would have to take. That take is `remaining() - 1`.";
});

const pattern = onSlip(HEAP_LEVELS.pattern, (slip, all) => {
  if (ignoresGame(HEAP_LEVELS.pattern, slip, all)) return OTHER_GAME;
  const { heap, count } = slip.turn;
  const spareOver = (pair: (heap: Heap) => number) => (each: Heap) =>
    (each.remaining - smallestLost(each)) % pair(each);
  if (always(all, spareOver(mostToTake)))
    return "It divides by `most()`, which is one too few. Whatever your rival takes, you can bring the two takes to `most() + 1`.";
  if (
    always(
      all,
      spareOver(() => 4),
    )
  )
    return "It counts in fours, which is right only when the most is 3. Use `most() + 1`.";
  const lost = [0, 1, 2].map((laps) => smallestLost(heap) + laps * (heap.maxTake + 1));
  const left = `It left ${grouped(heap.remaining - count)}. The heaps to leave here are ${lost.join(", ")} and so on, in steps of \`most() + 1\`.`;
  return count === MIN_TAKE
    ? `${left} Aim for the nearest of them on every turn, and not only at the end.`
    : `${left} The remainder, \`%\`, says how far you are above one of them.`;
});

const team = onSlip(HEAP_LEVELS.team, (_, all) => {
  if (always(all, winningTake))
    return "Thinker made every move. Write `Greedy`, and then put one in the list: `Greedy()`/`new Greedy()`.";
  if (always(all, mostToTake))
    return "Greedy made every move. Keep Thinker in the team too, so that they take turns.";
  return "The team should be one Thinker and one Greedy, who take turns. Greedy's `choose` gives back `limit`, whatever the heap.";
});

export const HEAP_ADVISERS = { legal, finish, pattern, team };
