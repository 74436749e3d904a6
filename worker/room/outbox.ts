import { plainCode } from "#shared/api/secret.ts";
import type { Order } from "#shared/room/state/records.ts";
import { retryTime } from "../alarm.ts";
import { callObject } from "../call-object.ts";
import type { GameObject } from "../game/game-object.ts";
import { logError } from "../refusals.ts";
import type { Vars } from "../settings.ts";
import type { CodeObject } from "./code-object.ts";
import type { RoomDatabase } from "./database.ts";

/** What a room needs of wrangler.toml. */
export interface RoomEnv extends Vars {
  GAMES: DurableObjectNamespace<GameObject>;
  CODES: DurableObjectNamespace<CodeObject>;
}

/** Cloudflare's free plan lets one alarm make 1,000 calls, and some orders take a second. */
const ORDERS_AN_ALARM = 300;

const LEAST_PAUSE_MS = 1000;

/**
 * Sends stored orders, oldest first, and forgets each batch only once it has been obeyed. Gives the
 * time to come back, if any are left.
 */
export async function sendOrders(database: RoomDatabase, env: RoomEnv): Promise<number> {
  /** A game that has missed an order gets no later one yet, or an old name might replace a new. */
  const failed = new Set<string>();
  async function send(order: Order): Promise<Order[]> {
    const target = "game" in order ? order.game : plainCode(order.code);
    if (failed.has(target)) return [order];
    try {
      await ("game" in order
        ? callObject(env.GAMES, target, (game) => game.obey(order.order))
        : callObject(env.CODES, target, (code) => code.release(order.room)));
      return [];
    } catch (crash) {
      if (failed.size === 0) logError("order", crash);
      failed.add(target);
      return [order];
    }
  }

  let [sent, done, due] = [0, 0, Number.POSITIVE_INFINITY];
  for (let batch = database.nextBatch(); batch; batch = database.nextBatch(batch.id)) {
    if (sent >= ORDERS_AN_ALARM) return done > 0 ? Date.now() : due;
    const left = (await Promise.all(batch.orders.map(send))).flat();
    sent += batch.orders.length;
    done += batch.orders.length - left.length;
    if (left.length < batch.orders.length) database.trimBatch({ ...batch, orders: left });
    if (left.length > 0) due = Math.min(due, retryTime(batch.at, LEAST_PAUSE_MS));
  }
  return due;
}
