import type { RemoteSeat } from "../../shared/api/remote-seat.ts";
import { dungeonBots } from "../../shared/dungeon/house-bots.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { findBot } from "../../shared/game/find-bot.ts";
import { type Place, playOut } from "../../shared/game/place.ts";
import { randomStream } from "../../shared/game/random.ts";
import { hasWon, lastLine } from "../../shared/game/winning.ts";
import { EndOfInput, orExit, UsageError } from "../exit.ts";
import { launch } from "../io/launch.ts";
import { print, tell } from "../io/output.ts";
import type { PlayerFlags } from "../player-flags.ts";
import { isAtTerminal, personIn } from "./person.ts";
import { Referee } from "./referee.ts";

interface Sitting {
  /** It gives none if the seat is lost before the round begins. */
  next: Promise<Place<DungeonShapes> | undefined>;
  remote?: RemoteSeat<DungeonShapes>;
  afterAction?(): Promise<void> | void;
}

/** Plays one round, and prints its last line: WIN or LOSE. */
export type DungeonPlayer = (sitting: Sitting) => Promise<void>;

export function dungeonPlayer(flags: PlayerFlags, seed: string): DungeonPlayer {
  if (flags.exec !== undefined) return programPlayer(flags.exec, flags);
  return flags.bot === undefined ? personPlayer : botPlayer(flags.bot, seed);
}

const personPlayer: DungeonPlayer = async ({ next, remote, afterAction }) => {
  let isArena = remote?.live.game.options.variant === "arena";
  const referee = new Referee(
    personIn(() => isArena),
    remote,
  );
  const place = await referee.waitFor(next);
  if (!place) return;
  isArena = place.view.arena !== null;
  if (isAtTerminal) tell(`You need ${place.view.goal} gold. Type LOOK to look around, or HELP.`);
  if (!(await referee.run(place, afterAction))) throw new EndOfInput();
  print(lastLine(hasWon(place)));
};

function botPlayer(id: string, seed: string): DungeonPlayer {
  const bot = orExit(findBot(dungeonBots, id, "the dungeon"), UsageError);
  return async ({ next, afterAction }) => {
    const place = await next;
    if (!place) return;
    orExit(await playOut(place, bot.choose, randomStream(seed, "bot"), afterAction));
    print(lastLine(hasWon(place)));
  };
}

function programPlayer(command: string, flags: PlayerFlags): DungeonPlayer {
  return async ({ next, remote, afterAction }) => {
    const program = launch(command, flags);
    const referee = new Referee(program, remote);
    const place = await referee.waitFor(next);
    if (!place) return;
    if (!(await referee.run(place, afterAction))) await place.resign();
    await program.finish(hasWon(place));
    print(lastLine(hasWon(place)));
  };
}
