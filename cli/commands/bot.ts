import { newSecret } from "#shared/api/secret.ts";
import { dungeonBots } from "#shared/dungeon/bots/house-bots.ts";
import { type Role, USUAL_VARIANT, VARIANTS } from "#shared/dungeon/variants.ts";
import { findBot } from "#shared/game/definition.ts";
import { randomStream } from "#shared/game/random.ts";
import { heapBots } from "#shared/heap/bots.ts";
import { listed, quote } from "#shared/text.ts";
import type { GameFlags } from "../check/bot-at-game.ts";
import { speakDungeon } from "../games/dungeon/speak.ts";
import { speakHeap } from "../games/heap/speak.ts";
import { orExit, UsageError } from "../terminal/exit.ts";
import { tell } from "../terminal/output.ts";

interface BotFlags extends GameFlags {
  rules?: string;
  role?: Role;
  seed?: string;
}

export async function runHouseBot(name: string, flags: BotFlags): Promise<void> {
  const { variant = USUAL_VARIANT, role } = flags;
  const random = randomStream(flags.seed ?? newSecret(), "bot");
  const rules = flags.rules ?? rulesOf(name);
  const hasGame = flags.exec !== undefined || flags.connect !== undefined;
  if (hasGame && (rules !== "dungeon" || VARIANTS[variant].dialect.hasNotices))
    throw new UsageError("With --exec or --connect, a bot plays the classic dungeon or the chase.");
  if (role && !VARIANTS[variant].hasVillain) tell("note: --role does nothing outside the chase.");
  if (rules !== "dungeon") {
    if (variant !== USUAL_VARIANT) tell("note: --variant does nothing at a heap.");
    return speakHeap(orExit(findBot(heapBots, name, rules), UsageError).choose, random);
  }
  const bot = orExit(findBot(dungeonBots, name, "the dungeon"), UsageError);
  if (!hasGame) return speakDungeon(bot.choose, random, variant, { role });
  return (await import("../check/bot-at-game.ts")).playStudentsGame(bot, random, flags);
}

function rulesOf(name: string): string {
  if (dungeonBots.has(name)) return "dungeon";
  if (heapBots.has(name)) return "sticks";
  const names = new Set([...dungeonBots.keys(), ...heapBots.keys()]);
  throw new UsageError(`There is no bot ${quote(name)}. Use ${listed([...names], "or")}.`);
}
