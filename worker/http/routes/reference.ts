import * as z from "zod";
import { anyOptionsRequest, serverMessage } from "#shared/api/replies.ts";
import { clientMessage } from "#shared/api/requests.ts";
import { roomMessage } from "#shared/api/room-replies.ts";
import { roomHello } from "#shared/api/room-requests.ts";
import { sizeOf } from "#shared/dungeon/grid.ts";
import { bundledMaps } from "#shared/dungeon/map/bundled.ts";
import type { App } from "../call-game.ts";
import { addGet, describe } from "../route.ts";

const mapList = z.array(
  z.object({ id: z.string(), name: z.string(), width: z.int(), height: z.int(), win: z.int() }),
);

/** The routes that describe the site and touch no game. */
export function addReferenceRoutes(app: App, document: string): void {
  addGet(
    app,
    {
      path: "/api/maps",
      summary: "List the bundled maps, smallest first",
      reply: { schema: mapList, description: "The maps." },
    },
    () =>
      Array.from(bundledMaps, ([id, { name, rows, win }]) => ({ id, name, ...sizeOf(rows), win })),
  );

  addGet(
    app,
    {
      path: "/api/openapi.json",
      summary: "Get this document",
      reply: { schema: z.looseObject({}), description: "An OpenAPI 3.1 document." },
    },
    () => document,
  );

  const registry = app.openAPIRegistry;
  for (const token of ["seatToken", "roomToken"]) {
    registry.registerComponent("securitySchemes", token, { type: "http", scheme: "bearer" });
  }
  registry.register("OptionsRequest", anyOptionsRequest);
  registry.register("ClientMessage", clientMessage);
  registry.register("ServerMessage", serverMessage);
  registry.register("RoomHello", roomHello);
  registry.register("RoomMessage", roomMessage);
  const page = { path: "/g/{id}", summary: "The page that friends open" };
  const roomPage = { path: "/r/{id}", summary: "A room's page" };
  for (const each of [page, roomPage])
    describe(app, "get", each, { 200: { description: "HTML." } });
}
