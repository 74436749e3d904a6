// A flag that is overridden, or has nothing to act on, is never passed over in silence.
// Most get only a note, since scripts give the same flags to every run.
import type { Command } from "commander";
import { PROGRAM_LIMITS } from "./program/limits.ts";
import { tell } from "./terminal/output.ts";

/** To drop a player is to play another game than the one that was asked for. */
const ONE_PLAYER = ["exec", "bot"];

/** Watches each flag that holds one value, in the command and all below it. */
export function noteRepeatedFlags(
  command: Command,
  mayRepeat: (command: Command, flag: string) => boolean,
): void {
  for (const option of command.options) {
    const flag = option.name();
    if (option.variadic || mayRepeat(command, flag)) continue;
    let earlier: string | undefined;
    command.on(`option:${flag}`, (value: string | undefined) => {
      if (earlier !== undefined && earlier !== value) {
        if (ONE_PLAYER.includes(flag)) {
          command.error(
            `error: --${flag} is given twice, and only one can take your place. parlour lab compares several, and with parlour join they meet at a link.`,
          );
        }
        tell(`note: --${flag} is given more than once, and only the last counts.`);
      }
      earlier = value;
    });
  }
  for (const each of command.commands) noteRepeatedFlags(each, mayRepeat);
}

/** Of these flags, named as the code names them, notes each that was given. */
function note(command: Command, names: string[], when: string): void {
  for (const option of command.options) {
    const name = option.attributeName();
    if (names.includes(name) && command.getOptionValueSource(name) === "cli")
      tell(`note: ${option.long} does nothing ${when}.`);
  }
}

export function noteUnusedFlags(command: Command): void {
  const { exec, connect, bot, roster, speed, trace, paused, players = "human" } = command.opts();
  const name = command.name();
  const isPerson = exec === undefined && bot === undefined;
  const isWatched = process.stdout.isTTY && process.stderr.isTTY;
  if (name === "bot" && exec === undefined && connect === undefined)
    note(command, ["send", "trace"], "without --exec or --connect");
  if (exec === undefined && roster === undefined && connect === undefined) {
    // A house bot in the dungeon is held to --max-commands too.
    const used = bot !== undefined && name === "dungeon" ? "maxCommands" : "";
    note(
      command,
      Object.keys(PROGRAM_LIMITS).filter((each) => each !== used),
      "with no program to play",
    );
  }
  if (roster === undefined) note(command, ["fresh"], "without --roster");
  if (!isPerson || !/human/i.test(players)) note(command, ["hints"], "with no person to play");
  else note(command, ["paused"], "when a person plays");
  if (name === "join" && bot === undefined) note(command, ["seed"], "at a link without --bot");
  if (speed === 0) return;
  if (!isWatched) note(command, ["speed"], "outside a terminal");
  else if (name === "dungeon" && (isPerson || (trace && !paused)))
    note(command, ["speed"], trace ? "with --trace" : "without --bot or --exec");
}
