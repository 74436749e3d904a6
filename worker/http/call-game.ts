import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { Result } from "#shared/game/result.ts";
import { callObject } from "../call-object.ts";
import type { GameObject } from "../game/game-object.ts";
import { NO_SUCH_GAME } from "../refusals.ts";
import { orRefuse, refusalError } from "../responses.ts";
import type { RoomEnv } from "../room/outbox.ts";
import type { RoomObject } from "../room/room-object.ts";

export const ID_BYTES = 10;
/** That of a game or a room. One of another form is not worth waking an object for. */
export const ID = new RegExp(`^[0-9a-f]{${ID_BYTES * 2}}$`);

type Stub = DurableObjectStub<GameObject>;

interface Options {
  /** Left out, the one in the route's path. */
  id?: string;
  isSafeToRepeat?: boolean;
}

/** Calls a game's object. */
export async function callGame<Answer>(
  c: Call,
  call: (game: Stub) => Answer,
  { id = c.req.param("id") ?? "", isSafeToRepeat = true }: Options = {},
): Promise<Awaited<Answer>> {
  if (!ID.test(id)) throw refusalError(NO_SUCH_GAME.error);
  return await callObject(c.env.GAMES, id, call, isSafeToRepeat);
}

/** Calls a game, and throws its refusal. */
export async function askGame<Value>(
  c: Call,
  call: (game: Stub) => Promise<Result<Value>>,
  options?: Options,
): Promise<Value> {
  return orRefuse(await callGame(c, call, options));
}

/** What wrangler.toml gives the Worker. */
interface AppEnv {
  Bindings: RoomEnv & {
    ROOMS: DurableObjectNamespace<RoomObject>;
    NEW_GAMES: RateLimit;
    NEW_ROOMS: RateLimit;
    NEW_ATTEMPTS: RateLimit;
    CODE_TRIES: RateLimit;
    SITE: Fetcher;
  };
}

export type App = OpenAPIHono<AppEnv>;

/** One request to it. */
export type Call = Context<AppEnv>;
