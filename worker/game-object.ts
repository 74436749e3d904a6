import { DurableObject } from "cloudflare:workers";
import type { ActReply, ServerMessage } from "../shared/api/replies.ts";
import type { ActRequest, ClientMessage } from "../shared/api/requests.ts";
import { newSecret } from "../shared/api/secret.ts";
import { Game, type Handled } from "../shared/game/game.ts";
import { freshState, type GameState } from "../shared/game/ledger.ts";
import type { Charter } from "../shared/game/log.ts";
import { findReplay, type Replay } from "../shared/game/replay.ts";
import { ok, type Result, refuse } from "../shared/game/result.ts";
import type { Seat, Shapes, Viewer } from "../shared/game/rules.ts";
import type { GameView } from "../shared/game/view.ts";
import { definitionOf } from "../shared/registry.ts";
import { errorResponse, NO_SUCH_GAME, NO_TOKEN, refusalForCrash, WRONG_TOKEN } from "./refusals.ts";
import { broadcast, greet, readMessage, send, viewerOf } from "./sockets.ts";
import { GameStorage } from "./storage.ts";
import { keyOf } from "./tokens.ts";

type HostedGame = Game<Shapes>;

function gameFrom(state: GameState<Shapes>): HostedGame {
  return new Game(definitionOf(state.rules), state, newSecret);
}

function viewerWith(game: HostedGame, token: string | undefined): Result<Viewer> {
  if (token === undefined) return ok(null);
  const seat = game.seatOf(keyOf(token));
  return seat === undefined ? WRONG_TOKEN : ok(seat);
}

/**
 * Hosts one game. Every method is synchronous, so requests cannot interleave, and the runtime
 * holds back each answer and push until the writes before it are safe on disk.
 */
export class GameObject extends DurableObject<unknown> {
  private readonly storage = new GameStorage(this.ctx.storage);
  private awake: HostedGame | undefined;

  constructor(ctx: DurableObjectState, env: unknown) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
  }

  create(charter: Charter<Shapes>, token: string, name?: string): Result<GameView<Shapes>> {
    return this.ctx.storage.transactionSync(() => {
      this.storage.create(charter);
      this.awake = gameFrom(freshState(charter));
      return this.join(token, name);
    });
  }

  /** `null` when the game is still at version `since`. */
  read(token?: string, since?: number): Result<GameView<Shapes> | null> {
    return this.asViewer(token, (game, viewer) =>
      ok(since === game.state.version ? null : game.view(viewer)),
    );
  }

  join(token: string, name?: string): Result<GameView<Shapes>> {
    return this.withGame((game) => {
      const joined = game.join(keyOf(token), name);
      if (!joined.ok) return joined;
      this.publish(game, joined.value);
      return ok(game.view(joined.value.answer));
    });
  }

  act(token: string | undefined, request: ActRequest): Result<ActReply<Shapes>> {
    return this.asViewer(token, (game, viewer) =>
      viewer === null ? NO_TOKEN : this.actAs(game, viewer, request),
    );
  }

  replay(round?: number): Result<Replay<Shapes>> {
    return this.withGame((game) =>
      findReplay(game.state, (from, to) => this.storage.entries(from, to), round),
    );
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
  }

  private answer(socket: WebSocket, message: ClientMessage): Result<ServerMessage<Shapes>> {
    if (message.type === "hello") {
      return this.asViewer(message.token, (game, viewer) => {
        greet(socket, viewer);
        return ok({ type: "game", game: game.view(viewer) });
      });
    }
    const seat = viewerOf(socket);
    if (typeof seat !== "number") return NO_TOKEN;
    const reply = this.withGame((game) => this.actAs(game, seat, message, socket));
    return reply.ok ? ok({ type: "reply", id: message.id, ...reply.value }) : reply;
  }

  private actAs(
    game: HostedGame,
    seat: Seat,
    request: ActRequest,
    sender?: WebSocket,
  ): Result<ActReply<Shapes>> {
    const { id, round, action, actions = action ? [action] : [] } = request;
    const acted = game.act(seat, { id, round, actions });
    if (!acted.ok) return acted;
    this.publish(game, acted.value, sender);
    const { answer, change } = acted.value;
    return ok({ ...game.update(seat, change), ...answer, changed: change !== undefined });
  }

  /** Stores a change, then tells everyone but its sender, who gets a reply instead. */
  private publish(
    game: HostedGame,
    { change }: Handled<Shapes, unknown>,
    sender?: WebSocket,
  ): void {
    if (!change) return;
    this.storage.append(change.entries, game.state);
    const others = this.ctx.getWebSockets().filter((socket) => socket !== sender);
    broadcast(others, (viewer) => game.update(viewer, change));
  }

  private asViewer<Value>(
    token: string | undefined,
    work: (game: HostedGame, viewer: Viewer) => Result<Value>,
  ): Result<Value> {
    return this.withGame((game) => {
      const viewer = viewerWith(game, token);
      return viewer.ok ? work(game, viewer.value) : viewer;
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
    const game = gameFrom(stored.state);
    for (const entries of stored.changes) game.restore(entries);
    return game;
  }
}
