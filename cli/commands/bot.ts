import { newSecret } from "#shared/api/secret.ts";
import { dungeonBots } from "#shared/dungeon/bots/house-bots.ts";
import { USUAL_VARIANT, type Variant } from "#shared/dungeon/variants.ts";
import { findBot } from "#shared/game/definition.ts";
import { randomStream } from "#shared/game/random.ts";
import { heapBots } from "#shared/heap/bots.ts";
import { listed, quote } from "#shared/text.ts";
import { speakDungeon } from "../games/dungeon/speak.ts";
import { speakHeap } from "../games/heap/speak.ts";
import { orExit, UsageError } from "../terminal/exit.ts";
import { tell } from "../terminal/output.ts";

export function runHouseBot(
  name: string,
  flags: { rules?: string; variant: Variant; seed?: string },
): Promise<void> {
  const random = randomStream(flags.seed ?? newSecret(), "bot");
  const rules = flags.rules ?? rulesOf(name);
  if (rules !== "dungeon" && flags.variant !== USUAL_VARIANT)
    tell("note: --variant does nothing at a heap.");
  return rules === "dungeon"
    ? speakDungeon(
        orExit(findBot(dungeonBots, name, "the dungeon"), UsageError).choose,
        random,
        flags.variant,
      )
    : speakHeap(orExit(findBot(heapBots, name, rules), UsageError).choose, random);
}

function rulesOf(name: string): string {
  if (dungeonBots.has(name)) return "dungeon";
  if (heapBots.has(name)) return "sticks";
  const names = new Set([...dungeonBots.keys(), ...heapBots.keys()]);
  throw new UsageError(`There is no bot ${quote(name)}. Use ${listed([...names], "or")}.`);
}
