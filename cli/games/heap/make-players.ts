import { findBot } from "#shared/game/definition.ts";
import { randomStream } from "#shared/game/random.ts";
import { heapBots } from "#shared/heap/bots.ts";
import { HeapBot, type HeapPlayer } from "#shared/heap/player.ts";
import { capitalised, oneLine, quote } from "#shared/text.ts";
import { ownKind, type PlayerFlags } from "../../program/limits.ts";
import { launch } from "../../program/program.ts";
import { orExit, UsageError } from "../../terminal/exit.ts";
import { HumanPlayer } from "./human-player.ts";
import { ProgramPlayer } from "./program-player.ts";

/** The one place that knows the kinds of player apart. */
export function makePlayer(
  kind: string,
  name: string,
  flags: PlayerFlags,
  seed: string,
): HeapPlayer {
  if (kind === "human") return new HumanPlayer(name);
  if (kind === "program") {
    const { exec } = flags;
    if (exec === undefined)
      throw new UsageError('Say which program is to play, with --exec "COMMAND".');
    return new ProgramPlayer(name, () => launch(exec, flags));
  }
  const bot = orExit(findBot(heapBots, kind, "sticks and pebbles"), UsageError);
  return new HeapBot(bot, randomStream(seed, `bot/${name}`), name);
}

export function makePlayers(
  flags: PlayerFlags & { players?: string; hints?: boolean },
  seed: string,
): [HeapPlayer, HeapPlayer] {
  const own = ownKind(flags);
  const list = flags.players ?? `${own},random`;
  const kinds = list.split(",").map((kind) => oneLine(kind).toLowerCase());
  // --bot or --exec takes the person's place, unless the list has already given the program one.
  const [first, second, ...extra] =
    own === "program" && kinds.includes(own)
      ? kinds
      : kinds.map((kind, seat) => (seat === kinds.indexOf("human") ? own : kind));
  if (!first || !second || extra.length) {
    throw new UsageError(`--players takes two players, such as human,perfect, not ${quote(list)}.`);
  }
  if (own !== "human" && own !== first && own !== second) {
    throw new UsageError(
      `--players leaves no seat for ${own}. Name it there, as in ${own},${second}.`,
    );
  }
  const nameOf = (kind: string, number: number): string =>
    capitalised(kind) + (first === second ? ` ${number}` : "");
  const players: [HeapPlayer, HeapPlayer] = [
    makePlayer(first, nameOf(first, 1), flags, seed),
    makePlayer(second, nameOf(second, 2), flags, seed),
  ];
  for (const player of players) {
    if (player instanceof HumanPlayer) player.mayAskForHints = flags.hints || first !== second;
  }
  return players;
}
