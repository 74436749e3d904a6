import { type Command, InvalidArgumentError, Option } from "commander";
import { LEAST_SIDE } from "#shared/dungeon/generate/styles.ts";
import type { Point, Size } from "#shared/dungeon/grid.ts";
import { ROLES, USUAL_VARIANT, VARIANT_NAMES } from "#shared/dungeon/variants.ts";
import type { First } from "#shared/game/schemas.ts";
import { KEEP_DAYS_HINT, LIMITS, readKeepDays } from "#shared/limits.ts";
import { grouped, readWholeNumber, wholeNumberHint } from "#shared/text.ts";
import { type PlayerFlags, PROGRAM_LIMITS } from "./program/limits.ts";

export function wholeFlag(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = readWholeNumber(text);
    if (number !== undefined && number >= least && number <= most) return number;
    throw new InvalidArgumentError(wholeNumberHint(least, most));
  };
}

function decimalFlag(least: number, most: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (text.trim() !== "" && number >= least && number <= most) return number;
    throw new InvalidArgumentError(`Give a number from ${least} to ${grouped(most)}.`);
  };
}

export const speedFlag: (text: string) => number = decimalFlag(0, 1000);

export function keepDaysFlag(text: string): string {
  if (readKeepDays(text)) return text;
  throw new InvalidArgumentError(`Give ${KEEP_DAYS_HINT}.`);
}

export function pointFlag(text: string): Point {
  const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  if (x === undefined) throw new InvalidArgumentError("Give two whole numbers, such as 3,1.");
  return [Number(x), Number(y)];
}

export function sizeFlag(text: string): Size {
  const [, width = 0, height = 0] = (/^\s*(\d+)\s*[x×*,]\s*(\d+)\s*$/i.exec(text) ?? []).map(
    Number,
  );
  if ([width, height].every((side) => side >= LEAST_SIDE && side <= LIMITS.mapSide))
    return { width, height };
  throw new InvalidArgumentError(
    `Give a width and a height from ${LEAST_SIDE} to ${LIMITS.mapSide}, such as 40x20.`,
  );
}

/** "a,b" or "a, b" */
export function listFlag(text: string): string[] {
  return text.toLowerCase().match(/[^\s,]+/g) ?? [];
}

/** A house bot's id, which may be typed as its name is shown. */
export function botFlag(text: string): string {
  return text.toLowerCase();
}

export function firstFlag(text: string): First {
  if (text === "random") return text;
  if (text === "1" || text === "2") return Number(text) - 1;
  throw new InvalidArgumentError("Give 1, 2 or random.");
}

export function commandFlag(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError('Give a command, such as "python3 bot.py".');
}

export function seedOption(): Option {
  return new Option("--seed <N>", "make the run repeatable");
}

export function variantOption(): Option {
  return new Option("--variant <V>", "the dungeon's rules")
    .choices(VARIANT_NAMES)
    .default(USUAL_VARIANT);
}

export function roleOption(): Option {
  return new Option("--role <ROLE>", "the part to play in the chase (default: hero)").choices(
    ROLES,
  );
}

/** The flag's value is optional, so it would otherwise swallow a link that follows it. */
function addressFlag(text: string): string {
  if (!text.includes("/")) return text;
  throw new InvalidArgumentError(
    "Give an address or a host's name. A game's link goes before --host.",
  );
}

export function hostAndPortFlag(text: string): { host: string; port: number } {
  const [, host = "localhost", port] = /^\s*(?:\[?([^\s/\]]+)\]?:)?(\d+)\s*$/.exec(text) ?? [];
  if (Number(port) >= 1 && Number(port) <= 65_535) return { host, port: Number(port) };
  throw new InvalidArgumentError("Give a host and a port, such as localhost:40004.");
}

export function listenFlags(command: Command, port: number): Command {
  return command
    .option("--port <N>", "0 picks a free one", wholeFlag(0, 65_535), port)
    .addOption(
      new Option("--host [ADDRESS]", "where to listen; alone, on every network")
        .argParser(addressFlag)
        .default("127.0.0.1")
        .preset("0.0.0.0"),
    );
}

const seconds = decimalFlag(0.001, 86_400);

/** For a command that plays somebody's own game. */
export function gameFlags(command: Command): Command {
  const { startTimeout, commandTimeout } = PROGRAM_LIMITS;
  return command
    .option(
      "--send <LINE>",
      "the answer to one of the game's opening questions; give it again for the next",
      (line, earlier: string[] = []) => [...earlier, line],
    )
    .addOption(seedOption())
    .option("--start-timeout <SECONDS>", "time for the game to start", seconds, startTimeout)
    .option("--command-timeout <SECONDS>", "time for each reply", seconds, commandTimeout);
}

export function programLimitFlags(command: Command): Command {
  const count = wholeFlag(1, 1_000_000_000);
  const { startTimeout, commandTimeout, maxCommands, maxStrays, maxLine } = PROGRAM_LIMITS;
  return command
    .optionsGroup("For programs:")
    .option("--start-timeout <SECONDS>", "time for its first line", seconds, startTimeout)
    .option("--command-timeout <SECONDS>", "time for each later line", seconds, commandTimeout)
    .option("--max-commands <N>", "lines in a round", count, maxCommands)
    .option("--max-strays <N>", "lines in a row that are no command", count, maxStrays)
    .option("--max-line <N>", "characters in a line", wholeFlag(1, 1_000_000), maxLine);
}

export function debuggingFlags(command: Command): Command {
  return command
    .option("--paused", "start a bot paused, and go a step at a time")
    .option("--save <FILE>", "write the round as a replay, however it ends");
}

export function rulesOption(): Option {
  return new Option("--rules <RULES>", "the game that it plays").choices([
    "dungeon",
    "sticks",
    "pebbles",
  ]);
}

export function playerFlags(command: Command): Command {
  command
    .addOption(
      new Option("--bot <NAME>", "a house bot plays in your place")
        .argParser(botFlag)
        .conflicts("exec"),
    )
    .option(
      "--exec <COMMAND>",
      "a program plays in your place, over its stdin and stdout",
      commandFlag,
    )
    .addOption(seedOption());
  programLimitFlags(command).option("--trace", "show every line to and from the program");
  return command.hook("preAction", () => {
    const { trace, exec } = command.opts<PlayerFlags>();
    if (trace && exec === undefined)
      command.error(
        'error: --trace needs --exec; to trace a house bot, use --exec "parlour bot NAME"',
      );
  });
}
