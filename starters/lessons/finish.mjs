import { lastWins, most, remaining, take } from "./parlour.mjs";

while (true) {
  let count = 1;
  // If one take would win, change count to it.

  take(count);
}
