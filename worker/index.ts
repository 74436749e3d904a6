import document from "virtual:openapi";
import { makeApp } from "./http/app.ts";

export { GameObject } from "./game/game-object.ts";
export { CodeObject } from "./room/code-object.ts";
export { RoomObject } from "./room/room-object.ts";
export default makeApp(document);
