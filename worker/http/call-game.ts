import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { Result } from "#shared/game/result.ts";
import type { GameObject } from "../game/game-object.ts";
import { isMarked, NO_SUCH_GAME } from "../refusals.ts";
import { orRefuse, refusalError } from "../responses.ts";
import type { Vars } from "../settings.ts";

export const ID_BYTES = 10;
const GAME_ID = new RegExp(`^[0-9a-f]{${ID_BYTES * 2}}$`);

/** The longest pause before each retry. */
const BACKOFF_MS = [50, 200, 800];

type Stub = DurableObjectStub<GameObject>;

interface Options {
  /** Left out, the one in the route's path. */
  id?: string;
  isSafeToRepeat?: boolean;
}

/**
 * Calls a game's object. Where Cloudflare says that a failure may pass, and the call does no harm
 * if the first try did get through, it is tried again.
 */
export async function callGame<Answer>(
  c: Call,
  call: (game: Stub) => Answer,
  { id = c.req.param("id") ?? "", isSafeToRepeat = true }: Options = {},
): Promise<Awaited<Answer>> {
  // An id of the wrong form is not worth waking an object for.
  if (!GAME_ID.test(id)) throw refusalError(NO_SUCH_GAME.error);
  for (let tries = 0; ; tries++) {
    try {
      // A stub that has failed may stay broken, so each try takes its own.
      return await call(c.env.GAMES.getByName(id));
    } catch (crash) {
      const pause = BACKOFF_MS[tries];
      const mayPass = isMarked(crash, "retryable") && !isMarked(crash, "overloaded");
      if (!isSafeToRepeat || !mayPass || pause === undefined) throw crash;
      await scheduler.wait(pause * (0.5 + Math.random() / 2));
    }
  }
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
  Bindings: Vars & {
    GAMES: DurableObjectNamespace<GameObject>;
    NEW_GAMES: RateLimit;
    SITE: Fetcher;
  };
}

export type App = OpenAPIHono<AppEnv>;

/** One request to it. */
export type Call = Context<AppEnv>;
