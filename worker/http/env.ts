import type { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import type { GameObject } from "../game/game-object.ts";
import type { Vars } from "../settings.ts";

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
