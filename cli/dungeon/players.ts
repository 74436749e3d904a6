import { dungeonBots } from "../../shared/dungeon/house-bots.ts";
import { findBot } from "../../shared/game/find-bot.ts";
import { randomStream } from "../../shared/game/random.ts";
import { hasWon, isInPlay, lastLine } from "../../shared/game/view.ts";
import { BotPlayer, playRound } from "../../shared/session/player.ts";
import { EndOfInput, orExit, UsageError } from "../exit.ts";
import { launch } from "../io/launch.ts";
import { print, tell } from "../io/output.ts";
import { reportWait } from "../link/news.ts";
import type { PlayerFlags } from "../player-flags.ts";
import { converse, type Sitting } from "./converse.ts";
import { isAtTerminal, personAtKeyboard } from "./person.ts";

/** Plays one round, and prints its last line: WIN or LOSE. */
export type DungeonPlayer = (sitting: Sitting) => Promise<void>;

export function dungeonPlayer(flags: PlayerFlags, seed: string): DungeonPlayer {
  if (flags.exec !== undefined) return programPlayer(flags.exec, flags);
  return flags.bot === undefined ? personPlayer : botPlayer(flags.bot, seed);
}

const personPlayer: DungeonPlayer = async (sitting) => {
  const person = personAtKeyboard(() => sitting.session.game.options.variant);
  const round = await converse({ ...person, onWait: reportWait }, sitting, ({ game }) => {
    if (isAtTerminal) tell(`You need ${game.view.goal} gold. Type LOOK to look around, or HELP.`);
  });
  if (round && isInPlay(round.game)) throw new EndOfInput();
  if (round) print(lastLine(hasWon(round.game)));
};

function botPlayer(id: string, seed: string): DungeonPlayer {
  const bot = orExit(findBot(dungeonBots, id, "the dungeon"), UsageError);
  return async ({ session, next, afterAction }) => {
    const round = next ? await next : session;
    if (!round) return;
    const player = new BotPlayer(bot, randomStream(seed, "bot"));
    orExit(await playRound(round, { choose: (view) => player.choose(view), afterAction }));
    print(lastLine(hasWon(round.game)));
  };
}

function programPlayer(command: string, flags: PlayerFlags): DungeonPlayer {
  return async (sitting) => {
    const program = launch(command, flags);
    const round = await converse(program, sitting);
    if (!round) return;
    if (isInPlay(round.game)) await round.act({ type: "resign" });
    await program.finish(hasWon(round.game));
    print(lastLine(hasWon(round.game)));
  };
}
