import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import * as z from "zod";
import { anyOptionsRequest, serverMessage } from "../../shared/api/replies.ts";
import { clientMessage } from "../../shared/api/requests.ts";
import { bundledMaps } from "../../shared/dungeon/bundled.ts";
import { sizeOf } from "../../shared/dungeon/grid.ts";
import type { AppEnv } from "../games.ts";
import { json, params } from "./describe.ts";

const mapList = z.array(
  z.object({ id: z.string(), name: z.string(), width: z.int(), height: z.int(), win: z.int() }),
);

/** The routes that describe the site and touch no game. */
export function addReferenceRoutes(app: OpenAPIHono<AppEnv>): void {
  app.openapi(
    createRoute({
      method: "get",
      path: "/api/maps",
      summary: "List the bundled maps, smallest first",
      responses: { 200: json(mapList, "The maps.") },
    }),
    (c) =>
      c.json(
        Array.from(bundledMaps, ([id, map]) => ({
          id,
          name: map.name,
          ...sizeOf(map.rows),
          win: map.win,
        })),
        200,
      ),
  );

  app.openapi(
    createRoute({
      method: "get",
      path: "/api/openapi.json",
      summary: "Get this document",
      responses: { 200: { description: "An OpenAPI 3.1 document." } },
    }),
    (c) =>
      c.json(
        app.getOpenAPI31Document({ openapi: "3.1.0", info: { title: "Parlour", version: "1" } }),
      ),
  );

  const registry = app.openAPIRegistry;
  registry.registerComponent("securitySchemes", "seatToken", { type: "http", scheme: "bearer" });
  registry.register("OptionsRequest", anyOptionsRequest);
  registry.register("ClientMessage", clientMessage);
  registry.register("ServerMessage", serverMessage);
  registry.registerPath({
    method: "get",
    path: "/g/{id}",
    summary: "The page that friends open",
    request: { params },
    responses: { 200: { description: "HTML." } },
  });
}
