import type { Client } from "../api/client.ts";
import type { ActReply, ServerMessage } from "../api/replies.ts";
import { afterSpending, allowance, isPaced, type Rate, waitFor } from "../game/rates.ts";
import { ok, type Refusal, type Result, refuse } from "../game/result.ts";
import type { Folding, Shapes } from "../game/rules.ts";
import { type AnyEvent, advance, type GameView, type Update } from "../game/view.ts";
import { LIMITS } from "../limits.ts";
import { GameSocket, PATIENCE_MS, Timer } from "./game-socket.ts";
import { Outbox } from "./outbox.ts";
import { type Action, type News, Session, type Unanswered } from "./session.ts";

const PLAYER_POLL_MS = 1500;
const SPECTATOR_POLL_MS = 5000;
/** The soonest after a change that the server may give up on a socket which has stopped pinging. */
const FIRST_ROLL_CALL_MS = 6000;
/** A smaller burst than the server allows, since the network may bunch steps up. */
const PACE: Rate = { ...LIMITS.rates.steps, burst: LIMITS.rates.steps.burst - 4 };

const CLOSED = refuse("unreachable", "Closed before the server answered.");

export interface RemoteOptions<T extends Shapes> {
  client: Client;
  rules: Folding<T>;
  game: GameView<T>;
  token: string | undefined;
  /** Called after `game`, `pending` or `trouble` has changed. */
  onChange?(): void;
  /** Called before `onChange` when a change came as events, and not as a whole new view. */
  onEvents?(before: GameView<T>, events: AnyEvent<T>[]): void;
  /** An action that this refuses is not sent, since each refusal would cost a round trip. */
  foresee?(game: GameView<T>, action: Action<T>): Result<GameView<T>> | undefined;
  /** While this is false nothing is polled for. */
  isWatched?(): boolean;
  /** For runtimes that have none of their own. */
  WebSocket?: unknown;
}

/**
 * Keeps one viewer's view of a game current, and delivers its actions in order, each once.
 * It uses the socket while that is open, and HTTP with polling while it is not.
 */
export class RemoteSession<T extends Shapes> extends Session<T> {
  game: GameView<T>;
  /** Gone once the seat has been freed or moved. The game is then watched as a spectator. */
  token: string | undefined;

  private readonly outbox = new Outbox<T>();
  private readonly socket: GameSocket<ServerMessage<T>>;
  private readonly polling: ReturnType<typeof setInterval>;
  private readonly nextSend = new Timer();
  private spentUntil = 0;
  private heldUntil = 0;
  private changedAt = Date.now();
  private rollCallAfterMs = FIRST_ROLL_CALL_MS;
  private closed = false;
  private news: News<T> | undefined;

  constructor(private readonly options: RemoteOptions<T>) {
    super();
    const { client, game, token, WebSocket, isWatched = (): boolean => true } = options;
    this.game = game;
    this.token = token;
    this.socket = new GameSocket({
      url: client.socketUrl(game.id),
      token: () => this.token,
      onMessage: (message) => this.receive(message),
      WebSocket,
    });
    this.polling = setInterval(
      () => isWatched() && (this.socket.isUp ? this.callRoll() : this.catchUp()),
      token ? PLAYER_POLL_MS : SPECTATOR_POLL_MS,
    );
  }

  /** For when the device has woken or changed network, either of which can kill a socket quietly. */
  checkConnection(): void {
    this.socket.hurry();
    if (!this.socket.isUp) void this.catchUp();
  }

  override get backlog(): Unanswered<T>[] {
    return this.outbox.backlog;
  }

  /** Settles once the server has accepted or refused the action, however many tries that takes. */
  act(action: Action<T>): Promise<Result<void>> {
    return this.deliver(this.forThisRound(action));
  }

  override deliver(unanswered: Unanswered<T>): Promise<Result<void>> {
    if (this.closed) return Promise.resolve(CLOSED);
    const verdict = this.outbox.add(unanswered);
    // Actions that are made together leave together.
    queueMicrotask(() => this.sendNext());
    this.changed();
    return verdict;
  }

  override close(): void {
    this.closed = true;
    clearInterval(this.polling);
    this.nextSend.cancel();
    this.socket.close();
    this.outbox.sift(() => CLOSED);
  }

  private receive(message: ServerMessage<T>): void {
    switch (message.type) {
      case "game":
        // Either an answer by HTTP has overtaken it, or the server has gone back to a backup.
        if (message.game.version < this.game.version) void this.catchUp();
        this.adopt(message.game);
        break;
      case "update":
        this.apply(message);
        break;
      case "presence":
        this.game = { ...this.game, here: message.here, host: message.host };
        break;
      case "reply":
        this.conclude(message.id, ok(message));
        break;
      case "error":
        this.conclude(message.id, { ok: false, error: message.error });
    }
    this.changed();
  }

  /**
   * A sleeping game cannot notice that somebody's socket has died. Asking wakes it, so a player
   * asks only in a quiet spell, and less often the longer that lasts.
   */
  private callRoll(): void {
    const quietMs = Date.now() - this.changedAt;
    if (quietMs < this.rollCallAfterMs || !this.token || this.game.here.length < 2) return;
    this.rollCallAfterMs = 1.2 * quietMs;
    this.socket.send({ type: "rollcall" });
  }

