import { computed, type ReadonlySignal } from "@preact/signals";
import { dungeon } from "#shared/dungeon/definition.ts";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { Playback } from "#shared/game/replay/playback.ts";
import { ownName } from "#shared/lab/names.ts";
import { definitionOf } from "#shared/registry.ts";
import { gameOf } from "#shared/workshop/order.ts";
import type { Frame, Problem } from "#shared/workshop/record.ts";
import type { Run, RunStep } from "../runner/run.ts";
import { Sightings } from "./sightings.ts";

/** Of what was printed before a step, the characters that are shown with it. */
const EARLIER_PRINTS = 10_000;

/** Of the rivals' steps between two of the bot's, the latest are told. */
const MOST_TOLD = 12;

/** The lap that a loop went round first, as the numbers of its steps. */
export interface Lap {
  first: number;
  length: number;
}

/** How a run came out, in words. */
export interface Outcome {
  tone: "won" | "lost" | "problem" | "calm";
  headline: string;
  detail: string;
}

export type Judge = (run: Run) => Outcome | undefined;

export interface Prints {
  earlier: string;
  /** There is more before `earlier`. */
  isCut: boolean;
  latest: string;
}

/**
 * A run, ready to be shown at any count: 0 is its start, each step has its number, and once the
 * run is over, its end comes last. It follows the run as that grows.
 */
export class Timeline {
  readonly playback: Playback;
  /** In a dungeon. */
  readonly sightings: Sightings | undefined;
  private readonly judged: ReadonlySignal<Outcome | undefined>;
  private readonly lines: string[];
  private printed = "";
  /** By count, for the steps that have been read: the length of all that was printed until then. */
  private readonly printedBy = [0];

  constructor(
    readonly run: Run,
    name: string,
    judge?: Judge,
  ) {
    this.judged = computed(() => run.ending.value && judge?.(run));
    const game = gameOf(run.order);
    const replay = run.conversation.replay(ownName(game, name));
    this.playback = Playback.following(definitionOf(game.rules), replay);
    this.sightings = isDungeon(this.playback) ? new Sightings(this.playback) : undefined;
    this.lines = run.source.code.split(/\r\n?|\n/);
  }

  get steps(): number {
    return this.run.steps.length;
  }

  /** The last count. Only what reads this is drawn again for each step that comes in. */
  get length(): number {
    return this.run.count.value + Number(this.run.ending.value !== undefined);
  }

  /** With one, the way that the program stopped is no fault. */
  get verdict(): Outcome | undefined {
    return this.judged.value;
  }

  get problem(): Problem | undefined {
    return this.verdict ? undefined : this.run.ending.value?.problem;
  }

  get lap(): Lap | undefined {
    const loop = this.problem?.loop;
    return loop && { first: Math.max(this.steps - loop.lines, 0) + 1, length: loop.lap };
  }

  isEnd(count: number): boolean {
    return count > this.steps;
  }

  stepAt(count: number): RunStep | undefined {
    return this.run.steps[count - 1];
  }

  framesAt(count: number): Frame[] {
    return (this.isEnd(count) ? this.run.ending.value : this.stepAt(count))?.frames ?? [];
  }

  /** The line of code that sent the step, or at the end the one that is to blame. */
  lineAt(count: number): number | undefined {
    const running = this.framesAt(count).at(-1)?.line;
    return this.isEnd(count) ? this.problem && (this.problem.line ?? running) : running;
  }

  /** As it was when it ran. */
  codeOn(line: number): string {
    return this.lines[line - 1]?.trim() ?? "";
  }

  /** How far the round has come, which is further than the run if it has rivals. */
  roundStepsAt(count: number): number {
    return this.stepAt(Math.min(count, this.steps))?.steps ?? this.run.conversation.openingSteps;
  }

  /** What the rivals did while the bot waited for its reply, or for its first turn. */
  rivalsAt(count: number): string[] {
    const { playback } = this;
    const from = count && this.roundStepsAt(count - 1);
    return playback.replay.steps
      .slice(from, this.roundStepsAt(count))
      .flatMap(({ seat }, index) => (seat === 0 ? [] : from + index + 1))
      .slice(-MOST_TOLD)
      .map((taken) => playback.caption(taken));
  }

  printsAt(count: number): Prints {
    this.readTo(count);
    const end = this.printedBy[Math.max(count - 1, 0)] ?? 0;
    const latest = (this.isEnd(count) ? this.run.ending.value : this.stepAt(count))?.printed ?? "";
    const start = Math.max(end - EARLIER_PRINTS, 0);
    return { earlier: this.printed.slice(start, end), isCut: start > 0, latest };
  }

  /** How many steps are indexed. */
  get read(): number {
    return this.printedBy.length - 1;
  }

  /** Indexes the steps up to this one. After that, going to any of them is quick. */
  readTo(count: number): void {
    for (const step of this.run.steps.slice(this.read, count)) {
      this.printed += step.printed;
      this.printedBy.push(this.printed.length);
      if (this.sightings) this.sightings.add(step);
      else this.playback.viewAfter(step.steps, 0);
    }
  }
}

function isDungeon(playback: Playback): playback is Playback<DungeonShapes> {
  return playback.definition.id === dungeon.id;
}
