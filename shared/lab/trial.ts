import { findBot } from "../game/find-bot.ts";
import { FORMAT } from "../game/migrations.ts";
import { LocalPlace } from "../game/place.ts";
import { randomStream } from "../game/random.ts";
import type { Replay } from "../game/replay.ts";
import { type Result, unwrap } from "../game/result.ts";
import { Round, type RoundSetup, type Step } from "../game/round.ts";
import type { Bot, Plan, Rules, Shapes } from "../game/rules.ts";
import type { SeatKind } from "../game/schemas.ts";
import { type Experiment, type Failure, type Row, type Slot, seedOf } from "./experiment.ts";

/** What the lab needs to know of one round under some rules. */
export interface Course<T extends Shapes> {
  rules: Rules<T>;
  bots: ReadonlyMap<string, Bot<T>>;
  options: T["options"];
  usualLimit: number;
  /** Which fault this is, if any. `before` is the view that the action was chosen from. */
  faultIn(before: T["view"], action: T["action"], verdict: Result<void>): 0 | 1 | undefined;
  isMove(action: T["action"]): boolean;
  shorten(action: T["action"]): string;
  expand(actions: string): T["action"][];
  describe?(round: Round<T>): Row["dungeon"];
}

/** One player's round in the lab. It counts alike for a house bot and for a program. */
export class Trial<T extends Shapes> extends LocalPlace<T> {
  private readonly limit: number;
  private readonly faults: [number, number] = [0, 0];
  private actions = "";
  private moves = 0;
  private tries = 0;

  private constructor(
    private readonly course: Course<T>,
    private readonly experiment: Experiment,
    private readonly slot: Slot,
    private readonly setup: RoundSetup<T>,
    steps?: Step<T>[],
  ) {
    const rivals = experiment.against.map((id) =>
      unwrap(findBot(course.bots, id, experiment.rules)),
    );
    super(Round.begin(course.rules, setup), rivals, steps);
    this.limit = experiment.maxMoves ?? course.usualLimit;
  }

  static begin<T extends Shapes>(
    course: Course<T>,
    experiment: Experiment,
    slot: Slot,
    steps?: Step<T>[],
  ): Trial<T> {
    const lineup = Array<SeatKind>(experiment.against.length + 1).fill("bot");
    const setup = { options: course.options, lineup, seed: seedOf(experiment, slot) };
    return new Trial(course, experiment, slot, setup, steps);
  }

  /** A row's round, played again. */
  static replay<T extends Shapes>(course: Course<T>, experiment: Experiment, row: Row): Replay<T> {
    const steps: Step<T>[] = [];
    const trial = Trial.begin(course, experiment, row, steps);
    for (const action of course.expand(row.actions)) unwrap(trial.play(action));
    const names = [row.player, ...experiment.against.map((id) => course.bots.get(id)?.name ?? id)];
    return {
      format: FORMAT,
      rules: experiment.rules,
      revision: course.rules.revision,
      round: row.run + 1,
      seats: names.map((name) => ({ kind: "bot", name })),
      ...trial.setup,
      steps,
      outcome: trial.outcome ?? { winners: [], reason: row.result },
    };
  }

  override get isOver(): boolean {
    return super.isOver || this.tries >= this.limit;
  }

  override play(action: T["action"], before: T["view"] = this.view): Result<void> {
    const verdict = super.play(action);
    const fault = this.course.faultIn(before, action, verdict);
    if (fault !== undefined) this.faults[fault]++;
    this.tries++;
    if (verdict.ok) this.actions += this.course.shorten(action);
    if (verdict.ok && this.course.isMove(action)) this.moves++;
    return verdict;
  }

  /** Puts a house bot in the place. Each `step` is its next action. */
  seatBot(id: string, now: () => number): { step(): void; plan: Plan; thinkingMs: number } {
    const { choose } = unwrap(findBot(this.course.bots, id, this.experiment.rules));
    const random = randomStream(this.setup.seed, "bot");
    const seated = {
      plan: {},
      thinkingMs: 0,
      step: (): void => {
        const { view } = this;
        const began = now();
        const action = choose(view, random, seated.plan);
        seated.thinkingMs += now() - began;
        this.play(action, view);
      },
    };
    return seated;
  }

  row(player: string, thinkingMs: number, fault?: { failure: Failure; note: string }): Row {
    const { moves, tries, faults, actions, outcome, limit } = this;
    const hasResigned = this.hasResigned && "gave_up";
    const hasFinished = !hasResigned && (outcome !== null || !this.round.state.playing[this.seat]);
    const ending = outcome?.winners.includes(this.seat) ? "won" : "lost";
    const result = hasFinished ? ending : (fault?.failure ?? (hasResigned || "move_limit"));
    const dungeon = this.course.describe?.(this.round);
    return {
      player,
      ground: this.slot.ground,
      run: this.slot.run,
      result,
      note: hasFinished ? "" : (fault?.note ?? ""),
      moves,
      countedMoves: hasFinished || !dungeon ? moves : limit,
      tries,
      faults,
      thinkingMs,
      actions,
      dungeon,
    };
  }
}
