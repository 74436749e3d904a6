import { most, remaining, take } from "./parlour.mjs";

console.log("The heap has", remaining());
console.log("I may take up to", most());

// Take some, and go on until the round is over.