  private sendNext(): void {
    if (this.outbox.run) return;
    this.dropDoomed();
    if (this.pending.length === 0) return;
    const now = Date.now();
    const isLimited = isPaced(this.game.seats, this.game.toMove);
    const wait = Math.max(
      isLimited ? waitFor(PACE, this.spentUntil, now) : 0,
      this.heldUntil - now,
    );
    if (wait > 0) {
      this.nextSend.set(wait, () => this.sendNext());
      return;
    }
    this.outbox.dispatch(isLimited ? allowance(PACE, this.spentUntil, now) : LIMITS.actionsPerRun);
    // Whoever keeps the unanswered actions needs the run's id before the server can have seen it.
    this.changed();
    void this.send();
  }

  private dropDoomed(): void {
    let game: GameView<T> | undefined = this.game;
    this.outbox.sift(({ action, run }) => {
      // One that has been sent before may be in the view already.
      if (run) game = undefined;
      const foreseen = game && this.options.foresee?.(game, action);
      if (foreseen?.ok === false) return foreseen;
      game = foreseen?.value;
      return undefined;
    });
  }

  private async send(): Promise<void> {
    const { run } = this.outbox;
    if (!run || this.closed) return;
    this.nextSend.set(PATIENCE_MS, () => {
      if (this.socket.isUp) this.socket.replace();
      void this.send();
    });

    if (this.socket.isUp) {
      this.socket.send({ type: "act", ...run });
      return;
    }
    const known = this.game.version;
    const reply = await this.options.client.act<T>(this.game.id, this.token ?? "", run);
    if (reply.ok) {
      // The events of a reply apply only to the version just before it.
      const before = reply.value.version - Number(reply.value.changed);
      if (before > this.game.version || before < known) await this.catchUp(before < known);
    }
    this.conclude(run.id, reply);
    this.changed();
  }

  private conclude(id: string | undefined, reply: Result<ActReply<T>>): void {
    if (!reply.ok && isPassing(reply.error)) {
      this.trouble = reply.error;
      if (reply.error.retryMs) this.nextSend.set(reply.error.retryMs, () => this.send());
      return;
    }
    this.trouble = null;
    if (!reply.ok && reply.error.code === "wrong_token") void this.catchUp();
    if (reply.ok && reply.value.changed) this.apply(reply.value);
    if (id === undefined || id !== this.outbox.run?.id) return;
    // Its caller would choose the next from a stale view, so the run waits to be sent again.
    if (reply.ok && reply.value.version > this.game.version) return;

    this.nextSend.cancel();
    if (!reply.ok && reply.error.retryMs) {
      // It keeps its id, since an earlier try may yet get through.
      this.nextSend.set(reply.error.retryMs, () => this.send());
      return;
    }
    const verdict = reply.ok ? reply.value : { accepted: 0, refused: reply.error };
    const now = Date.now();
    if (isPaced(this.game.seats, this.game.toMove)) {
      this.spentUntil = afterSpending(PACE, this.spentUntil, now, verdict.accepted);
    }
    this.heldUntil = now + pauseAfter(verdict.refused);
    this.outbox.resolve(verdict);
    this.sendNext();
  }

  private apply(update: Update<T>): void {
    if (update.version === this.game.version + 1) {
      const before = this.game;
      this.adopt(advance(this.options.rules, before, update));
      this.news = { before, events: update.events };
      this.options.onEvents?.(before, update.events);
    } else if (update.version > this.game.version) {
      void this.catchUp();
    }
  }

  /** An older view is only late, unless it is older than what was `known` when it was asked for. */
  private adopt(game: GameView<T> | null, known = 0): void {
    this.trouble = null;
    if (!game || (game.version < this.game.version && game.version >= known)) return;
    if (game.version !== this.game.version) {
      this.changedAt = Date.now();
      this.rollCallAfterMs = FIRST_ROLL_CALL_MS;
    }
    if (game.you === null) this.token = undefined;
    this.game = game;
  }

  private async catchUp(isViewWrong = false): Promise<void> {
    const { client } = this.options;
    const { id, version } = this.game;
    let polled = await (isViewWrong
      ? client.read<T>(id, this.token)
      : client.poll<T>(this.game, this.token));
    if (!polled.ok && polled.error.code === "wrong_token") {
      polled = await client.read<T>(id);
      if (polled.ok) this.socket.replace();
    }
    if (polled.ok) this.adopt(polled.value, version);
    else if (!this.socket.isUp) this.trouble = polled.error;
    if (!this.closed) this.changed();
  }

  private changed(): void {
    const { news } = this;
    this.news = undefined;
    this.notify(news);
    this.options.onChange?.();
  }
}

/** A failure that is no verdict on the action, so the action is worth sending again. */
function isPassing({ code, retryMs }: Refusal): boolean {
  return code === "unreachable" || code === "server_error" || (code === "daily_limit" && !!retryMs);
}

/** After a refusal that any action would meet, a bot that tries again must not flood the server. */
function pauseAfter(refused: Refusal | undefined): number {
  const isShut = refused?.code === "daily_limit" || refused?.code === "game_too_large";
  return isShut ? PATIENCE_MS : (refused?.retryMs ?? 0);
}
