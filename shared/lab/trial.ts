import { type Definition, findBot } from "../game/definition.ts";
import { type Random, randomStream } from "../game/random.ts";
import type { Replay } from "../game/replay/replay.ts";
import { type Result, unwrap } from "../game/result.ts";
import type { Step } from "../game/round.ts";
import type { Bot, Shapes } from "../game/rules.ts";
import { isGameAction } from "../game/run.ts";
import type { Outcome, SeatKind } from "../game/schemas.ts";
import { hasWon, isInPlay } from "../game/view.ts";
import { definitionOf, labOf } from "../registry.ts";
import { BotPlayer } from "../session/player.ts";
import { RoundSession } from "../session/round-session.ts";
import type { Action } from "../session/session.ts";
import {
  distinct,
  type Experiment,
  type Failure,
  type LabGame,
  type Row,
  type Slot,
  seedOf,
  type TrialRules,
} from "./experiment.ts";

const MOVE_LIMIT: Outcome = { winners: [], reason: "move_limit" };

/** One player's round in the lab. It counts alike for a house bot and for a program. */
export class Trial<T extends Shapes = Shapes> extends RoundSession<T> {
  /** How many of the player's actions were not refused. */
  accepted = 0;
  private readonly counting: TrialRules<T>;
  private readonly limit: number;
  private readonly faults: [number, number] = [0, 0];
  private actions = "";
  private moves = 0;
  private tries = 0;
  private hasResigned = false;

  constructor(
    private readonly definition: Definition<T>,
    lab: LabGame<T>,
    experiment: Experiment,
    private readonly slot: Slot,
    steps?: Step<T>[],
  ) {
    const counting = lab.trialRules(experiment, slot);
    const rivals = experiment.against.map((id) => botIn(definition, id));
    const lineup = Array<SeatKind>(rivals.length + 1).fill("bot");
    super(
      definition.rules,
      { options: counting.options, lineup, seed: seedOf(experiment, slot) },
      rivals,
      steps,
    );
    this.counting = counting;
    this.limit = experiment.maxMoves ?? counting.usualLimit;
  }

  /** A row's round, played again. */
  static replay(experiment: Experiment, row: Row): Replay {
    const definition = definitionOf(experiment.rules);
    const unlimited = { ...experiment, maxMoves: Number.POSITIVE_INFINITY };
    const trial = new Trial(definition, labOf(experiment), unlimited, row, []);
    for (const action of trial.counting.expand(row.actions)) unwrap(trial.act(action));
    const rivals = experiment.against.map((id) => botIn(definition, id).name);
    const names = distinct([row.player, ...rivals]);
    return {
      ...trial.toReplay(
        definition.id,
        names.map((name) => ({ kind: "bot", name })),
      ),
      round: row.run + 1,
      outcome: trial.game.outcome ?? { winners: [], reason: row.result },
    };
  }

  override act(action: Action<T>): Result<void> {
    const before = this.game.view;
    const verdict = super.act(action);
    if (isGameAction(action)) {
      this.hasResigned ||= verdict.ok && action.type === "resign";
      return verdict;
    }
    const fault = this.counting.faultIn(before, action, verdict, this.game.view);
    if (fault !== undefined) this.faults[fault]++;
    if (verdict.ok) this.accepted++;
    if (verdict.ok) this.actions += this.counting.shorten(action);
    if (verdict.ok && this.counting.isMove(action)) this.moves++;
    if (++this.tries >= this.limit && isInPlay(this.game)) this.end(MOVE_LIMIT);
    return verdict;
  }

  /** A house bot to play it, which is timed by `now`. */
  houseBot(id: string, now: () => number): TimedBot<T> {
    return new TimedBot(botIn(this.definition, id), randomStream(this.setup.seed, "bot"), now);
  }

  row(
    player: string,
    thinkingMs: number,
    fault?: { failure: Failure } & Pick<Row, "note" | "brokeLimit">,
  ): Row {
    const { moves, tries, faults, actions, game, limit } = this;
    const hasResigned = this.hasResigned && "gave_up";
    const hasFinished = !hasResigned && !isInPlay(game) && game.outcome !== MOVE_LIMIT;
    const ending = hasWon(game) ? "won" : "lost";
    const result = hasFinished ? ending : (fault?.failure ?? (hasResigned || "move_limit"));
    const dungeon = this.counting.describe?.(this.overhead.reveal);
    return {
      player,
      scenario: this.slot.scenario,
      run: this.slot.run,
      result,
      note: hasFinished ? "" : (fault?.note ?? ""),
      ...(!hasFinished && fault?.brokeLimit && { brokeLimit: true }),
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

function botIn<T extends Shapes>({ bots, id }: Definition<T>, name: string): Bot<T> {
  return unwrap(findBot(bots, name, id));
}

class TimedBot<T extends Shapes> extends BotPlayer<T> {
  thinkingMs = 0;

  constructor(
    bot: Bot<T>,
    random: Random,
    private readonly now: () => number,
  ) {
    super(bot, random);
  }

  override choose(view: T["view"]): T["action"] {
    const began = this.now();
    const action = super.choose(view);
    this.thinkingMs += this.now() - began;
    return action;
  }

  /** A refusal is counted as a fault, as a program's is, and the round goes on. */
  tryAgain(): void {}
}
