import { newSecret } from "#shared/api/secret.ts";
import type { PlayerInfo } from "#shared/game/log/entries.ts";
import { RESTARTED } from "#shared/game/round.ts";
import { HeapGame, type HeapResult } from "#shared/heap/heap-game.ts";
import type { HeapOptions } from "#shared/heap/schemas.ts";
import { PEBBLES, STICKS } from "#shared/heap/view.ts";
import { askForRules } from "../games/heap/ask-for-rules.ts";
import { Commentary } from "../games/heap/commentary.ts";
import { HumanPlayer } from "../games/heap/human-player.ts";
import { makePlayers } from "../games/heap/make-players.ts";
import { LinePause, type Pause } from "../play/pause.ts";
import { saveAtExit } from "../play/save.ts";
import type { PlayerFlags } from "../program/limits.ts";

interface HeapFlags extends PlayerFlags, Partial<HeapOptions> {
  players?: string;
  hints?: boolean;
  paused?: boolean;
  save?: string;
}

/** Ask for the rules, make the game, run it. docs/teaching.md is a lesson on this code. */
export async function playHeap(name: "sticks" | "pebbles", flags: HeapFlags): Promise<void> {
  const ending = name === "sticks" ? STICKS : PEBBLES;
  const seed = flags.seed ?? newSecret();
  const players = makePlayers(flags, seed);
  const seats = players.map(
    (player): PlayerInfo => ({
      kind: player instanceof HumanPlayer ? "human" : "bot",
      name: player.name,
    }),
  );
  const commentary = new Commentary(
    (seat) => seats[seat]?.name ?? "",
    (seat) => seats[seat]?.kind === "human",
  );
  const pause =
    flags.paused && seats.every(({ kind }) => kind === "bot") ? new LinePause() : undefined;
  let game: HeapGame | undefined;
  if (flags.save !== undefined)
    await saveAtExit(flags.save, seed, () => game?.toReplay(name, seats));

  let rules = await askForRules(ending, flags);
  for (let round = 1; ; round++) {
    game = new HeapGame(ending, rules, players, `${seed}/${round}`);
    const result = await run(game, commentary, pause);
    if (result.type === "over") return;
    rules = { ...rules, ...result.options };
  }
}

async function run(game: HeapGame, commentary: Commentary, pause?: Pause): Promise<HeapResult> {
  commentary.opening(game.heap);
  await pause?.wait();
  const result = await game.run(async (heap) => {
    commentary.moves(heap);
    if (heap.remaining > 0) await pause?.wait();
  });
  commentary.ending(result.type === "over" ? result : RESTARTED);
  return result;
}
