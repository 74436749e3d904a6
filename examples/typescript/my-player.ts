// npx tsx my-player.ts
import {
  BotPlayer,
  HeapGame,
  type HeapPlayer,
  type HeapView,
  MIN_TAKE,
  randomHeapBot,
  randomStream,
  STICKS,
  type Take,
} from "parlour";

/** Cautious until the end is in sight: then it leaves the opponent the last stick. */
class Finisher implements HeapPlayer {
  readonly name = "Finisher";

  choose({ remaining, maxTake }: HeapView): Take {
    const allButOne = remaining - 1;
    const canFinish = allButOne >= MIN_TAKE && allButOne <= maxTake;
    return { type: "take", count: canFinish ? allButOne : MIN_TAKE };
  }
}

const ROUNDS = 1000;
const mine = new Finisher();
const rival = new BotPlayer(randomHeapBot, randomStream("lesson", "rival"));

let wins = 0;
let forfeits = 0;
for (let round = 0; round < ROUNDS; round++) {
  const rules = { count: 21, maxTake: 3, first: round % 2 };
  const result = await new HeapGame(STICKS, rules, [mine, rival], "lesson").run();
  if (result.type === "over" && result.winners.includes(0)) wins++;
  if (result.type === "over" && result.reason === "forfeited") forfeits++;
}
console.log(`${mine.name} beat ${rival.name} in ${wins} of ${ROUNDS} rounds.`);
if (forfeits > 0) console.log(`It forfeited ${forfeits}, by a move that the game refused.`);
