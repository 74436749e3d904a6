import { lastWins, most, remaining, take } from "./parlour.mjs";

while (true) {
  let count = 1;
  // If one take would win the round, make count that many.

  take(count);
}
