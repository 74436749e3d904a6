import type { Client } from "../api/client.ts";
import type { ActReply, ServerMessage } from "../api/replies.ts";
import { afterSpending, allowance, isPaced, type Rate, waitFor } from "../game/rates.ts";
import { ok, type Refusal, type Result, refuse } from "../game/result.ts";
import type { Folding, Shapes } from "../game/rules.ts";
import { type AnyEvent, advance, type GameView, type Update } from "../game/view.ts";
import { LIMITS } from "../limits.ts";
import { GameSocket, PATIENCE_MS } from "./game-socket.ts";
import { Outbox } from "./outbox.ts";
import { type Action, type News, Session } from "./session.ts";

const PLAYER_POLL_MS = 1500;
const SPECTATOR_POLL_MS = 5000;
const PING_EVERY_MS = 15_000;
/** By then the server has given up on a socket that has stopped pinging. */
const FIRST_ROLL_CALL_MS = 90_000;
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

  private readonly outbox = new Outbox<Action<T>>();
  private readonly socket: GameSocket<T>;
  private readonly timers: ReturnType<typeof setInterval>[];
  private cancelSend = (): void => undefined;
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
    this.timers = [
      setInterval(
        () => isWatched() && (!this.socket.isUp || this.isRollCallDue()) && this.catchUp(),
        token ? PLAYER_POLL_MS : SPECTATOR_POLL_MS,
      ),
      setInterval(() => this.socket.check(), PING_EVERY_MS),
    ];
  }

  /** For when the device has woken or changed network, either of which can kill a socket quietly. */
  checkConnection(): void {
    this.socket.hurry();
    if (!this.socket.isUp) void this.catchUp();
  }

  override get pending(): Action<T>[] {
    return this.outbox.actions;
  }

  /** Settles once the server has accepted or refused the action, however many tries that takes. */
  act(action: Action<T>): Promise<Result<void>> {
    if (this.closed) return Promise.resolve(CLOSED);
    const isTalk = action.type === "chat" || action.type === "rename";
    const verdict = this.outbox.add(action, isTalk ? undefined : this.game.round);
    // Actions that are made together leave together.
    queueMicrotask(() => this.sendNext());
    this.changed();
    return verdict;
  }

  override close(): void {
    this.closed = true;
    for (const timer of this.timers) clearInterval(timer);
    this.cancelSend();
    this.socket.close();
    this.outbox.sift(() => CLOSED);
  }

  private receive(message: ServerMessage<T>): void {
    switch (message.type) {
      case "game":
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
   * asks only after a quiet spell, and waits twice as long each time.
   */
  private isRollCallDue(): boolean {
    const isDue = Date.now() - this.changedAt > this.rollCallAfterMs;
    if (!isDue || !this.token || this.game.here.length < 2) return false;
    this.rollCallAfterMs = 2 * (Date.now() - this.changedAt);
    return true;
  }

  private sendNext(): void {
    if (this.outbox.run) return;
    this.dropDoomed();
    if (this.pending.length === 0) return;
    this.cancelSend();
    const now = Date.now();
    const isLimited = isPaced(this.game.seats, this.game.toMove);
    const wait = Math.max(
      isLimited ? waitFor(PACE, this.spentUntil, now) : 0,
      this.heldUntil - now,
    );
    if (wait > 0) {
      this.sendAfter(wait, () => this.sendNext());
      return;
    }
    this.outbox.dispatch(isLimited ? allowance(PACE, this.spentUntil, now) : LIMITS.actionsPerRun);
    void this.send();
  }

  private dropDoomed(): void {
    let game: GameView<T> | undefined = this.game;
    this.outbox.sift((action) => {
      const foreseen = game && this.options.foresee?.(game, action);
      if (foreseen?.ok === false) return foreseen;
      game = foreseen?.value;
      return undefined;
    });
  }

  private sendAfter(wait: number, send: () => void): void {
    const timer = setTimeout(send, wait);
    this.cancelSend = (): void => clearTimeout(timer);
  }

  private async send(): Promise<void> {
    const { run } = this.outbox;
    if (!run || this.closed) return;
    this.sendAfter(PATIENCE_MS, () => {
      if (this.socket.isUp) this.socket.replace();
      void this.send();
    });

    if (this.socket.isUp) {
      this.socket.send({ type: "act", ...run });
      return;
    }
    const reply = await this.options.client.act<T>(this.game.id, this.token ?? "", run);
    // The events of a reply apply only to the version just before it.
    if (reply.ok && reply.value.version > this.game.version + Number(reply.value.changed)) {
      await this.catchUp();
    }
    this.conclude(run.id, reply);
    this.changed();
  }

  private conclude(id: string | undefined, reply: Result<ActReply<T>>): void {
    if (!reply.ok && isPassing(reply.error)) {
      this.trouble = reply.error;
      return;
    }
    this.trouble = null;
    if (!reply.ok && reply.error.code === "wrong_token") void this.catchUp();
    if (reply.ok && reply.value.changed) this.apply(reply.value);
    if (id === undefined || id !== this.outbox.run?.id) return;
    // Its caller would choose the next from a stale view, so the run waits to be sent again.
    if (reply.ok && reply.value.version > this.game.version) return;

    this.cancelSend();
    if (!reply.ok && reply.error.retryMs) {
      // It keeps its id, since an earlier try may yet get through.
      this.sendAfter(reply.error.retryMs, () => this.send());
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

  private adopt(game: GameView<T> | null): void {
    this.trouble = null;
    if (!game || game.version < this.game.version) return;
    if (game.version > this.game.version) {
      this.changedAt = Date.now();
      this.rollCallAfterMs = FIRST_ROLL_CALL_MS;
    }
    if (game.you === null) this.token = undefined;
    this.game = game;
  }

  private async catchUp(): Promise<void> {
    const { client } = this.options;
    let polled = await client.poll<T>(this.game, this.token);
    if (!polled.ok && polled.error.code === "wrong_token") {
      polled = await client.read<T>(this.game.id);
      if (polled.ok) this.socket.replace();
    }
    if (polled.ok) this.adopt(polled.value);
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
function isPassing({ code }: Refusal): boolean {
  return code === "unreachable" || code === "server_error";
}

/** After a refusal that any action would meet, a bot that tries again must not flood the server. */
function pauseAfter(refused: Refusal | undefined): number {
  const isShut = refused?.code === "daily_limit" || refused?.code === "game_too_large";
  return isShut ? PATIENCE_MS : (refused?.retryMs ?? 0);
}
