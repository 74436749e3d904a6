import { DurableObject } from "cloudflare:workers";
import type { ActReply, CodeReply } from "#shared/api/replies.ts";
import type {
  ActRequest,
  ClientMessage,
  CreateRequest,
  JoinRequest,
} from "#shared/api/requests.ts";
import { newCode, REAL_SEED_AND_TIME } from "#shared/api/secret.ts";
import type { Game, Handled } from "#shared/game/game.ts";
import type { Replay } from "#shared/game/replay/replay.ts";
import { ok, type Refused, type Result } from "#shared/game/result.ts";
import type { Seat } from "#shared/game/rules.ts";
import { endsRun } from "#shared/game/run.ts";
import { setUpGame } from "#shared/game/table/setup.ts";
import type { GameView } from "#shared/game/view.ts";
import { SERVER_LIMITS } from "#shared/limits.ts";
import { definitionOf } from "#shared/registry.ts";
import type { AttemptOrder, AttemptSetup, WonRun } from "#shared/room/attempt.ts";
import {
  beginAttempt,
  followOrder,
  SEALED,
  setUpAttempt,
  shownReplay,
} from "#shared/room/attempt-game.ts";
import { findRun } from "#shared/room/won-run.ts";
import { asJson, type Json } from "../json.ts";
import { RateLimiter } from "../rate-limiter.ts";
import { NO_TOKEN, refusalForCrash, WRONG_TOKEN } from "../refusals.ts";
import { errorResponse } from "../responses.ts";
import { checkUpgrade, NORMAL_CLOSURE, SocketPool } from "../sockets.ts";
import { keyOf, keyOfCode } from "../tokens.ts";
import { type Attachment, Attendance } from "./attendance.ts";
import { GameSockets, readMessage, send } from "./sockets.ts";
import { type GameEnv, GameStore } from "./store.ts";

/** What a caller believes of a game. */
interface Known {
  since?: number;
  here?: string;
}

/**
 * Takes one game's requests. Each is handled synchronously, so they cannot interleave, and the
 * runtime holds back each answer and push until the writes before it are safe on disk.
 */
export class GameObject extends DurableObject<GameEnv> {
  private readonly pool = new SocketPool<Attachment>(this.ctx);
  private readonly attendance = new Attendance(this.ctx, this.pool);
  private readonly sockets = new GameSockets(this.pool);
  private readonly store = new GameStore(this.ctx, this.env, this.attendance, (game, change) =>
    this.sockets.tell(game, change),
  );
  private readonly limiters: RateLimiter[] = [];

  create(id: string, token: string, request: CreateRequest): Result<GameView> {
    const setup = setUpGame(definitionOf(request.rules), id, request, REAL_SEED_AND_TIME);
    if (!setup.ok) return setup;
    this.store.create(setup.value);
    return this.join(token, { name: request.name });
  }

  /** `null` when the game is still as it is `known` to be. */
  read(token?: string, { since, here }: Known = {}): Result<GameView | null> {
    const look = (game: Game, viewer: Seat | null): Result<GameView | null> => {
      if (viewer !== null) this.sockets.tell(game);
      const isKnown =
        since === game.state.version && (here === undefined || here === game.presence.here.join());
      return ok(isKnown ? null : game.view(viewer));
    };
    return token === undefined
      ? this.store.withGame((game) => look(game, null))
      : this.asSeat(keyOf(token), look);
  }

  join(token: string, { name, code, mayHost, formerToken }: JoinRequest): Result<GameView> {
    return this.store.withGame((game) => {
      const key = keyOf(token);
      const [codeKey, formerKey] = [code && keyOfCode(code), formerToken && keyOf(formerToken)];
      const joined = this.store.keep(game, game.join({ key, name, mayHost, codeKey, formerKey }));
      if (!joined.ok) return joined;
      this.attendance.called(key);
      this.sockets.tell(game, joined.value.change);
      return ok(game.view(joined.value.answer));
    });
  }

  act(token: string | undefined, request: ActRequest): Result<Json<ActReply>> {
    return this.asSeat(token && keyOf(token), (game, seat) =>
      asJson(this.publish(game, this.actAs(game, seat, request))),
    );
  }

  issueCode(token: string | undefined): Result<CodeReply> {
    return this.asSeat(token && keyOf(token), (game, seat) => {
      const code = newCode();
      const issued = this.store.keep(game, game.issueCode(seat, keyOfCode(code)));
      const expires = this.publish(game, issued);
      return expires.ok ? ok({ code, expires: expires.value }) : expires;
    });
  }

  /** `isOwner` is for a caller whom the room has vouched for. */
  replay(round?: number, isOwner = false): Result<Json<Replay>> {
    return this.store.withGame(({ state }) => {
      if (state.attempt?.isSealed && !isOwner) return SEALED;
      const replay = this.store.replay(round);
      return asJson(replay.ok ? ok(shownReplay(state, replay.value)) : replay);
    });
  }

