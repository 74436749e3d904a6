import { move } from "./parlour.mjs";

console.log("Hello, dungeon!");

// Take a step on the next line.
