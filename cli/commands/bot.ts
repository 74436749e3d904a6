import { newSecret } from "../../shared/api/secret.ts";
import { dungeonBots } from "../../shared/dungeon/house-bots.ts";
import { findBot } from "../../shared/game/find-bot.ts";
import { randomStream } from "../../shared/game/random.ts";
import { heapBots } from "../../shared/heap/bots.ts";
import { speakDungeon } from "../dungeon/bot-end.ts";
import { orExit, UsageError } from "../exit.ts";
import { speakHeap } from "../heap/bot-end.ts";

export function runHouseBot(name: string, flags: { rules?: string; seed?: string }): Promise<void> {
  const random = randomStream(flags.seed ?? newSecret(), "bot");
  const rules =
    flags.rules ?? (heapBots.has(name) && !dungeonBots.has(name) ? "sticks" : "dungeon");
  return rules === "dungeon"
    ? speakDungeon(orExit(findBot(dungeonBots, name, "the dungeon"), UsageError).choose, random)
    : speakHeap(orExit(findBot(heapBots, name, rules), UsageError).choose, random);
}
