import * as z from "zod";
import { actReply, codeReply, gameReply, replayReply, seatedReply } from "#shared/api/replies.ts";
import { actRequest, createRequest, joinRequest } from "#shared/api/requests.ts";
import { type App, askGame, callGame } from "../call-game.ts";
import { addGet, addPost, describe, REFUSALS, tokenOf } from "../route.ts";
import { createGame, joinGame } from "../seating.ts";

function queryNumber(least: number): z.ZodOptional<z.ZodCoercedNumber> {
  const error = `Give a whole number, ${least} or more.`;
  return z.coerce.number(error).int(error).min(least, error).optional();
}

export function addGameRoutes(app: App): void {
  addPost(
    app,
    {
      path: "/api/games",
      summary: "Start a game, and take its first human seat",
      body: createRequest,
      reply: {
        status: 201,
        schema: seatedReply,
        description: "The game, the seat's token and the link.",
      },
    },
    createGame,
  );

  addGet(
    app,
    {
      path: "/api/games/{id}",
      summary: "See a game as the token's seat does, or without one as a spectator",
      token: "optional",
      query: z.object({
        since: queryNumber(0),
        here: z
          .string()
          .optional()
          .meta({ description: "With since: the seats believed here, as 0,2." }),
      }),
      reply: { schema: gameReply, description: "The game." },
      noContent: "The game is still at the version `since`, and `here` is right.",
    },
    (c, known) => askGame(c, (game) => game.read(tokenOf(c), known)),
  );

  addPost(
    app,
    {
      path: "/api/games/{id}/join",
      summary: "Take a free seat, or the one that a code was made for",
      body: joinRequest,
      reply: { schema: seatedReply, description: "The game and the seat's token." },
    },
    joinGame,
  );

  addPost(
    app,
    {
      path: "/api/games/{id}/actions",
      summary: "Take an action, or a run of them",
      token: "needed",
      body: actRequest,
      reply: { schema: actReply, description: "What followed, the bots' replies included." },
    },
    (c, request) =>
      askGame(c, (game) => game.act(tokenOf(c), request), {
        isSafeToRepeat: request.id !== undefined,
      }),
  );

  addPost(
    app,
    {
      path: "/api/games/{id}/code",
      summary: "Make a one-time code that moves this seat to another device",
      token: "needed",
      body: z.object({}, "Send no body, or {}."),
      reply: { schema: codeReply, description: "The code. It voids any before it." },
    },
    (c) => askGame(c, (game) => game.issueCode(tokenOf(c))),
  );

  const socket = {
    path: "/api/games/{id}/socket",
    summary: "Act and hear of changes over a WebSocket",
  };
  const opened = {
    description: "Send ClientMessage, beginning with hello; receive ServerMessage.",
  };
  app.get(describe(app, "get", socket, { 101: opened, ...REFUSALS }), (c) =>
    callGame(c, (game) => game.fetch(c.req.raw)),
  );

  addGet(
    app,
    {
      path: "/api/games/{id}/replay",
      summary: "Get a finished round, whole: the latest, or the one named",
      query: z.object({ round: queryNumber(1) }),
      reply: { schema: replayReply, description: "The round's set-up, seed and steps." },
    },
    (c, query) => askGame(c, (game) => game.replay(query?.round)),
  );
}
