// parlour play dungeon --exec "npx tsx dungeon-bot.ts"
import {
  type DungeonAction,
  type DungeonView,
  EXIT,
  GOLD,
  recall,
  stepTowards,
  UNSEEN,
} from "parlour";
import { runDungeonBot } from "parlour/bot";

function choose({ memory, position, gold, goal }: DungeonView): DungeonAction {
  if (recall(memory, position) === GOLD) return { type: "pickup" };
  // Whichever is nearer: the thing that it needs, or somewhere that it has not seen.
  const direction = stepTowards(memory, position, [gold < goal ? GOLD : EXIT, UNSEEN]);
  return { type: "move", direction: direction ?? "N" };
}

await runDungeonBot(choose);
