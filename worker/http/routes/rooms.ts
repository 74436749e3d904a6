import * as z from "zod";
import { codeReply } from "#shared/api/replies.ts";
import { enteredRoom } from "#shared/api/room-replies.ts";
import { newRoomRequest, ownerAction, roomJoinRequest } from "#shared/api/room-requests.ts";
import { fields, parse } from "#shared/game/parse.ts";
import { type RoomDoor, roomDoor, roomView } from "#shared/room/view.ts";
import { orRefuse, respond } from "../../responses.ts";
import type { App } from "../call-game.ts";
import { askRoom, callRoom } from "../call-room.ts";
import { createRoom, findRoom, joinRoom, renewCode } from "../entering.ts";
import { addGet, addPost, describe, NO_BODY, queryNumber, REFUSALS, tokenOf } from "../route.ts";

const memberInPath = z.object({ member: queryNumber(0).unwrap() });

export function addRoomRoutes(app: App): void {
  addPost(
    app,
    {
      path: "/api/rooms",
      summary: "Make a room and own it: a class, or with a run a room of friends",
      body: newRoomRequest,
      reply: {
        status: 201,
        schema: enteredRoom,
        description: "The room, the owner's token and the link.",
      },
    },
    createRoom,
  );

  addGet(
    app,
    {
      path: "/api/codes/{code}",
      summary: "Find the room that a short code names",
      reply: { schema: z.object({ id: z.string() }), description: "The room's id." },
    },
    findRoom,
  );

  addGet(
    app,
    {
      path: "/api/rooms/{id}",
      summary: "See a room as the token may, or without one only its title",
      token: "roomOptional",
      query: z.object({ since: queryNumber(0) }),
      reply: { schema: z.union([roomView, roomDoor]), description: "The room." },
      noContent: "The room is still at the version `since`.",
    },
    (c, query) => {
      const token = tokenOf(c);
      return token
        ? askRoom(c, (room) => room.read(token, query?.since))
        : askRoom<RoomDoor>(c, (room) => room.door());
    },
  );

  addPost(
    app,
    {
      path: "/api/rooms/{id}/join",
      summary: "Become a member, or take back the place that a code was made for",
      body: roomJoinRequest,
      reply: { schema: enteredRoom, description: "The room and the member's token." },
    },
    joinRoom,
  );

  addPost(
    app,
    {
      path: "/api/rooms/{id}/actions",
      summary: "As the owner: change the room, rename or remove a member, or close a challenge",
      token: "room",
      body: fields({ action: ownerAction }),
      reply: { schema: roomView, description: "The room after it." },
    },
    (c, { action }) => askRoom(c, (room) => room.act(tokenOf(c), action)),
  );

  addPost(
    app,
    {
      path: "/api/rooms/{id}/code",
      summary: "As the owner: make a new short code for the room",
      token: "room",
      body: NO_BODY,
      reply: {
        schema: codeReply.extend({ code: z.string() }),
        description: "The code. It voids any before it.",
      },
    },
    (c) => renewCode(c, tokenOf(c), c.req.param("id") ?? ""),
  );

  addPost(
    app,
    {
      path: "/api/rooms/{id}/members/{member}/code",
      summary: "As the owner: make a one-time code that gives a member their place back",
      token: "room",
      body: NO_BODY,
      reply: { schema: codeReply, description: "The code. It voids their earlier ones." },
    },
    (c) => {
      const { member } = orRefuse(parse(memberInPath, c.req.param()));
      return askRoom(c, (room) => room.issueCode(tokenOf(c), member));
    },
  );

  addPost(
    app,
    {
      path: "/api/rooms/{id}/delete",
      summary: "As the owner: delete the room, its code and all its attempts",
      token: "room",
      body: NO_BODY,
      reply: { schema: z.object({}), description: "The room is gone, and its attempts follow." },
    },
    async (c) => {
      await askRoom(c, (room) => room.destroy(tokenOf(c)));
      return {};
    },
  );

  const csv = {
    path: "/api/rooms/{id}/results.csv",
    summary: "As the owner: get a row for each member, with columns for each challenge",
    token: "room",
  } as const;
  const file = { description: "UTF-8.", content: { "text/csv": { schema: z.string() } } };
  app.get(describe(app, "get", csv, { 200: file, ...REFUSALS }), async (c) => {
    const { fileName, text } = await askRoom(c, (room) => room.csv(tokenOf(c)));
    const response = respond(text, 200);
    response.headers.set("Content-Type", "text/csv; charset=utf-8");
    response.headers.set("Content-Disposition", `attachment; filename="${fileName}"`);
    return response;
  });

  const socket = {
    path: "/api/rooms/{id}/socket",
    summary: "Hear of a room's changes over a WebSocket",
  };
  const opened = { description: "Send RoomHello; receive RoomMessage." };
  app.get(describe(app, "get", socket, { 101: opened, ...REFUSALS }), (c) =>
    callRoom(c, (room) => room.fetch(c.req.raw)),
  );
}
