import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import { createMiddleware } from "hono/factory";
import { malformed } from "../shared/game/parse.ts";
import { LIMITS } from "../shared/limits.ts";
import { quote } from "../shared/text.ts";
import { type AppEnv, orRefuse, RefusalError } from "./games.ts";
import { readJson } from "./read-json.ts";
import { errorResponse, refusalForCrash, TOO_LARGE } from "./refusals.ts";
import { addGameRoutes } from "./routes/games.ts";
import { addPageRoutes } from "./routes/pages.ts";
import { addPebblesRoutes } from "./routes/pebbles.ts";
import { addReferenceRoutes } from "./routes/reference.ts";

/** Reads every body as JSON, so that `curl -d` works, and no body as `{}`. */
const assumeJson = createMiddleware(async (c, next) => {
  const headers = new Headers(c.req.raw.headers);
  headers.set("Content-Type", "application/json");
  const body = (await c.req.raw.text()).trim() || "{}";
  orRefuse(readJson(body));
  c.req.raw = new Request(c.req.url, { method: c.req.method, headers, body });
  await next();
});

/** Clients count deadlines down by this. Cloudflare would add it, but a local workerd does not. */
const tellTheTime = createMiddleware(async (c, next) => {
  await next();
  if (!c.res.webSocket) c.header("Date", new Date().toUTCString());
});

const MOST_DISCARDED_BYTES = 8 * LIMITS.messageBytes;

/** An unread body can reset the connection before the refusal arrives, so a modest one is discarded. */
async function refuseBody(c: Context): Promise<Response> {
  if (Number(c.req.header("Content-Length")) <= MOST_DISCARDED_BYTES) {
    await c.req.raw.body?.pipeTo(new WritableStream());
  }
  return errorResponse(TOO_LARGE.error);
}

export const app = new OpenAPIHono<AppEnv>({
  defaultHook: (checked) =>
    checked.success ? undefined : errorResponse(malformed(checked.error).error),
});

// Any origin may call: a seat is proved by a header that no browser adds by itself.
app.use("/api/*", cors({ exposeHeaders: ["Date", "Retry-After"] }));
app.use("/api/*", tellTheTime);
app.post("/api/*", bodyLimit({ maxSize: LIMITS.messageBytes, onError: refuseBody }), assumeJson);

addGameRoutes(app);
addPebblesRoutes(app);
addReferenceRoutes(app);
addPageRoutes(app);

app.notFound((c) =>
  errorResponse({
    code: "no_such_route",
    message: `There is no route ${c.req.method} ${quote(c.req.path)}. /api/openapi.json lists them all.`,
  }),
);

app.onError((error) => {
  if (error instanceof RefusalError) return errorResponse(error.refusal);
  return errorResponse(refusalForCrash(error));
});
