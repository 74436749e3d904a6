import { dungeon } from "#shared/dungeon/definition.ts";
import { hasWon } from "#shared/game/view.ts";
import { pebbles, sticks } from "#shared/heap/definition.ts";
import type { Experiment, Row, Slot } from "#shared/lab/experiment.ts";
import { dungeonLab } from "#shared/lab/games/dungeon.ts";
import { heapLab } from "#shared/lab/games/heap.ts";
import { Trial } from "#shared/lab/trial.ts";
import { playRound } from "#shared/session/player.ts";
import { converse } from "../games/dungeon/converse.ts";
import { ProgramPlayer } from "../games/heap/program-player.ts";
import type { PlayerFlags } from "../program/limits.ts";
import { Program } from "../program/program.ts";
import { InputError } from "../terminal/exit.ts";

/** A program that is to be measured. */
export interface Entrant {
  name: string;
  folder: string;
  command: string;
}

export interface ProgramRound extends Slot {
  entrant: Entrant;
}

const LONGEST_LOG = 16 * 1024;

/** One program's round. `log` is its stderr, with what the referee had to say. */
export async function playProgram(
  round: ProgramRound,
  experiment: Experiment,
  flags: PlayerFlags,
): Promise<{ row: Row; log: string }> {
  const { name, folder, command } = round.entrant;
  let log = "";
  const program = new Program(command, flags, {
    folder,
    // The end is where a stack trace is.
    log(text: string): void {
      log = (log + text).slice(-LONGEST_LOG);
    },
  });
  const [trial, playing] = start(program, experiment, round);
  try {
    await playing;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    program.fault = { failure: "crashed", note: "could not be run" };
  }
  await program.finish(hasWon(trial.game));
  return { row: trial.row(name, program.thinkingMs, program.fault), log };
}

function start(program: Program, experiment: Experiment, slot: Slot): [Trial, Promise<unknown>] {
  if (experiment.rules === "dungeon") {
    const trial = new Trial(dungeon, dungeonLab, experiment, slot);
    return [trial, converse(program, { session: trial })];
  }
  const heap = experiment.rules === "sticks" ? sticks : pebbles;
  const trial = new Trial(heap, heapLab(heap), experiment, slot);
  return [trial, playRound(trial, new ProgramPlayer("", () => program))];
}
