import { REAL_SEED_AND_TIME } from "#shared/api/secret.ts";
import { Game, type Handled } from "#shared/game/game.ts";
import type { GameSetup } from "#shared/game/log/entries.ts";
import { freshState, type GameState } from "#shared/game/log/state.ts";
import { findReplay, type Replay } from "#shared/game/replay/replay.ts";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import type { Change } from "#shared/game/table/change.ts";
import { SERVER_LIMITS } from "#shared/limits.ts";
import { definitionOf } from "#shared/registry.ts";
import { Alarm } from "../alarm.ts";
import { RateLimiter } from "../rate-limiter.ts";
import { NO_SUCH_GAME } from "../refusals.ts";
import { allowsChat, keepMs, type Vars } from "../settings.ts";
import type { Attendance } from "./attendance.ts";
import { GameDatabase } from "./database.ts";
import { RoomLine, type Rooms } from "./room-line.ts";

const GAME_TOO_LARGE = refuse(
  "game_too_large",
  `A game holds at most ${SERVER_LIMITS.gameBytes / 1024 / 1024} MiB. A round in play can be finished, and its replays still open. Start a new game to play on.`,
);

/** What a game needs of wrangler.toml. */
export interface GameEnv extends Vars {
  ROOMS: Rooms;
}

/** Keeps a game from its creation to its expiry, with memory never ahead of storage. */
export class GameStore {
  readonly alarm: Alarm;

  private readonly database: GameDatabase;
  private readonly replays = new RateLimiter(
    "steps of this game's replays",
    SERVER_LIMITS.rates.replays,
  );
  private readonly room: RoomLine;
  private readonly keepMs: number;
  private awake: Game | undefined;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly vars: GameEnv,
    private readonly attendance: Attendance,
    private readonly tell: (game: Game, change?: Change) => void,
  ) {
    this.database = new GameDatabase(ctx.storage);
    this.alarm = new Alarm(ctx);
    this.room = new RoomLine(vars.ROOMS, () => this.noteDelivery());
    const kept = keepMs(vars);
    this.keepMs = kept.ok ? kept.value : Number.POSITIVE_INFINITY;
  }

  /** Does nothing the second time, so that the call may be retried. */
  create(setup: GameSetup): void {
    if (this.withGame(ok).ok) return;
    this.ctx.storage.transactionSync(() => this.database.create(setup));
    this.awake = this.gameFrom(freshState(setup));
    this.alarm.ringBy(this.expiry);
  }

  withGame<Value>(work: (game: Game) => Result<Value>): Result<Value> {
    try {
      this.awake ??= this.wake();
      if (!this.awake) return NO_SUCH_GAME;
      const result = work(this.awake);
      const resendAt = this.room.sendReport(this.awake.state);
      this.alarm.ringBy(resendAt ?? this.nextDue(this.awake));
      return result;
    } catch (crash) {
      // Memory may now be ahead of storage, so the next request starts from what is stored.
      this.awake = undefined;
      throw crash;
    }
  }

  /** Stores what a request did. */
  keep<Answer>(game: Game, handled: Result<Handled<Answer>>): Result<Handled<Answer>> {
    if (handled.ok) this.save(game, handled.value);
    return handled;
  }

  /** Makes, stores and tells of a change that no seat has asked for. */
  amend(game: Game, work: (change: Change) => void): void {
    this.tell(game, this.save(game, game.amend(work)).change);
  }

  replay(round?: number): Result<Replay> {
    return this.withGame(({ state }) => {
      let rows = 0;
      const found =
        this.replays.check() ??
        findReplay(
          state,
          (from, to) => {
            rows = to - from;
            return this.database.entries(from, to);
          },
          round,
        );
      if (found.ok) this.replays.spend(Math.max(found.value.steps.length, rows));
      return found;
    });
  }

  /** The alarm has rung: acts on the clocks that have run out, or finds that the game has expired. */
  async ring(): Promise<"kept" | "expired"> {
    this.alarm.hasRung();
    this.awake ??= this.wake();
    if (!this.awake) return "expired";
    const { id, attempt } = this.awake.state;
    // An attempt lasts as long as its room.
    const isDue = this.expiry <= Date.now();
    if (isDue && !(attempt && (await this.room.isHeld(id, attempt)))) return "expired";
    this.withGame((game) => ok(this.tell(game, this.save(game, game.tick()).change)));
    return "kept";
  }

  erase(): Promise<void> {
    this.awake = undefined;
    // The alarm goes with the rest.
    this.alarm.hasRung();
    return this.ctx.storage.deleteAll();
  }

  private get expiry(): number {
    return Math.ceil(this.database.changedAt + this.keepMs);
  }

  /** An attempt that has outlived its own time asks after its room each time that passes again. */
  private nextDue({ nextDeadline, state }: Game): number {
    const overdueMs = state.attempt ? Date.now() - this.expiry : -1;
    const expiry =
      overdueMs < 0
        ? this.expiry
        : Math.ceil(this.expiry + this.keepMs * (Math.floor(overdueMs / this.keepMs) + 1));
    return Math.min(nextDeadline ?? expiry, expiry);
  }

  private noteDelivery(): void {
    this.withGame((game) => {
      if (game.state.report) this.amend(game, (change) => change.enter({ type: "delivered" }));
      return ok(this.alarm.ringAt(this.nextDue(game)));
    });
  }

  private save<Answer>({ state }: Game, handled: Handled<Answer>): Handled<Answer> {
    if (handled.change) this.database.append(handled.change.entries, state);
    return handled;
  }

  private wake(): Game | undefined {
    const stored = this.database.load();
    if (!stored) return undefined;
    const game = this.gameFrom(stored.state);
    const restored = game.restore(stored.changes);
    // Storing the end of an outdated round would give an expired game a new life.
    if (restored.change && !game.state.attempt && this.expiry <= Date.now()) return undefined;
    this.save(game, restored);
    return game;
  }

  private gameFrom(state: GameState): Game {
    const chat = allowsChat(this.vars);
    return new Game(definitionOf(state.rules), state, {
      ...REAL_SEED_AND_TIME,
      attendance: () => this.attendance.take(),
      allowsChat: chat.ok && chat.value,
      checkSpace: () =>
        this.database.bytes < SERVER_LIMITS.gameBytes ? undefined : GAME_TOO_LARGE,
    });
  }
}
