import { lastWins, most, remaining, take } from "./parlour.mjs";

class Thinker {
  choose(left, limit, isPebbles) {
    const toLeave = isPebbles ? 0 : 1;
    const spare = (left - toLeave) % (limit + 1);
    return spare > 0 ? spare : 1;
  }
}

// Write the class Greedy here.

const team = [new Thinker()];

// This game needs no change, whoever plays.
while (true) {
  for (const player of team) {
    const count = player.choose(remaining(), most(), lastWins());
    take(count);
  }
}
