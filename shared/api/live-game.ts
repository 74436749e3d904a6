import ReconnectingWebSocket from "partysocket/ws";
import { ok, type Refusal, type Result } from "../game/result.ts";
import type { Folding, Shapes } from "../game/rules.ts";
import type { GameAction } from "../game/schemas.ts";
import { advance, type GameView, type Update } from "../game/view.ts";
import { type Client, UNREACHABLE } from "./client.ts";
import { Outbox } from "./outbox.ts";
import type { ActReply, ServerMessage } from "./replies.ts";

const PLAYER_POLL_MS = 1500;
const SPECTATOR_POLL_MS = 5000;
/** A healthy socket may be silent for hours, so a dead one is found by asking. */
const PING_EVERY_MS = 15_000;
/** How long a run or a ping may go unanswered. */
const PATIENCE_MS = 3000;

export interface LiveGameOptions<T extends Shapes> {
  client: Client;
  rules: Folding<T>;
  game: GameView<T>;
  token: string | undefined;
  /** Called after `game`, `pending` or `trouble` has changed. */
  onChange(): void;
  /** While this is false nothing is polled for. */
  isWatched?(): boolean;
  /** For runtimes that have none of their own. */
  WebSocket?: unknown;
}

/**
 * Keeps one viewer's view of a game current, and delivers its actions in order, each once.
 * It uses the socket while that is open, and HTTP with polling while it is not.
 */
export class LiveGame<T extends Shapes> {
  game: GameView<T>;
  /** Why the server is out of reach, while it is. */
  trouble: Refusal | null = null;

  private readonly outbox = new Outbox<T["action"] | GameAction>();
  private readonly socket: ReconnectingWebSocket;
  private readonly timers: ReturnType<typeof setInterval>[];
  private messagesHeard = 0;
  private cancelResend: (() => void) | undefined;
  private greeted = false;
  private closed = false;

  constructor(private readonly options: LiveGameOptions<T>) {
    const { client, game, token, WebSocket, isWatched } = options;
    this.game = game;
    this.socket = new ReconnectingWebSocket(client.socketUrl(game.id), null, {
      WebSocket,
      minReconnectionDelay: 500,
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = (): void =>
      void this.socket.send(JSON.stringify({ type: "hello", token }));
    this.socket.onmessage = ({ data }): void => {
      this.messagesHeard++;
      if (data !== "pong") this.receive(JSON.parse(data));
    };
    this.socket.onclose = (): void => {
      this.greeted = false;
    };
    const whileWatched = (period: number, work: () => unknown): ReturnType<typeof setInterval> =>
      setInterval(() => (isWatched?.() ?? true) && work(), period);
    this.timers = [
      whileWatched(
        token ? PLAYER_POLL_MS : SPECTATOR_POLL_MS,
        () => this.greeted || this.catchUp(),
      ),
      whileWatched(PING_EVERY_MS, () => this.checkConnection()),
    ];
  }

  /** Replaces the socket if it has died without closing, as a sleeping phone's does. */
  checkConnection(): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const heard = this.messagesHeard;
    this.socket.send("ping");
    setTimeout(() => {
      if (this.messagesHeard === heard && !this.closed) this.replaceSocket();
    }, PATIENCE_MS);
  }

  /** The actions that the server has not yet answered, oldest first. */
  get pending(): (T["action"] | GameAction)[] {
    return this.outbox.actions;
  }

  /** Settles once the server has accepted or refused the action, however many tries that takes. */
  act(action: T["action"] | GameAction): Promise<Result<void>> {
    const verdict = this.outbox.add(action, this.game.round);
    this.sendNext();
    this.options.onChange();
    return verdict;
  }

  close(): void {
    this.closed = true;
    for (const timer of this.timers) clearInterval(timer);
    this.cancelResend?.();
    this.socket.close();
  }

  private receive(message: ServerMessage<T>): void {
    switch (message.type) {
      case "game":
        this.greeted = true;
        this.adopt(message.game);
        break;
      case "update":
        this.apply(message);
        break;
      case "reply":
        this.conclude(message.id, ok(message));
        break;
      case "error":
        this.conclude(message.id, { ok: false, error: message.error });
    }
    this.options.onChange();
  }

  private replaceSocket(): void {
    this.greeted = false;
    this.socket.reconnect();
  }

  private sendNext(): void {
    if (this.outbox.dispatch()) void this.send();
  }

  private async send(): Promise<void> {
    const { run } = this.outbox;
    if (!run || this.closed) return;
    const resend = setTimeout(() => {
      if (this.greeted) this.replaceSocket();
      void this.send();
    }, PATIENCE_MS);
    this.cancelResend = (): void => clearTimeout(resend);

    if (this.greeted) {
      this.socket.send(JSON.stringify({ type: "act", ...run }));
      return;
    }
    const { client, token = "" } = this.options;
    const reply = await client.act<T>(this.game.id, token, run);
    // The events of a reply apply only to the version just before it.
    if (reply.ok && reply.value.version > this.game.version + Number(reply.value.changed)) {
      await this.catchUp();
    }
    this.conclude(run.id, reply);
    this.options.onChange();
  }

  private conclude(id: string | undefined, reply: Result<ActReply<T>>): void {
    if (!reply.ok && isPassing(reply.error)) {
      this.trouble = reply.error;
      return;
    }
    this.trouble = null;
    if (reply.ok && reply.value.changed) this.apply(reply.value);
    if (id === undefined || id !== this.outbox.run?.id) return;
    this.cancelResend?.();
    this.outbox.settle(reply.ok ? reply.value : { accepted: 0, refused: reply.error });
    this.sendNext();
  }

  private apply(update: Update<T>): void {
    if (update.version === this.game.version + 1) {
      this.game = advance(this.options.rules, this.game, update);
    } else if (update.version > this.game.version) {
      void this.catchUp();
    }
  }

  private adopt(game: GameView<T> | null): void {
    this.trouble = null;
    if (game && game.version > this.game.version) this.game = game;
  }

  private async catchUp(): Promise<void> {
    const { client, token, onChange } = this.options;
    const polled = await client.poll<T>(this.game.id, this.game.version, token);
    if (polled.ok) this.adopt(polled.value);
    else if (!this.greeted) this.trouble = polled.error;
    if (!this.closed) onChange();
  }
}

/** A failure that is no verdict on the action, so the action is worth sending again. */
function isPassing({ code }: Refusal): boolean {
  return code === UNREACHABLE || code === "server_error";
}
