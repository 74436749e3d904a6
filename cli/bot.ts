// The package's "parlour/bot" export: turns a function from view to action into a program for --exec.
// Its types are published without the source that "#shared" names, so its paths are relative.
import { newSecret } from "../shared/api/secret.ts";
import type { DungeonShapes } from "../shared/dungeon/schemas.ts";
import type { Role } from "../shared/dungeon/variants.ts";
import { type Random, randomStream } from "../shared/game/random.ts";
import type { Bot } from "../shared/game/rules.ts";
import type { HeapShapes } from "../shared/heap/rules.ts";
import { speakDungeon } from "./games/dungeon/speak.ts";
import { speakHeap } from "./games/heap/speak.ts";

/** Stdout is the protocol's, so the author's own console.log goes to stderr. */
function prepare(seed: string): Random {
  console.log = console.error;
  return randomStream(seed, "bot");
}

export function runDungeonBot(
  choose: Bot<DungeonShapes>["choose"],
  seed: string = newSecret(),
): Promise<void> {
  return speakDungeon(choose, prepare(seed), "classic");
}

export function runArenaBot(
  choose: Bot<DungeonShapes>["choose"],
  seed: string = newSecret(),
): Promise<void> {
  return speakDungeon(choose, prepare(seed), "arena");
}

export function runChaseBot(
  choose: Bot<DungeonShapes>["choose"],
  seed: string = newSecret(),
  role: Role = "hero",
): Promise<void> {
  return speakDungeon(choose, prepare(seed), "chase", { role });
}

export function runHeapBot(
  choose: Bot<HeapShapes>["choose"],
  seed: string = newSecret(),
): Promise<void> {
  return speakHeap(choose, prepare(seed));
}
