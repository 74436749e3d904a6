import type { PlayerInfo } from "../game/log/entries.ts";
import { REPLAY_FORMAT } from "../game/log/migrations.ts";
import type { Replay } from "../game/replay/replay.ts";
import { type RoundContext, viewOfRound } from "../game/replay/round-view.ts";
import { ok, type Result, ROUND_OVER, refuse } from "../game/result.ts";
import { RESTARTED, Round, type RoundSetup, STOPPED, type Step } from "../game/round.ts";
import type { Bot, Rules, Seat, Shapes } from "../game/rules.ts";
import { isGameAction } from "../game/run.ts";
import type { Outcome } from "../game/schemas.ts";
import { defaultName } from "../game/seats.ts";
import { type GameView, nextLineId, withLine } from "../game/view.ts";
import { type Action, Session } from "./session.ts";

const NO_TABLE = refuse("malformed", "This round has no table to run. Play it, or give up.");

/**
 * One round in this process, with no game around it: no log, rates or rematch, and no need of a
 * person. The `rivals` sit in the last seats, and reply at once. The session holds all the others.
 */
export class RoundSession<T extends Shapes> extends Session<T> {
  private readonly round: Round<T>;
  private readonly context: RoundContext<T>;
  private readonly firstRival: Seat;
  private latest: GameView<T> | undefined;

  /** Each step that is taken is added to `record`, if there is one. */
  constructor(
    private readonly rules: Rules<T>,
    readonly setup: RoundSetup<T>,
    private readonly rivals: readonly Bot<T>[] = [],
    private readonly record?: Step<T>[],
  ) {
    super();
    const players = setup.lineup.map((kind, seat) => ({
      kind: kind ?? "human",
      name: defaultName(seat),
    }));
    this.round = Round.begin(rules, setup);
    this.context = {
      options: rules.show(setup.options),
      players,
      chat: [],
      outcome: this.round.outcome,
    };
    this.firstRival = players.length - rivals.length;
    this.letRivalsReply();
  }

  get game(): GameView<T> {
    this.latest ??= viewOfRound(this.round, this.seat, this.context);
    return this.latest;
  }

  /** For whoever runs the round to draw it. No player may be given this. */
  get overhead(): GameView<T> {
    return viewOfRound(this.round, null, this.context);
  }

  act(action: Action<T>): Result<void> {
    const { seat, context } = this;
    if (!isGameAction(action)) return this.takeAndReply({ type: "play", seat, action });
    const name = context.players[seat]?.name ?? "";
    switch (action.type) {
      case "resign":
        return this.takeAndReply({ type: "resign", seat });
      case "restart":
        return ok(this.end(RESTARTED));
      case "rename":
        context.players = context.players.map((player, each) =>
          each === seat ? { ...player, name: action.name } : player,
        );
        return ok(this.changed());
      case "chat":
        context.chat = withLine(context.chat, {
          id: nextLineId(context.chat),
          seat,
          name,
          text: action.text,
        });
        return ok(this.changed());
      default:
        return NO_TABLE;
    }
  }

  /** Cuts the round short, unless it is over. */
  end(outcome: Outcome): void {
    this.context.outcome ??= outcome;
    this.changed();
  }

  /** Takes back an `end`. */
  resume(): void {
    this.context.outcome = this.round.outcome;
    this.changed();
  }

  /** The steps in its `record`, as a replay of the rules that have this id. */
  toReplay(id: string, seats: PlayerInfo[]): Replay<T> {
    return {
      format: REPLAY_FORMAT,
      rules: id,
      revision: this.rules.revision,
      round: 1,
      seats,
      ...this.setup,
      steps: this.record ?? [],
      outcome: this.context.outcome ?? STOPPED,
    };
  }

  /** Of its seats, the one to move. */
  private get seat(): Seat {
    return (this.firstRival > 1 && this.round.toMove.find((seat) => seat < this.firstRival)) || 0;
  }

  private takeAndReply(step: Step<T>): Result<void> {
    const verdict = this.take(step);
    this.letRivalsReply();
    return verdict;
  }

  private take(step: Step<T>): Result<void> {
    const taken = this.context.outcome ? ROUND_OVER : this.round.take(step);
    if (!taken.ok) return taken;
    this.record?.push(step);
    this.context.outcome = this.round.outcome;
    return ok(this.changed());
  }

  private letRivalsReply(): void {
    const { round, rivals, firstRival, context } = this;
    while (rivals.length > 0 && !context.outcome && round.state.playing[this.seat]) {
      const seat = round.botToMove((each) => each >= firstRival);
      if (seat === undefined) return;
      round.moveBot(rivals[seat - firstRival], seat, (step) => this.take(step));
    }
  }

  private changed(): void {
    this.latest = undefined;
    this.notify();
  }
}
