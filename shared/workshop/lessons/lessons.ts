import { EXIT, GOLD } from "../../dungeon/grid.ts";
import { type Random, randomStream } from "../../game/random.ts";
import { mazeLeftBy } from "../../lab/rubric/drawings.ts";
import {
  HEAP_LEVELS,
  heapExperimentsFor,
  judgeHeapLevel,
  judgeTakes,
} from "../../lab/rubric/heap-levels.ts";
import { experimentFor, judgeLevel } from "../../lab/rubric/judge.ts";
import { LEVELS, type Level } from "../../lab/rubric/levels.ts";
import type { HeapOrder } from "../order.ts";
import { DUNGEON_ADVISERS } from "./advice/dungeon.ts";
import { HEAP_ADVISERS } from "./advice/heap.ts";
import { DUNGEON_TEACHING } from "./dungeon.ts";
import { HEAP_TEACHING } from "./heap.ts";
import type { Lesson } from "./lesson.ts";
import { LESSON_STARTERS } from "./starters.ts";
import { takesIn } from "./takes.ts";
import { LESSON_TITLES } from "./titles.ts";

/**
 * A bot that paces meets few walls, so its start must test it. Each kind is turned to face all four
 * ways: a dead end, a corner, and a dead end whose only way out is over gold or the exit.
 */
function tightSpot(random: Random, run: number): string[] {
  if (run < 8) return mazeLeftBy(random, run < 4 ? ["S"] : ["E", "S"]);
  return mazeLeftBy(random, ["S"], run % 2 ? EXIT : GOLD);
}

/** A lesson is passed or not, so where a half-right bot could be lucky it plays more maps than a mark does. */
const MORE_MAPS: Partial<Record<string, Partial<Level>>> = {
  walls: { rounds: 12, draw: tightSpot },
  detour: { rounds: 12 },
};

function titleOf(id: string): string {
  const title = LESSON_TITLES[id];
  if (!title) throw new Error(`The lesson ${id} has no title`);
  return title;
}

function inDungeon(id: keyof typeof DUNGEON_TEACHING): Lesson {
  const marked = LEVELS.find((each) => each.id === id);
  if (!marked) throw new Error(`The rubric has no level ${id}`);
  const level = { ...marked, ...MORE_MAPS[id] };
  return {
    ...DUNGEON_TEACHING[id],
    id,
    title: titleOf(id),
    rules: "dungeon",
    starters: LESSON_STARTERS[id],
    practice: (seed) => ({
      experiment: experimentFor("classic", `practice/${seed}`, [level]),
      scenario: 0,
      run: randomStream(seed, "practice").below(level.rounds),
    }),
    experiments: (seed) => [experimentFor("classic", seed, [level])],
    judge: (experiment, rows) => judgeLevel(level, experiment, rows),
    advise: DUNGEON_ADVISERS[id],
  };
}

/** Its practice is a round of `parlour play`, so that a download meets the same rival. */
function atHeap(
  id: keyof typeof HEAP_TEACHING,
  practice: Pick<HeapOrder, "rules" | "count" | "maxTake">,
): Lesson {
  const level = HEAP_LEVELS[id];
  return {
    ...HEAP_TEACHING[id],
    id,
    title: titleOf(id),
    rules: practice.rules,
    starters: LESSON_STARTERS[id],
    practice: (seed) => ({ ...practice, seed, against: [level.against], first: 0 }),
    experiments: (seed) => heapExperimentsFor(level, seed),
    judge: (experiment, rows) => judgeHeapLevel(level, experiment, rows),
    judgePlay: (order, exchanges) => judgeTakes(level, takesIn(order, exchanges)),
    advise: HEAP_ADVISERS[id],
  };
}

/** A line that defines `choose`, as a method or a function, in either language. */
const DEFINES_CHOOSE =
  /^[^#/\n]*?(\bdef\s+choose\s*\(|(?<![.\w])choose\s*(\([^()]*\)\s*\{|[:=]))/gm;

/** One player that counts its turns makes the same moves as two. */
function lackOfSecondPlayer(code: string): string | undefined {
  if ([...code.matchAll(DEFINES_CHOOSE)].length >= 2) return undefined;
  return "But the program has only one player. Give Greedy a class of its own, with its own `choose`, and leave the game's loop as it was.";
}

/** Each in the order that it is taught. Neither needs the other. */
export const COURSES: readonly { title: string; lessons: readonly Lesson[] }[] = [
  {
    title: "The dungeon",
    lessons: (["step", "walls", "gold", "exit", "sight", "detour", "memory", "plan"] as const).map(
      inDungeon,
    ),
  },
  {
    title: "Sticks and Pebbles",
    lessons: [
      atHeap("legal", { rules: "sticks", count: 21, maxTake: 3 }),
      // The finish is there at once, since a rival could take away a later one.
      atHeap("finish", { rules: "pebbles", count: 4, maxTake: 5 }),
      atHeap("pattern", { rules: "sticks", count: 23, maxTake: 3 }),
      {
        ...atHeap("team", { rules: "pebbles", count: 32, maxTake: 4 }),
        lackIn: lackOfSecondPlayer,
      },
    ],
  },
];

export const LESSONS: readonly Lesson[] = COURSES.flatMap(({ lessons }) => lessons);
