// Chooses the next command of a round: the way to the nearest test that is wanted, and then the test.
import {
  DIRECTIONS,
  type Direction,
  EXIT,
  GOLD,
  isSamePoint,
  neighbour,
  type Point,
  stepsBetween,
  WALL,
} from "../dungeon/grid.ts";
import { UNSEEN } from "../dungeon/view/memory.ts";
import type { Casebook } from "./casebook.ts";
import type { JudgedRound } from "./judge/round.ts";
import { asksToConfirm } from "./read/reply.ts";
import type { Test } from "./tests.ts";

/** How often one round tries a test that gives no result. */
const TRIES = 3;
/** The pickups that may come to nothing while gold is being fetched. */
const EMPTY_PICKUPS = 6;

/** A look may go wrong only near an edge, so each that does is followed by a few steps. */
const RETREATS = ["SE", "NNWW"].map((ways) => [...ways].map((way) => `MOVE ${way}`));

/** A tile that the player can reach, with the first MOVE of the way. */
interface Stop {
  point: Point;
  steps: number;
  first?: Direction;
}

interface Errand {
  isAt(point: Point): boolean;
  send: readonly string[];
  isLast?: boolean;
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

  private readonly deadly: string[];

  constructor(private readonly casebook: Casebook) {
    this.deadly = ["LOOK", "HELLO", "PICKUP"].filter((line) => casebook.isDeadly(line));
  }

  /** In upper case for the case that the game knows. Nothing, when this round can show no more. */
  next(round: JudgedRound, wanted: readonly Test[]): string | undefined {
    const turn = round.transcript.turns.at(-1);
    const latest = turn?.sent?.toUpperCase();
    if (turn && latest === "QUIT") return asksToConfirm(turn) ? "Y" : "EXIT";
    if (latest === "EXIT" || latest === "Y") return undefined;
    if (latest === "LOOK") this.vainLooks = round.window ? 0 : this.vainLooks + 1;
    if (latest === "LOOK" && !round.window && !round.step)
      this.queue = [...(RETREATS[this.vainLooks - 1] ?? [])];
    if (this.queue.length > 0) return this.queue.shift();
    const isBlind = this.vainLooks >= TRIES || this.deadly.includes("LOOK");
    if (!isBlind && this.mustLook(round)) return "LOOK";
    if (round.toldGoal === undefined && this.asksGoal(round)) return "HELLO";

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
    const hasAsked = transcript.turns.some(({ sent }) => sent?.toUpperCase() === "HELLO");
    return !hasAsked && !this.deadly.includes("HELLO");
  }

  private mustLook(round: JudgedRound): boolean {
    const { window, step, lookedAt, awaitedEnd } = round;
    if (window) return false;
    if (lookedAt === 0 || awaitedEnd || this.vainLooks > 0) return true;
    if (!step?.direction) return false;
    return step.reply.succeeded === false || !this.knowsWay(round, step.direction);
  }

  /** Each look gives a villain a turn, so the player walks blind once it safely can. */
  private knowsWay({ whereabouts, setting }: JudgedRound, way: Direction): boolean {
    const isSound = setting.habits.strays[way] === undefined;
    return whereabouts.isLocated && isSound && this.casebook.hasPassed(`move ${way}`);
  }

  private choose(
    round: JudgedRound,
    wanted: readonly Test[],
    isBlind: boolean,
  ): (Errand & Stop) | undefined {
    const open = wanted.filter(
      (test) =>
        (this.tries.get(test) ?? 0) < TRIES &&
        !(
          test.unless &&
          round.findings.some((each) => each.test === test.unless && each.verdict === "fail")
        ) &&
        (!isBlind || (!test.at && !test.send.includes("LOOK"))) &&
        !round.findings.some((finding) => finding.test === test.id),
    );
    if (round.whereabouts.guess(round.whereabouts.position) === WALL && !isBlind) return undefined;
    const errands = open
      .flatMap((test) => this.errandFor(round, test) ?? [])
      .filter(({ send }) => !send.some((line) => this.deadly.includes(line.toUpperCase())));
    // Each ending is sought alone, or gold would be fetched for one and spoil another.
    const groups = [
      errands.filter(({ isLast }) => !isLast),
      ...errands.filter(({ isLast }) => isLast).map((each) => [each]),
    ];
    if (open.length > 0 && !round.whereabouts.isLocated && !isBlind)
      groups.push([exploration(round)]);
    for (const group of groups.filter(({ length }) => length > 0)) {
      for (const isCareful of [true, false]) {
        for (const stop of reachable(round, isCareful)) {
          const errand = group.find(({ isAt }) => isAt(stop.point));
          if (errand) return { ...errand, ...stop };
        }
      }
    }
    return undefined;
  }

  private errandFor(round: JudgedRound, test: Test): Errand | undefined {
    const { whereabouts, gold, goal } = round;
    const { rule, send, isLast } = test;
    if (goal === undefined && (rule === "win" || rule === "lose")) return undefined;
    const [least, most] = test.gold?.(goal ?? 0) ?? [0, gold];
    if (gold > most) return undefined;
    if (gold >= least)
      return { isAt: (point) => test.at?.(whereabouts, point) ?? true, send, isLast, test };
    if (this.fetches >= gold + EMPTY_PICKUPS || round.lookedAt === 0) return undefined;
    return { isAt: (point) => whereabouts.guess(point) === GOLD, send: ["PICKUP"], isLast };
  }
}

/** On a map that is not known, what is wanted may lie in the dark. */
function exploration({ whereabouts }: JudgedRound): Errand {
  const isAt = (point: Point): boolean =>
    !isSamePoint(point, whereabouts.position) &&
    DIRECTIONS.some((way) => whereabouts.isUnseen(neighbour(point, way)));
  return { isAt, send: [] };
}

/** Nearest first. A `careful` way keeps clear of the villain, and crosses no exit. */
function* reachable(round: JudgedRound, isCareful: boolean): Generator<Stop> {
  const { whereabouts, villain, setting, gold, goal = 0 } = round;
  const isWinning = !round.isChase && gold >= goal;
  const danger = isCareful && round.turns - round.lookedAt < TRIES ? villain : undefined;
  const stops: Stop[] = [{ point: whereabouts.position, steps: 0 }];
  const found = new Set([whereabouts.position.join()]);
  for (const stop of stops) {
    yield stop;
    const { point, steps, first } = stop;
    if (steps > 0 && (isCareful || isWinning) && whereabouts.guess(point) === EXIT) continue;
    for (const command of DIRECTIONS) {
      const stray = setting.habits.strays[command];
      if (stray === null) continue;
      const next = neighbour(point, stray ?? command);
      const tile = whereabouts.guess(next);
      if (tile === WALL || tile === UNSEEN || found.has(next.join())) continue;
      if (tile === EXIT && round.isExitShut && gold < goal) continue;
      if (danger && stepsBetween(next, danger) <= 1) continue;
      found.add(next.join());
      stops.push({ point: next, steps: steps + 1, first: first ?? command });
    }
  }
}
