import type { Shapes } from "../../shared/game/rules.ts";
import { hasWon } from "../../shared/game/winning.ts";
import { dungeonCourse } from "../../shared/lab/dungeon-course.ts";
import type { Experiment, Row, Slot } from "../../shared/lab/experiment.ts";
import { heapCourse } from "../../shared/lab/heap-course.ts";
import { Trial } from "../../shared/lab/trial.ts";
import { Referee } from "../dungeon/referee.ts";
import { InputError } from "../exit.ts";
import { ProgramPlayer } from "../heap/program-player.ts";
import { Program } from "../io/program.ts";
import type { PlayerFlags } from "../player-flags.ts";

/** A program that is to be measured. */
export interface Entrant {
  name: string;
  folder: string;
  command: string;
}

export interface Entry extends Slot {
  entrant: Entrant;
}

const LONGEST_LOG = 16 * 1024;

/** One program's round. `log` is its stderr, with what the referee had to say. */
export async function playEntry(
  entry: Entry,
  experiment: Experiment,
  flags: PlayerFlags,
): Promise<{ row: Row; log: string }> {
  const { name, folder, command } = entry.entrant;
  let log = "";
  const program = new Program(command, flags, {
    folder,
    // The end is where a stack trace is.
    log(text: string): void {
      log = (log + text).slice(-LONGEST_LOG);
    },
  });
  const { trial, play } = seat(program, experiment, entry);
  try {
    await play();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    program.fault = { failure: "crashed", note: "could not be run" };
  }
  await program.finish(hasWon(trial));
  return { row: trial.row(name, program.thinkingMs, program.fault), log };
}

function seat(
  program: Program,
  experiment: Experiment,
  slot: Slot,
): { trial: Pick<Trial<Shapes>, "row" | "seat" | "outcome">; play(): Promise<unknown> } {
  if (experiment.rules === "dungeon") {
    const trial = Trial.begin(dungeonCourse(experiment, slot), experiment, slot);
    return { trial, play: () => new Referee(program).run(trial) };
  }
  const trial = Trial.begin(heapCourse(experiment, slot), experiment, slot);
  const player = new ProgramPlayer("", () => program);
  async function play(): Promise<void> {
    while (!trial.isOver) {
      const choice = await player.choose(trial.view);
      if (choice.type !== "take") return trial.resign();
      const verdict = trial.play(choice);
      if (!verdict.ok) player.tryAgain(verdict.error);
    }
  }
  return { trial, play };
}
