import { REAL_SEED_AND_TIME } from "#shared/api/secret.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { type NewRoom, openRoom, windUp } from "#shared/room/state/lifetime.ts";
import { type News, Room, type RoomWorld } from "#shared/room/state/room.ts";
import { Alarm } from "../alarm.ts";
import { NO_SUCH_ROOM } from "../refusals.ts";
import { keepMs } from "../settings.ts";
import { RoomDatabase } from "./database.ts";
import { type RoomEnv, sendOrders } from "./outbox.ts";

/** Keeps a room from its creation to its end, with memory never ahead of storage. */
export class RoomStore {
  private readonly alarm: Alarm;
  private readonly database: RoomDatabase;
  private readonly world: RoomWorld;
  private awake: Room | undefined;
  private hasPosted = false;
  private isRinging = false;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: RoomEnv,
    private readonly listeners: { news(): News; dismiss(): void },
  ) {
    this.alarm = new Alarm(ctx);
    this.database = new RoomDatabase(ctx.storage.sql, () => {
      this.hasPosted = true;
    });
    const kept = keepMs(env);
    this.world = {
      ...REAL_SEED_AND_TIME,
      storage: this.database,
      keepMs: kept.ok ? kept.value : Number.POSITIVE_INFINITY,
      news: () => listeners.news(),
    };
  }

  /** Does nothing the second time, so that the call may be retried. */
  create(request: NewRoom): void {
    if (this.withRoom(ok).ok) return;
    this.atomically(() => {
      this.database.create();
      this.awake = openRoom(request, this.world);
    });
  }

  withRoom<Value>(work: (room: Room) => Result<Value>): Result<Value> {
    return this.atomically(() => {
      const room = this.wake();
      return room ? work(room) : NO_SUCH_ROOM;
    });
  }

  /** Within `withRoom`. The room is gone at once, and its games follow. */
  destroy(room: Room): void {
    windUp(room);
    this.database.destroy();
    this.awake = undefined;
    // Even with no order to send, it is the alarm that frees the storage.
    this.hasPosted = true;
    this.listeners.dismiss();
  }

  answerAlarm(call?: AlarmInvocationInfo): Promise<void> {
    return this.alarm.answer(call, "room alarm", () => this.ring());
  }

  /** Ends a room that has expired, and sends the orders that are waiting. */
  private async ring(): Promise<void> {
    this.alarm.hasRung();
    this.isRinging = true;
    try {
      const { expiry = Number.POSITIVE_INFINITY } = this.wake() ?? {};
      if (expiry <= Date.now()) this.withRoom((room) => ok(this.destroy(room)));
      this.alarm.ringBy(await sendOrders(this.database, this.env));
    } finally {
      this.isRinging = false;
    }
    if (this.withRoom(ok).ok || this.database.nextBatch()) return;
    // The alarm goes with the rest.
    this.alarm.hasRung();
    await this.ctx.storage.deleteAll();
  }

  private wake(): Room | undefined {
    const stored = this.awake ? undefined : this.database.load();
    if (!stored) return this.awake;
    // Their alarm may have been lost to a failure.
    this.hasPosted ||= !this.isRinging && this.database.nextBatch() !== undefined;
    this.awake = new Room(stored, this.world);
    return this.awake;
  }

  private atomically<Value>(work: () => Value): Value {
    try {
      const value = this.ctx.storage.transactionSync(work);
      if (this.hasPosted) this.alarm.ringBy(Date.now());
      // An alarm that is cut short rings again, unless a later one has taken its place.
      else if (this.awake && !this.isRinging) this.alarm.ringBy(this.awake.expiry);
      return value;
    } catch (crash) {
      // Memory may now be ahead of storage, so the next request starts from what is stored.
      this.awake = undefined;
      throw crash;
    } finally {
      this.hasPosted = false;
    }
  }
}
