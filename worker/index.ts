import document from "virtual:openapi";
import { makeApp } from "./http/app.ts";

export { GameObject } from "./game/game-object.ts";
export default makeApp(document);
