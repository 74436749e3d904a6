import type { PlayerFlags } from "../player-flags.ts";
import { Program } from "./program.ts";

let early: Program | undefined;

/** Starts the first round's program now, to find out whether its command can be run at all. */
export function launchEarly(command: string, flags: PlayerFlags): Promise<void> {
  early = new Program(command, flags);
  return early.checkStarted();
}

/** The program for the next round. */
export function launch(command: string, flags: PlayerFlags): Program {
  const program = early ?? new Program(command, flags);
  early = undefined;
  return program;
}
