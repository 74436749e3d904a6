// This comes first. It adds a method to zod, which only the schemas that are made after it get.
import { OpenAPIHono } from "@hono/zod-openapi";
import { cors } from "hono/cors";
import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import { quote } from "#shared/text.ts";
import { refusalForCrash } from "../refusals.ts";
import { errorResponse } from "../responses.ts";
import type { App } from "./call-game.ts";
import { refuseUnread } from "./route.ts";
import { addChallengeRoutes } from "./routes/challenges.ts";
import { addGameRoutes } from "./routes/games.ts";
import { addHealthRoute } from "./routes/health.ts";
import { addPageRoutes } from "./routes/pages.ts";
import { addPebblesRoutes } from "./routes/pebbles.ts";
import { addReferenceRoutes } from "./routes/reference.ts";
import { addRoomRoutes } from "./routes/rooms.ts";

/** `document` is what `describeApi` gave when the Worker was built. */
export function makeApp(document: string): App {
  const app: App = new OpenAPIHono();

  // A browser that remembers the answer does not ask before every move.
  app.options("/api/*", cors({ allowMethods: ["GET", "POST"], maxAge: 24 * 60 * 60 }));

  addGameRoutes(app);
  addRoomRoutes(app);
  addChallengeRoutes(app);
  addPebblesRoutes(app);
  addHealthRoute(app);
  addReferenceRoutes(app, document);
  addPageRoutes(app);

  app.notFound((c) =>
    refuseUnread(c, {
      code: "no_such_route",
      message: `There is no route ${c.req.method} ${quote(c.req.path)}. /api/openapi.json lists them all.`,
    }),
  );

  app.onError((error, c) =>
    error instanceof HTTPException
      ? error.getResponse()
      : errorResponse(refusalForCrash(`${c.req.method} ${routePath(c)}`, error)),
  );
  return app;
}

/** @public The OpenAPI document, for scripts/bundle-openapi.ts. */
export function describeApi(): string {
  const info = { title: "Parlour", version: "1" };
  return JSON.stringify(makeApp("").getOpenAPI31Document({ openapi: "3.1.0", info }));
}
