import * as z from "zod";
import { seatedReply } from "#shared/api/replies.ts";
import { challengeRequest, handInRequest, scoreRequest } from "#shared/api/room-requests.ts";
import { newSecret } from "#shared/api/secret.ts";
import { ghostRace, handInPage } from "#shared/room/view.ts";
import { openAttempt } from "../attempts.ts";
import type { App, Call } from "../call-game.ts";
import { askRoom } from "../call-room.ts";
import { addGet, addPost, NO_BODY, queryNumber, tokenOf } from "../route.ts";

const CHALLENGE = "/api/rooms/{id}/challenges/{challenge}";

const challengeOf = (c: Call): string => c.req.param("challenge") ?? "";

export function addChallengeRoutes(app: App): void {
  addPost(
    app,
    {
      path: "/api/rooms/{id}/challenges",
      summary: "As the owner: set a challenge",
      token: "room",
      body: challengeRequest,
      reply: { status: 201, schema: z.object({ id: z.string() }), description: "Its id." },
    },
    // With an id it is safe for the Worker to try again.
    (c, { id = newSecret(), ...request }) =>
      askRoom(c, (room) => room.setChallenge(tokenOf(c), { ...request, id })),
  );

  addPost(
    app,
    {
      path: `${CHALLENGE}/attempts`,
      summary: "As a member: begin an attempt, or get an unfinished one back",
      token: "room",
      body: NO_BODY,
      reply: { schema: seatedReply, description: "The game, the seat's token and the link." },
    },
    openAttempt,
  );

  addGet(
    app,
    {
      path: `${CHALLENGE}/ghosts`,
      summary: "Get a dungeon's map, with the route of each result",
      token: "room",
      reply: { schema: ghostRace, description: "The race." },
    },
    (c) => askRoom(c, (room) => room.ghosts(tokenOf(c), challengeOf(c))),
  );

  addPost(
    app,
    {
      path: `${CHALLENGE}/hand-ins`,
      summary: "As a member: hand in code for a lesson, or a bot",
      token: "room",
      body: handInRequest,
      reply: { schema: z.object({ at: z.number() }), description: "When it was handed in." },
    },
    (c, request) => askRoom(c, (room) => room.handIn(tokenOf(c), challengeOf(c), request)),
  );

  addGet(
    app,
    {
      path: `${CHALLENGE}/hand-ins`,
      summary: "Read what was handed in: everyone's as the owner, and as a member your own",
      token: "room",
      query: z.object({
        from: queryNumber(0).meta({ description: "The lowest member's id to give." }),
        to: queryNumber(0).meta({ description: "The highest." }),
      }),
      reply: { schema: handInPage, description: "A page of them." },
    },
    (c, range = {}) => askRoom(c, (room) => room.handIns(tokenOf(c), challengeOf(c), range)),
  );

  addPost(
    app,
    {
      path: `${CHALLENGE}/scores`,
      summary: "As the owner: say how a member's bot did in your browser",
      token: "room",
      body: scoreRequest,
      reply: { schema: z.object({}), description: "It is stored, and scores of another seed go." },
    },
    async (c, request) => {
      await askRoom(c, (room) => room.score(tokenOf(c), challengeOf(c), request));
      return {};
    },
  );
}
