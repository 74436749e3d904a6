import type { Random } from "#shared/game/random.ts";
import type { Bot, Plan } from "#shared/game/rules.ts";
import { parseTurn } from "#shared/heap/protocol.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import { keyboard } from "../../terminal/keyboard.ts";
import { print } from "../../terminal/output.ts";

/** The player's end of the heap games' protocol, on stdin and stdout. */
export async function speakHeap(choose: Bot<HeapShapes>["choose"], random: Random): Promise<void> {
  const plan: Plan = {};
  for (let line = await keyboard().read(); line !== undefined; line = await keyboard().read()) {
    const heap = parseTurn(line);
    if (heap) print(String(choose(heap, random, plan).count));
  }
}
