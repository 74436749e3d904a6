import * as z from "zod";
import { gameState, pebblesAction, pebblesEvent, pebblesInit } from "#shared/api/pebbles.ts";
import { fromJson } from "../../json.ts";
import { orRefuse } from "../../responses.ts";
import { type App, askGame, type Call } from "../call-game.ts";
import { actionFor, type ClassicGame, classicGame, eventFor, requestFor } from "../pebbles-form.ts";
import { addGet, addPost, tokenOf } from "../route.ts";
import { createGame } from "../seating.ts";

const started = z.object({ id: z.string(), token: z.string(), url: z.string(), state: gameState });

async function readClassic(c: Call): Promise<ClassicGame> {
  return orRefuse(classicGame(await askGame(c, (game) => game.read(tokenOf(c)))));
}

export function addPebblesRoutes(app: App): void {
  addPost(
    app,
    {
      path: "/api/pebbles",
      summary: "Pebbles, classic form: init",
      body: pebblesInit,
      reply: {
        status: 201,
        schema: started,
        description: "The state, after any opening by the Program.",
      },
    },
    async (c, init) => {
      const game = await createGame(c, requestFor(init));
      const { id, token, url } = game;
      return { id, token, url, state: orRefuse(classicGame(game)).state };
    },
  );

  addPost(
    app,
    {
      path: "/api/pebbles/{id}",
      summary: "Pebbles, classic form: handle",
      token: "needed",
      body: pebblesAction,
      reply: { schema: pebblesEvent, description: "The Program's move, or the winner." },
    },
    async (c, message) => {
      const { user } = await readClassic(c);
      const request = { action: actionFor(message) };
      const once = { isSafeToRepeat: false };
      const reply = await askGame(c, (game) => game.act(tokenOf(c), request), once);
      return eventFor(fromJson(reply), user);
    },
  );

  addGet(
    app,
    {
      path: "/api/pebbles/{id}",
      summary: "Pebbles, classic form: state",
      reply: { schema: gameState, description: "The state." },
    },
    async (c) => (await readClassic(c)).state,
  );
}
