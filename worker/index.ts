// It adds a method to zod, which only the schemas that are made after it get.
import "@hono/zod-openapi";

export { GameObject } from "./game/game-object.ts";
export { app as default } from "./http/app.ts";
