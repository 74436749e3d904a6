import { greet, guessVariant, type RunningGame } from "#shared/check/opening.ts";
import type { Turn } from "#shared/check/read/reply.ts";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { USUAL_VARIANT, type Variant } from "#shared/dungeon/variants.ts";
import type { Random } from "#shared/game/random.ts";
import type { Bot } from "#shared/game/rules.ts";
import { counted } from "#shared/text.ts";
import { speakDungeon } from "../games/dungeon/speak.ts";
import { InputError } from "../terminal/exit.ts";
import { print, tell } from "../terminal/output.ts";
import { type Address, connectToGame, startGame } from "./launch.ts";
import { Pace, type Timeouts } from "./pace.ts";
import { wordExchanges, wordTrouble } from "./print-report.ts";
import { StudentReferee } from "./student-referee.ts";

export interface GameFlags extends Timeouts {
  exec?: string;
  connect?: Address;
  send?: string[];
  variant?: Variant;
  maxCommands: number;
  trace?: boolean;
}

/** A house bot plays one round of a student's game, and says how it went. */
export async function playStudentsGame(
  bot: Bot<DungeonShapes>,
  random: Random,
  flags: GameFlags,
): Promise<void> {
  const { exec = "", connect, send = [] } = flags;
  const pace = new Pace(flags);
  const game: RunningGame = connect
    ? await connectToGame(connect, send, pace)
    : await startGame({ command: exec, folder: ".", send }, pace);
  const trace = (turn: Turn): void => {
    if (flags.trace) for (const line of wordExchanges([turn], "")) tell(line);
  };
  try {
    const greeting = await greet(game, ["HELLO"]);
    if (greeting.trouble) throw new InputError(wordTrouble(greeting.trouble).join("\n"));
    for (const turn of new Set([...game.opening, ...greeting.turns])) trace(turn);
    const variant = flags.variant ?? guessVariant(greeting.turns) ?? USUAL_VARIANT;
    const referee = new StudentReferee(game, greeting, flags.maxCommands, trace);
    await speakDungeon(bot.choose, random, variant, { referee });

    const { last, commands } = referee;
    if (last && !flags.trace) for (const line of wordExchanges([last.turn], "")) tell(line);
    const result = { win: "won", lose: "lost", none: "was told of no win or loss" }[
      last?.ending ?? "none"
    ];
    print(`${bot.name} ${result}, after ${counted(commands, "command")}.`);
  } finally {
    game.close();
  }
}
