import { DurableObject } from "cloudflare:workers";
import type { ActReply, CodeReply, ServerMessage } from "../shared/api/replies.ts";
import type { ActRequest, ClientMessage, JoinRequest } from "../shared/api/requests.ts";
import { HERE_AND_NOW, newCode } from "../shared/api/secret.ts";
import type { Change } from "../shared/game/change.ts";
import { Game } from "../shared/game/game.ts";
import type { Charter } from "../shared/game/log.ts";
import { findReplay, type Replay } from "../shared/game/replay.ts";
import { ok, type Result, refuse } from "../shared/game/result.ts";
import type { Seat, Shapes } from "../shared/game/rules.ts";
import { freshState, type GameState } from "../shared/game/state.ts";
import type { GameView } from "../shared/game/view.ts";
import { definitionOf } from "../shared/registry.ts";
import { Alarm } from "./alarm.ts";
import { attachmentOf } from "./attachment.ts";
import { Attendance } from "./attendance.ts";
import { greet, tellAudience } from "./audience.ts";
import { errorResponse, NO_SUCH_GAME, NO_TOKEN, refusalForCrash, WRONG_TOKEN } from "./refusals.ts";
import { readMessage, send } from "./sockets.ts";
import { GameStorage } from "./storage.ts";
import { keyOf, keyOfCode } from "./tokens.ts";

type HostedGame = Game<Shapes>;

/** What a caller believes of a game. */
interface Known {
  since?: number;
  here?: string;
}

/**
 * Hosts one game. Every method is synchronous, so requests cannot interleave, and the runtime
 * holds back each answer and push until the writes before it are safe on disk.
 */
export class GameObject extends DurableObject<{ CHAT?: string }> {
  private readonly storage = new GameStorage(this.ctx.storage);
  private readonly attendance = new Attendance(this.ctx);
  private readonly clock = new Alarm(this.ctx.storage, () => this.awake?.nextDeadline);
  private awake: HostedGame | undefined;

  constructor(ctx: DurableObjectState, env: { CHAT?: string }) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  create(charter: Charter<Shapes>, token: string, name?: string): Result<GameView<Shapes>> {
    return this.ctx.storage.transactionSync(() => {
      this.storage.create(charter);
      this.awake = this.gameFrom(freshState(charter));
      return this.join(token, { name });
    });
  }

  /** `null` when the game is still as it is `known` to be. */
  read(token?: string, { since, here }: Known = {}): Result<GameView<Shapes> | null> {
    const look = (game: HostedGame, viewer: Seat | null): Result<GameView<Shapes> | null> => {
      if (viewer !== null) this.publish(game);
      const isKnown =
        since === game.state.version && (here === undefined || here === game.presence.here.join());
      return ok(isKnown ? null : game.view(viewer));
    };
    return token === undefined
      ? this.withGame((game) => look(game, null))
      : this.asSeat(keyOf(token), look);
  }

  join(token: string, { name, code, mayHost }: JoinRequest): Result<GameView<Shapes>> {
    return this.withGame((game) => {
      const key = keyOf(token);
      const joined = game.join({ key, name, mayHost, codeKey: code && keyOfCode(code) });
      if (!joined.ok) return joined;
      this.attendance.called(key);
      this.publish(game, joined.value.change);
      return ok(game.view(joined.value.answer));
    });
  }

  act(token: string | undefined, request: ActRequest): Result<ActReply<Shapes>> {
    return this.asSeat(token && keyOf(token), (game, seat) => this.actAs(game, seat, request));
  }

  issueCode(token: string | undefined): Result<CodeReply> {
    return this.asSeat(token && keyOf(token), (game, seat) => {
      const code = newCode();
      const issued = game.issueCode(seat, keyOfCode(code));
      if (!issued.ok) return issued;
      this.publish(game, issued.value.change);
      return ok({ code, expires: issued.value.answer });
    });
  }

  replay(round?: number): Result<Replay<Shapes>> {
    return this.withGame((game) =>
      findReplay(game.state, (from, to) => this.storage.entries(from, to), round),
    );
  }