  /** Makes a room's attempt, unless it is made, and gives it as the token's seat sees it. */
  beginAttempt(setup: AttemptSetup, token: string): Result<GameView> {
    this.store.create(setUpAttempt(setup));
    this.store.withGame((game) =>
      ok(this.store.amend(game, (change) => beginAttempt(change, setup, keyOf(token)))),
    );
    return this.asSeat(keyOf(token), (game, seat) => {
      this.sockets.tell(game);
      return ok(game.view(seat));
    });
  }

  async obey(order: AttemptOrder): Promise<void> {
    if (order.type !== "erase") {
      this.store.withGame((game) =>
        ok(this.store.amend(game, (change) => followOrder(change, order))),
      );
    } else if (this.store.withGame(ok).ok) await this.erase();
  }

  /** The round that is named, or the latest that is over, as a run for friends to beat. */
  wonRun(token: string, round?: number): Result<WonRun> {
    return this.asSeat(keyOf(token), ({ state }, seat) => {
      // Friends' attempts would give the map away.
      if (state.attempt?.isSealed) return SEALED;
      return findRun(definitionOf(state.rules), state, seat, this.store.replay(round), Date.now());
    });
  }

  override alarm(call?: AlarmInvocationInfo): Promise<void> {
    return this.store.alarm.answer(call, "alarm", async () => {
      if ((await this.store.ring()) === "expired") await this.erase();
    });
  }

  override fetch(request: Request): Response {
    const ping = new URL(request.url).searchParams.get("ping");
    const opened = this.store.withGame(() => checkUpgrade(request) ?? ok(this.sockets.admit(ping)));
    return opened.ok
      ? new Response(null, { status: 101, webSocket: opened.value })
      : errorResponse(opened.error);
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const { id, message } = readMessage(data);
    try {
      const heard = message.ok ? this.hear(socket, message.value) : message;
      if (!heard.ok) send(socket, { type: "error", id, error: heard.error });
    } catch (crash) {
      send(socket, { type: "error", id, error: refusalForCrash("socket message", crash) });
    }
  }

  override webSocketClose(socket: WebSocket): void {
    // A hibernating socket does not answer a close by itself.
    socket.close(NORMAL_CLOSURE);
    const { key } = this.pool.attachmentOf(socket);
    if (!key) return;
    this.attendance.left(key);
    this.store.withGame((game) => ok(this.sockets.tell(game)));
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  private erase(): Promise<void> {
    this.sockets.dismiss();
    return this.store.erase();
  }

  /** Answers the message, unless it is refused. */
  private hear(socket: WebSocket, message: ClientMessage): Result<unknown> {
    if (message.type === "act") {
      return this.asSeat(this.pool.attachmentOf(socket).key, (game, seat) => {
        const acted = this.actAs(game, seat, message);
        // Before the others are told, so that a crowd does not slow the mover.
        if (acted.ok) send(socket, { type: "reply", id: message.id, ...acted.value.answer });
        return this.publish(game, acted, socket);
      });
    }
    const hasty = this.sockets.chargeGreeting(socket);
    if (hasty) return hasty;
    if (message.type === "rollcall")
      return this.store.withGame((game) => ok(this.sockets.tell(game)));
    if (message.token === undefined) {
      return this.store.withGame((game) => ok(this.sockets.greet(socket, game, null)));
    }
    const key = keyOf(message.token);
    return this.asSeat(key, (game) => {
      this.sockets.greet(socket, game, key);
      return ok(this.sockets.tell(game));
    });
  }

  private actAs(
    game: Game,
    seat: Seat,
    { id, round, action, actions = action ? [action] : [] }: ActRequest,
  ): Result<Handled<ActReply>> {
    // A repeat must get its first verdict whatever the limits now say, or it would be sent anew.
    const acted =
      game.repeat(seat, id) ??
      this.charge(seat, actions) ??
      this.store.keep(game, game.act(seat, { id, round, actions }));
    if (!acted.ok) return acted;
    const { answer, change } = acted.value;
    const reply = { ...game.update(seat, change), ...answer, changed: change !== undefined };
    return ok({ answer: reply, change });
  }

  /** Actions that the rules go on to refuse count too, since they are as much work. */
  private charge(seat: Seat, actions: { type: string }[]): Refused | undefined {
    this.limiters[seat] ??= new RateLimiter("actions", SERVER_LIMITS.rates.actions);
    const limiter = this.limiters[seat];
    const refused = limiter.check();
    const extra = actions.some(endsRun) ? SERVER_LIMITS.setUpCounts - 1 : 0;
    if (!refused) limiter.spend(actions.length + extra);
    return refused;
  }

  /** Tells everyone what is new, which after a refusal may still be who is here. */
  private publish<Answer>(
    game: Game,
    handled: Result<Handled<Answer>>,
    sender?: WebSocket,
  ): Result<Answer> {
    this.sockets.tell(game, handled.ok ? handled.value.change : undefined, sender);
    return handled.ok ? ok(handled.value.answer) : handled;
  }

  private asSeat<Value>(
    key: string | null | undefined,
    work: (game: Game, seat: Seat) => Result<Value>,
  ): Result<Value> {
    return this.store.withGame((game) => {
      if (!key) return NO_TOKEN;
      const seat = game.seatOf(key);
      if (seat === undefined) return WRONG_TOKEN;
      this.attendance.called(key);
      return work(game, seat);
    });
  }
}
