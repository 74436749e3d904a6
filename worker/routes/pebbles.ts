import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import * as z from "zod";
import { gameState, pebblesAction, pebblesEvent, pebblesInit } from "../../shared/api/pebbles.ts";
import { type AppEnv, createGame, gameAt, orRefuse, tokenOf } from "../games.ts";
import { actionFor, type ClassicGame, classicGame, eventFor, requestFor } from "../pebbles-form.ts";
import { body, json, NEEDS_TOKEN, params, refusals } from "./describe.ts";

const started = z.object({ id: z.string(), token: z.string(), url: z.string(), state: gameState });

async function readClassic(c: Context<AppEnv>, id: string): Promise<ClassicGame> {
  return orRefuse(classicGame(orRefuse(await gameAt(c, id).read(tokenOf(c)))));
}

export function addPebblesRoutes(app: OpenAPIHono<AppEnv>): void {
  app.openapi(
    createRoute({
      method: "post",
      path: "/api/pebbles",
      summary: "Pebbles, classic form: init",
      request: { body: body(pebblesInit) },
      responses: {
        201: json(started, "The state, after any opening by the Program."),
        ...refusals,
      },
    }),
    async (c) => {
      const game = await createGame(c, requestFor(c.req.valid("json")));
      const { id, token, url } = game;
      return c.json({ id, token, url, state: orRefuse(classicGame(game)).state }, 201);
    },
  );

  app.openapi(
    createRoute({
      method: "post",
      path: "/api/pebbles/{id}",
      summary: "Pebbles, classic form: handle",
      security: NEEDS_TOKEN,
      request: { params, body: body(pebblesAction) },
      responses: { 200: json(pebblesEvent, "The Program's move, or the winner."), ...refusals },
    }),
    async (c) => {
      const id = c.req.param("id");
      const { user } = await readClassic(c, id);
      const reply = orRefuse(
        await gameAt(c, id).act(tokenOf(c), { action: actionFor(c.req.valid("json")) }),
      );
      return c.json(eventFor(reply, user), 200);
    },
  );

  app.openapi(
    createRoute({
      method: "get",
      path: "/api/pebbles/{id}",
      summary: "Pebbles, classic form: state",
      request: { params },
      responses: { 200: json(gameState, "The state."), ...refusals },
    }),
    async (c) => c.json((await readClassic(c, c.req.param("id"))).state, 200),
  );
}
