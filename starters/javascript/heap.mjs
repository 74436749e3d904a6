// A bot for Sticks and Pebbles.
import { lastWins, most, remaining, take } from "./parlour.mjs";

// The program ends by itself when the round does.
while (true) {
  // Whatever the other player takes, we can bring the pair's total to most() + 1.
  const toLeave = lastWins() ? 0 : 1;
  const spare = (remaining() - toLeave) % (most() + 1);
  if (spare > 0) {
    take(spare);
  } else {
    console.log("No winning move from", remaining());
    take(1);
  }
}
