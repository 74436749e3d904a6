import * as z from "zod";
import { actReply, codeReply, gameReply, replayReply, seatedReply } from "#shared/api/replies.ts";
import { actRequest, createRequest, joinRequest } from "#shared/api/requests.ts";
import type { Replay } from "#shared/game/replay/replay.ts";
import type { Json } from "../../json.ts";
import { orRefuse } from "../../responses.ts";
import { type App, askGame, type Call, callGame } from "../call-game.ts";
import { callRoom } from "../call-room.ts";
import { addGet, addPost, describe, NO_BODY, queryNumber, REFUSALS, tokenOf } from "../route.ts";
import { createGame, joinGame } from "../seating.ts";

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
      body: NO_BODY,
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
      token: "roomOptional",
      query: z.object({ round: queryNumber(1) }),
      reply: { schema: replayReply, description: "The round's set-up, seed and steps." },
    },
    async (c, query) => {
      const replay = await callGame(c, (game) => game.replay(query?.round));
      return !replay.ok && replay.error.code === "sealed" && (await ownsRoom(c))
        ? askGame(c, (game) => game.replay(query?.round, true))
        : orRefuse<Json<Replay>>(replay);
    },
  );
}

/** Whether the caller owns the room that the game is an attempt in. */
async function ownsRoom(c: Call): Promise<boolean> {
  const token = tokenOf(c);
  const id = token && (await askGame(c, (game) => game.read()))?.attempt?.room;
  return id ? callRoom(c, (room) => room.isOwner(token), id) : false;
}