  override alarm(): Promise<void> {
    this.withGame((game) => ok(this.publish(game, game.tick().change)));
    return this.clock.arm();
  }

  override fetch(request: Request): Response {
    const opened = this.withGame(() => {
      if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket") {
        return refuse("not_a_socket", "Open this address as a WebSocket.");
      }
      const { 0: client, 1: server } = new WebSocketPair();
      this.ctx.acceptWebSocket(server);
      return ok(client);
    });
    return opened.ok
      ? new Response(null, { status: 101, webSocket: opened.value })
      : errorResponse(opened.error);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const { id, message } = readMessage(data);
    try {
      const answer = message.ok ? this.answer(socket, message.value) : message;
      send(socket, answer.ok ? answer.value : { type: "error", id, error: answer.error });
    } catch (crash) {
      send(socket, { type: "error", id, error: refusalForCrash(crash) });
    }
  }

  override webSocketClose(socket: WebSocket): void {
    // A hibernating socket does not answer a close by itself.
    socket.close(1000);
    const key = attachmentOf(socket)?.key;
    if (!key) return;
    this.attendance.left(key);
    this.withGame((game) => ok(this.publish(game)));
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  private answer(socket: WebSocket, message: ClientMessage): Result<ServerMessage<Shapes>> {
    if (message.type === "act") {
      const reply = this.asSeat(attachmentOf(socket)?.key, (game, seat) =>
        this.actAs(game, seat, message, socket),
      );
      return reply.ok ? ok({ type: "reply", id: message.id, ...reply.value }) : reply;
    }
    if (message.token === undefined) return this.withGame((game) => ok(greet(socket, game, null)));
    const key = keyOf(message.token);
    return this.asSeat(key, (game) => {
      const greeting = greet(socket, game, key);
      this.publish(game);
      return ok(greeting);
    });
  }

  private actAs(
    game: HostedGame,
    seat: Seat,
    request: ActRequest,
    sender?: WebSocket,
  ): Result<ActReply<Shapes>> {
    const { id, round, action, actions = action ? [action] : [] } = request;
    const acted = game.act(seat, { id, round, actions });
    this.publish(game, acted.ok ? acted.value.change : undefined, sender);
    if (!acted.ok) return acted;
    const { answer, change } = acted.value;
    return ok({ ...game.update(seat, change), ...answer, changed: change !== undefined });
  }

  /** Stores the change, if there is one, and then tells everyone what is new. */
  private publish(game: HostedGame, change?: Change<Shapes>, sender?: WebSocket): void {
    if (change) this.storage.append(change.entries, game.state);
    // With no change too: a crash can come between storing a deadline and setting its alarm.
    void this.clock.arm();
    tellAudience(this.ctx.getWebSockets(), game, change, sender);
  }

  private asSeat<Value>(
    key: string | null | undefined,
    work: (game: HostedGame, seat: Seat) => Result<Value>,
  ): Result<Value> {
    return this.withGame((game) => {
      if (!key) return NO_TOKEN;
      const seat = game.seatOf(key);
      if (seat === undefined) return WRONG_TOKEN;
      this.attendance.called(key);
      return work(game, seat);
    });
  }

  private withGame<Value>(work: (game: HostedGame) => Result<Value>): Result<Value> {
    try {
      this.awake ??= this.wake();
      return this.awake ? work(this.awake) : NO_SUCH_GAME;
    } catch (crash) {
      // Memory may now be ahead of storage, so the next request starts from what is stored.
      this.awake = undefined;
      throw crash;
    }
  }

  private wake(): HostedGame | undefined {
    const stored = this.storage.load();
    if (!stored) return undefined;
    const game = this.gameFrom(stored.state);
    for (const entries of stored.changes) game.restore(entries);
    return game;
  }

  private gameFrom(state: GameState<Shapes>): HostedGame {
    return new Game(definitionOf(state.rules), state, {
      ...HERE_AND_NOW,
      attendance: () => this.attendance.take(),
      allowsChat: this.env.CHAT?.trim().toLowerCase() !== "off",
    });
  }
}
