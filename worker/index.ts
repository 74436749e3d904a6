export { app as default } from "./app.ts";
export { GameObject } from "./game-object.ts";
