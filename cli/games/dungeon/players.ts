import { dungeonBots } from "#shared/dungeon/bots/house-bots.ts";
import { makeCommand } from "#shared/dungeon/protocol/commands.ts";
import type { DungeonAction, DungeonView } from "#shared/dungeon/schemas.ts";
import { type Role, type Variant, variantOf } from "#shared/dungeon/variants.ts";
import { type Definition, findBot } from "#shared/game/definition.ts";
import { randomStream } from "#shared/game/random.ts";
import type { Bot, Rules, Seat, Shapes } from "#shared/game/rules.ts";
import { hasWon, isInPlay, lastLine } from "#shared/game/view.ts";
import { BotPlayer, playRound } from "#shared/session/player.ts";
import type { Awaitable } from "#shared/session/session.ts";
import { reportWait } from "../../link/news.ts";
import type { PlayerFlags } from "../../program/limits.ts";
import { launch } from "../../program/program.ts";
import { EndOfInput, orExit, UsageError } from "../../terminal/exit.ts";
import { print, tell } from "../../terminal/output.ts";
import { converse, type RoundToPlay } from "./converse.ts";
import { isAtTerminal, personAtKeyboard } from "./person.ts";

/** Plays one round, and prints its last line: WIN or LOSE. */
export type DungeonPlayer = (toPlay: RoundToPlay) => Promise<void>;

export function dungeonPlayer(flags: PlayerFlags, seed: string): DungeonPlayer {
  if (flags.exec !== undefined) return programPlayer(flags.exec, flags);
  return flags.bot === undefined ? personPlayer : botPlayer(flags.bot, seed);
}

const personPlayer: DungeonPlayer = async (toPlay) => {
  const person = personAtKeyboard(() => toPlay.session.game.options.variant);
  const round = await converse({ ...person, onWait: reportWait }, toPlay, ({ game }) => {
    const { goal, chase } = game.view;
    const aim = chase?.role === "villain" ? "Catch the hero" : `You need ${goal} gold`;
    const part = chase ? `You are the ${chase.role}, and every command takes a turn. ` : "";
    if (isAtTerminal) tell(`${part}${aim}. Type LOOK to look around, or HELP.`);
  });
  if (round && isInPlay(round.game)) throw new EndOfInput();
  if (round) print(lastLine(hasWon(round.game)));
};

function botPlayer(id: string, seed: string): DungeonPlayer {
  const bot = orExit(findBot(dungeonBots, id, "the dungeon"), UsageError);
  return async ({ session, next, afterCommand }) => {
    const round = next ? await next : session;
    if (!round) return;
    const player = new BotPlayer(bot, randomStream(seed, "bot"));
    let line = "";
    const choose = (view: DungeonView): DungeonAction => {
      const action = player.choose(view);
      line = makeCommand(action);
      return action;
    };
    const afterAction = (): Awaitable<void> => afterCommand?.(line, { kind: "acted" });
    orExit(await playRound(round, { choose, afterAction }));
    print(lastLine(hasWon(round.game)));
  };
}

function programPlayer(command: string, flags: PlayerFlags): DungeonPlayer {
  return async (toPlay) => {
    const program = launch(command, flags);
    const round = await converse(program, toPlay);
    if (!round) return;
    if (isInPlay(round.game)) await round.act({ type: "resign" });
    await program.finish(hasWon(round.game));
    print(lastLine(hasWon(round.game)));
  };
}

/** The house bots that --against names. */
export function findRivals<T extends Shapes>(
  ids: string[],
  { minSeats, maxSeats }: Rules<T>,
  bots: Definition<T>["bots"],
  title: string,
): Bot<T>[] {
  if (ids.length < minSeats - 1 || ids.length >= maxSeats) {
    throw new UsageError(
      `--against takes ${maxSeats === 2 ? "one bot" : `at most ${maxSeats - 1} bots`}.`,
    );
  }
  return ids.map((id) => orExit(findBot(bots, id, title), UsageError));
}

/** The seat that opens, which in the chase is the hero's. The player has seat 0. */
export function openerFor(flags: { variant?: Variant; role?: Role }, rivals: number): Seat {
  if (flags.role && !variantOf(flags).hasVillain)
    throw new UsageError("--role is for the chase. Add --variant chase.");
  if (flags.role !== "villain") return 0;
  if (rivals === 0) throw new UsageError("A villain needs a hero to hunt. Add --against clever.");
  return 1;
}
