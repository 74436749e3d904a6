// Chooses the next command of a round: the way to the nearest test that is wanted, and then the test.
import {
  DIRECTIONS,
  type Direction,
  EXIT,
  GOLD,
  neighbour,
  type Point,
  stepsBetween,
  WALL,
} from "../dungeon/grid.ts";
import { UNSEEN } from "../dungeon/view/memory.ts";
import type { Casebook } from "./casebook.ts";
import type { JudgedRound } from "./judge/round.ts";
import type { Test } from "./tests.ts";

/** How often one round tries a test that gives no result. */
const TRIES = 3;
/** The pickups that may come to nothing while gold is being fetched. */
const EMPTY_PICKUPS = 6;

/** A tile that the player can reach, with the first MOVE of the way. */
interface Stop {
  point: Point;
  steps: number;
  first?: Direction;
}

interface Errand extends Stop {
  send: readonly string[];
  /** Absent if it only fetches gold or explores. */
  test?: Test;
}

export class Planner {
  /** The test that the round was ended on. */
  lastTest: Test | undefined;
  private queue: string[] = [];
  private readonly tries = new Map<Test, number>();
  private fetches = 0;
  private vainLooks = 0;

  constructor(private readonly casebook: Casebook) {}

  /** In upper case for the case that the game knows. Nothing, when this round can show no more. */
  next(round: JudgedRound, wanted: readonly Test[]): string | undefined {
    const latest = round.transcript.turns.at(-1)?.sent?.toUpperCase();
    if (latest === "QUIT") return "EXIT";
    if (latest === "EXIT") return undefined;
    if (latest === "LOOK") this.vainLooks = round.window ? 0 : this.vainLooks + 1;
    if (this.queue.length > 0) return this.queue.shift();
    const isBlind = this.vainLooks >= TRIES;
    if (!isBlind && this.mustLook(round)) return "LOOK";
    if (round.goal === undefined && this.asksGoal(round)) return "HELLO";

    const errand = this.choose(round, wanted, isBlind);
    if (!errand) return undefined;
    const { test, send, steps, first } = errand;
    // A step is judged by the look before it, and gold must be seen just before it is reached.
    const needsLook = first
      ? !this.knowsWay(round, first) || (steps === 1 && test?.send[0]?.toUpperCase() === "PICKUP")
      : send.length > 1;
    if (needsLook && !round.window) return "LOOK";
    if (first) return `MOVE ${first}`;

    if (test) this.tries.set(test, (this.tries.get(test) ?? 0) + 1);
    else this.fetches++;
    if (test?.isLast) this.lastTest = test;
    this.queue = [...send];
    return this.queue.shift();
  }

  private asksGoal({ transcript }: JudgedRound): boolean {
    return !transcript.turns.some(({ sent }) => sent?.toUpperCase() === "HELLO");
  }

  private mustLook(round: JudgedRound): boolean {
    const { window, step, lookedAt, awaitedEnd } = round;
    if (window) return false;
    if (lookedAt === 0 || awaitedEnd || this.vainLooks > 0) return true;
    if (!step?.direction) return false;
    return step.reply.succeeded === false || !this.knowsWay(round, step.direction);
  }

  /** Each look gives a villain a turn, so the player walks blind once it safely can. */
  private knowsWay({ chart, setting }: JudgedRound, way: Direction): boolean {
    const isSound = setting.habits.strays[way] === undefined;
    return chart.isLocated && isSound && this.casebook.hasPassed(`move ${way}`);
  }

  private choose(
    round: JudgedRound,
    wanted: readonly Test[],
    isBlind: boolean,
  ): Errand | undefined {
    const open = wanted.filter(
      (test) =>
        (this.tries.get(test) ?? 0) < TRIES &&
        (!isBlind || (!test.at && test.send[0] !== "LOOK")) &&
        !round.findings.some((finding) => finding.test === test.id),
    );
    if (round.chart.guess(round.chart.position) === WALL && !isBlind) return undefined;
    const routes = isBlind
      ? [[{ point: round.chart.position, steps: 0 }]]
      : [reachable(round, true), reachable(round, false)];
    for (const tests of [
      open.filter(({ isLast }) => !isLast),
      open.filter(({ isLast }) => isLast),
    ]) {
      for (const stops of routes) {
        const errands = tests.flatMap((test) => this.errandFor(round, test, stops) ?? []);
        // An ending is kept to once chosen, or gold would be fetched for one and spoil another.
        if (!tests[0]?.isLast) errands.sort((a, b) => a.steps - b.steps);
        if (errands[0]) return errands[0];
      }
    }
    return open.length && !isBlind ? exploration(round, routes.flat()) : undefined;
  }

  private errandFor(round: JudgedRound, test: Test, stops: readonly Stop[]): Errand | undefined {
    const { chart, gold, goal } = round;
    if (goal === undefined && test.rule.match(/^(win|lose)$/)) return undefined;
    const [least, most] = test.gold?.(goal ?? 0) ?? [0, gold];
    if (gold > most) return undefined;
    if (gold >= least) {
      const stop = stops.find(({ point }) => test.at?.(chart, point) ?? true);
      return stop && { ...stop, send: test.send, test };
    }
    const stop = stops.find(({ point }) => chart.guess(point) === GOLD);
    return stop && this.fetches < gold + EMPTY_PICKUPS ? { ...stop, send: ["PICKUP"] } : undefined;
  }
}

/** On a map that is not known, what is wanted may lie in the dark. */
function exploration({ chart }: JudgedRound, stops: readonly Stop[]): Errand | undefined {
  const stop = stops.find(
    ({ point, steps }) =>
      steps > 0 &&
      !chart.isLocated &&
      DIRECTIONS.some((way) => chart.isUnseen(neighbour(point, way))),
  );
  return stop && { ...stop, send: [] };
}

/** Nearest first. A `careful` way keeps clear of the villain, and crosses no exit. */
function reachable(round: JudgedRound, isCareful: boolean): Stop[] {
  const { chart, villain, setting, gold, goal = 0 } = round;
  const isWinning = !round.isChase && gold >= goal;
  const danger = isCareful && round.turns - round.lookedAt < TRIES ? villain : undefined;
  const stops: Stop[] = [{ point: chart.position, steps: 0 }];
  const found = new Set([chart.position.join()]);
  for (const { point, steps, first } of stops) {
    if (steps > 0 && (isCareful || isWinning) && chart.guess(point) === EXIT) continue;
    for (const command of DIRECTIONS) {
      const stray = setting.habits.strays[command];
      if (stray === null) continue;
      const next = neighbour(point, stray ?? command);
      const tile = chart.guess(next);
      if (tile === WALL || tile === UNSEEN || found.has(next.join())) continue;
      if (danger && stepsBetween(next, danger) <= 1) continue;
      found.add(next.join());
      stops.push({ point: next, steps: steps + 1, first: first ?? command });
    }
  }
  return stops;
}
