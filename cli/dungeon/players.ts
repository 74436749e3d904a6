import { dungeonBots } from "../../shared/dungeon/house-bots.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { findBot } from "../../shared/game/find-bot.ts";
import { hasWon, type Place, playOut } from "../../shared/game/place.ts";
import { randomStream } from "../../shared/game/random.ts";
import { EndOfInput, orExit, UsageError } from "../exit.ts";
import type { PlayerFlags } from "../flags.ts";
import { lastLine } from "../io/channel.ts";
import { launch } from "../io/launch.ts";
import { print, tell } from "../io/output.ts";
import { isAtTerminal, person } from "./person.ts";
import { referee } from "./referee.ts";

type DungeonPlace = Place<DungeonShapes> & { ended?: Promise<void> };

/** Plays one round, and prints its last line: WIN or LOSE. */
export type DungeonPlayer = (
  place: DungeonPlace,
  afterAction?: () => Promise<void> | void,
) => Promise<void>;

export function dungeonPlayer(flags: PlayerFlags, seed: string): DungeonPlayer {
  if (flags.exec !== undefined) return programPlayer(flags.exec, flags);
  return flags.bot === undefined ? personPlayer : botPlayer(flags.bot, seed);
}

const personPlayer: DungeonPlayer = async (place, afterAction) => {
  if (isAtTerminal) tell(`You need ${place.view.goal} gold. Type LOOK to look around, or HELP.`);
  void place.ended?.then(() => person.interrupt());
  if (!(await referee(place, person, afterAction))) throw new EndOfInput();
  print(lastLine(hasWon(place)));
};

function botPlayer(id: string, seed: string): DungeonPlayer {
  const bot = orExit(findBot(dungeonBots, id, "the dungeon"), UsageError);
  return async (place, afterAction) => {
    orExit(await playOut(place, bot.choose, randomStream(seed, "bot"), afterAction));
    print(lastLine(hasWon(place)));
  };
}

function programPlayer(command: string, flags: PlayerFlags): DungeonPlayer {
  return async (place, afterAction) => {
    const program = launch(command, flags);
    void place.ended?.then(() => program.interrupt());
    if (!(await referee(place, program, afterAction))) await place.resign();
    await program.finish(hasWon(place));
    print(lastLine(hasWon(place)));
  };
}
