import { createRoute, type OpenAPIHono } from "@hono/zod-openapi";
import * as z from "zod";
import {
  actReply,
  codeReply,
  gameReply,
  replayReply,
  seatedReply,
} from "../../shared/api/replies.ts";
import { actRequest, createRequest, joinRequest } from "../../shared/api/requests.ts";
import { newSecret } from "../../shared/api/secret.ts";
import { type AppEnv, createGame, gameAt, orRefuse, seated, tokenOf } from "../games.ts";
import { tokenForJoin } from "../tokens.ts";
import { body, json, NEEDS_TOKEN, params, refusals, TAKES_TOKEN } from "./describe.ts";

function queryNumber(least: number): z.ZodOptional<z.ZodCoercedNumber> {
  const error = `Give a whole number, ${least} or more.`;
  return z.coerce.number(error).int(error).min(least, error).optional();
}

export function addGameRoutes(app: OpenAPIHono<AppEnv>): void {
  app.openapi(
    createRoute({
      method: "post",
      path: "/api/games",
      summary: "Start a game, and take its first human seat",
      request: { body: body(createRequest) },
      responses: {
        201: json(seatedReply, "The game, the seat's token and the link."),
        ...refusals,
      },
    }),
    async (c) => c.json(await createGame(c, c.req.valid("json")), 201),
  );

  app.openapi(
    createRoute({
      method: "get",
      path: "/api/games/{id}",
      summary: "See a game as the token's seat does, or without one as a spectator",
      security: TAKES_TOKEN,
      request: {
        params,
        query: z.object({
          since: queryNumber(0),
          here: z
            .string()
            .optional()
            .meta({ description: "With since: the seats believed here, as 0,2." }),
        }),
      },
      responses: {
        200: json(gameReply, "The game."),
        204: { description: "The game is still at the version `since`, and `here` is right." },
        ...refusals,
      },
    }),
    async (c) => {
      const known = c.req.valid("query");
      const game = orRefuse(await gameAt(c, c.req.param("id")).read(tokenOf(c), known));
      return game ? c.json(game, 200) : c.body(null, 204);
    },
  );

  app.openapi(
    createRoute({
      method: "post",
      path: "/api/games/{id}/join",
      summary: "Take a free seat, or the one that a code was made for",
      request: { params, body: body(joinRequest) },
      responses: { 200: json(seatedReply, "The game and the seat's token."), ...refusals },
    }),
    async (c) => {
      const id = c.req.param("id");
      const { id: secret = newSecret(), ...request } = c.req.valid("json");
      const token = tokenForJoin(id, secret);
      return c.json(seated(c, orRefuse(await gameAt(c, id).join(token, request)), token), 200);
    },
  );

  app.openapi(
    createRoute({
      method: "post",
      path: "/api/games/{id}/actions",
      summary: "Take an action, or a run of them",
      security: NEEDS_TOKEN,
      request: { params, body: body(actRequest) },
      responses: { 200: json(actReply, "What followed, the bots' replies included."), ...refusals },
    }),
    async (c) =>
      c.json(
        orRefuse(await gameAt(c, c.req.param("id")).act(tokenOf(c), c.req.valid("json"))),
        200,
      ),
  );

  app.openapi(
    createRoute({
      method: "post",
      path: "/api/games/{id}/code",
      summary: "Make a one-time code that moves this seat to another device",
      security: NEEDS_TOKEN,
      request: { params },
      responses: { 200: json(codeReply, "The code. It voids any before it."), ...refusals },
    }),
    async (c) => c.json(orRefuse(await gameAt(c, c.req.param("id")).issueCode(tokenOf(c))), 200),
  );

  app.openapi(
    createRoute({
      method: "get",
      path: "/api/games/{id}/socket",
      summary: "Act and hear of changes over a WebSocket",
      request: { params },
      responses: {
        101: { description: "Send ClientMessage, beginning with hello; receive ServerMessage." },
        ...refusals,
      },
    }),
    (c) => gameAt(c, c.req.param("id")).fetch(c.req.raw),
  );

  app.openapi(
    createRoute({
      method: "get",
      path: "/api/games/{id}/replay",
      summary: "Get a finished round, whole: the latest, or the one named",
      request: { params, query: z.object({ round: queryNumber(1) }) },
      responses: { 200: json(replayReply, "The round's set-up, seed and steps."), ...refusals },
    }),
    async (c) =>
      c.json(orRefuse(await gameAt(c, c.req.param("id")).replay(c.req.valid("query").round)), 200),
  );
}
