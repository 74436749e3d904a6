import { lastWins, most, remaining, take } from "./parlour.mjs";

while (true) {
  const toLeave = lastWins() ? 0 : 1;
  // This is the winning take, but only near the end.
  const spare = remaining() - toLeave;
  if (spare >= 1 && spare <= most()) {
    take(spare);
  } else {
    take(1);
  }
}
