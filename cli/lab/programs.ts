import { dungeon } from "#shared/dungeon/definition.ts";
import { parseCommand } from "#shared/dungeon/protocol/commands.ts";
import { VARIANTS } from "#shared/dungeon/variants.ts";
import { hasWon } from "#shared/game/view.ts";
import { HEAP_GAMES } from "#shared/heap/definition.ts";
import {
  type Experiment,
  FAILURES,
  type Output,
  type Row,
  type Slot,
} from "#shared/lab/experiment.ts";
import { dungeonLab } from "#shared/lab/games/dungeon.ts";
import { heapLab } from "#shared/lab/games/heap.ts";
import { LoopWatch, loopFault, placeIn } from "#shared/lab/loops.ts";
import { Trial } from "#shared/lab/trial.ts";
import { definitionOf, labOf } from "#shared/registry.ts";
import { playRound } from "#shared/session/player.ts";
import { converse } from "../games/dungeon/converse.ts";
import { ProgramPlayer } from "../games/heap/program-player.ts";
import { type PlayerFlags, PROGRAM_LIMITS } from "../program/limits.ts";
import { Program } from "../program/program.ts";
import { CannotRun, GRACE_MS, LAST_WORDS_MS } from "../program/subprocess.ts";
import { Forgiving, type Waits } from "./forgiving.ts";

/** A program that is to be measured. */
export interface Entrant {
  name: string;
  folder: string;
  command: string;
}

export interface ProgramRound extends Slot {
  entrant: Entrant;
}

export interface RoundFlags extends PlayerFlags {
  /** The most seconds that a program may think in a round. */
  roundTimeout?: number;
  /** In a dungeon, its prints get no reply, and are kept with its stderr. */
  forgivesPrints?: boolean;
}

const LONGEST_LOG = 16 * 1024;
/** A program that has had to be stopped after this many rounds in a row does not end by itself. */
const MOST_LINGERINGS = 3;
const lingerings = new Map<Entrant, number>();
const waits = new Map<Entrant, Waits>();

/** One program's round, and what it wrote. */
export async function playProgram(
  round: ProgramRound,
  experiment: Experiment,
  flags: RoundFlags,
): Promise<{ row: Row; output: Output }> {
  const { entrant } = round;
  const output: Output = { prints: [], commands: 0, strays: 0 };
  const log = (text: string): void => addPrint(output, trial.accepted, text);
  const program = new Program(entrant.command, flags, { folder: entrant.folder, log });
  program.roundTimeout = flags.roundTimeout;
  const [trial, playing] = start(program, experiment, round, flags, output);
  try {
    await playing;
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    program.fault = { failure: "crashed", note: `could not be run${error.why}` };
    log(error.message);
  }
  const before = lingerings.get(entrant) ?? 0;
  const graceMs = before < MOST_LINGERINGS ? GRACE_MS : LAST_WORDS_MS;
  lingerings.set(entrant, (await program.finish(hasWon(trial.game), graceMs)) ? before + 1 : 0);
  return { row: trial.row(entrant.name, program.thinkingMs, program.fault), output };
}

/** Only the end is kept, which is where a stack trace is. */
function addPrint({ prints }: Output, after: number, text: string): void {
  const latest = prints.at(-1);
  if (latest?.after === after) latest.text += text;
  else prints.push({ after, text });
  let excess = prints.reduce((sum, each) => sum + each.text.length, -LONGEST_LOG);
  for (let first = prints[0]; first && excess > 0; first = prints[0]) {
    const { length } = first.text;
    if (length > excess) first.text = first.text.slice(excess);
    else prints.shift();
    excess -= length;
  }
}

/** A round that the program is not started for. It fails as `like` did. */
export function unplayedRow(
  round: ProgramRound,
  experiment: Experiment,
  like: Row,
  note: string,
): Row {
  const trial = new Trial(definitionOf(experiment.rules), labOf(experiment), experiment, round);
  const failure = FAILURES.find((each) => each === like.result) ?? "timed_out";
  return trial.row(round.entrant.name, 0, { failure, note, brokeLimit: like.brokeLimit });
}

function start(
  program: Program,
  experiment: Experiment,
  { entrant, ...slot }: ProgramRound,
  { commandTimeout, forgivesPrints }: RoundFlags,
  output: Output,
): [Trial, Promise<unknown>] {
  if (experiment.rules === "dungeon") {
    const trial = new Trial(dungeon, dungeonLab, experiment, slot);
    const loops = new LoopWatch();
    const seconds = Math.max(commandTimeout, PROGRAM_LIMITS.commandTimeout);
    const { dialect } = VARIANTS[experiment.variant];
    const known = waits.get(entrant) ?? new Map();
    waits.set(entrant, known);
    const forgiving = forgivesPrints
      ? new Forgiving(program, dialect, commandTimeout, known)
      : undefined;
    program.checkLine = (line) => {
      output[parseCommand(line, dialect).ok ? "commands" : "strays"]++;
      if (forgiving?.isPrint(line)) return undefined;
      const loop = loops.see({ line, place: placeIn(trial) }, program.thinkingMs);
      return loop && loopFault(loop, seconds);
    };
    return [trial, converse(forgiving ?? program, { session: trial })];
  }
  const heap = HEAP_GAMES[experiment.rules];
  const trial = new Trial(heap, heapLab(heap), experiment, slot);
  return [trial, playRound(trial, new ProgramPlayer("", () => program))];
}
