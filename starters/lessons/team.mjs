import { lastWins, most, remaining, take } from "./parlour.mjs";

class Thinker {
  choose(left, limit, isPebbles) {
    const toLeave = isPebbles ? 0 : 1;
    const spare = (left - toLeave) % (limit + 1);
    return spare > 0 ? spare : 1;
  }
}

// Write the class Greedy here, and add one to the team.

const team = [new Thinker()];

// This is the game. It needs no change, whoever is in the team.
while (true) {
  for (const player of team) {
    const count = player.choose(remaining(), most(), lastWins());
    take(count);
  }
}
