import { newSecret } from "#shared/api/secret.ts";
import { RESTARTED } from "#shared/game/round.ts";
import { HeapGame, type HeapResult } from "#shared/heap/heap-game.ts";
import type { HeapOptions } from "#shared/heap/schemas.ts";
import { PEBBLES, STICKS } from "#shared/heap/view.ts";
import { askForRules } from "../games/heap/ask-for-rules.ts";
import { Commentary } from "../games/heap/commentary.ts";
import { HumanPlayer } from "../games/heap/human-player.ts";
import { makePlayers } from "../games/heap/make-players.ts";
import type { PlayerFlags } from "../program/limits.ts";

type HeapFlags = PlayerFlags & Partial<HeapOptions> & { players?: string; hints?: boolean };

/** Ask for the rules, make the game, run it. docs/teaching.md is a lesson on this code. */
export async function playHeap(name: "sticks" | "pebbles", flags: HeapFlags): Promise<void> {
  const ending = name === "sticks" ? STICKS : PEBBLES;
  const seed = flags.seed ?? newSecret();
  const players = makePlayers(flags, seed);
  const commentary = new Commentary(
    (seat) => players[seat]?.name ?? "",
    (seat) => players[seat] instanceof HumanPlayer,
  );

  let rules = await askForRules(ending, flags);
  for (let round = 1; ; round++) {
    const game = new HeapGame(ending, rules, players, `${seed}/${round}`);
    const result = await run(game, commentary);
    if (result.type === "over") return;
    rules = { ...rules, ...result.options };
  }
}

async function run(game: HeapGame, commentary: Commentary): Promise<HeapResult> {
  commentary.opening(game.heap);
  const result = await game.run((heap) => commentary.moves(heap));
  commentary.ending(result.type === "over" ? result : RESTARTED);
  return result;
}
