import { accessSync, constants, existsSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { decodeText } from "#shared/decode.ts";
import type { Replay } from "#shared/game/replay/replay.ts";
import { makeReplayFile } from "#shared/game/replay/replay-file.ts";
import { TOO_LONG } from "#shared/game/round.ts";
import { LIMITS } from "#shared/limits.ts";
import { counted, grouped, oneLine } from "#shared/text.ts";
import { exitOnSignals, InputError, messageOf, UsageError } from "../terminal/exit.ts";
import { isFile, isFolder, readUpTo } from "../terminal/files.ts";
import { tell } from "../terminal/output.ts";

const REPLAY_START = '{"format":';
/** A heap's rounds add their numbers to the seed. */
const LONGEST_SEED = LIMITS.seedLength - 20;

/**
 * Writes the round to a file when the command ends, however it ends. It refuses now what would
 * fail then. There is no round if the command ends before one begins.
 */
export async function saveAtExit(
  path: string,
  seed: string,
  round: () => Replay | undefined,
): Promise<void> {
  if (seed.length > LONGEST_SEED)
    throw new UsageError(`With --save, a seed has at most ${counted(LONGEST_SEED, "character")}.`);
  const obstacle = await obstacleAt(path);
  if (obstacle) throw new InputError(wordFailure(path, obstacle));
  exitOnSignals();
  process.on("exit", () => {
    const replay = round();
    if (replay) write(path, replay);
  });
}

async function obstacleAt(path: string): Promise<string | undefined> {
  if (isFolder(path) || /(^|[\\/])$/.test(path)) return "Name a file, such as round.json.";
  if (!isFolder(dirname(path))) return `There is no folder ${oneLine(dirname(path))}.`;
  if (isFile(path)) {
    const start = await readUpTo(path, REPLAY_START.length - 1);
    if (!start.ok || !REPLAY_START.startsWith(decodeText(start.value)))
      return "It would replace a file that is no replay.";
  }
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function write(path: string, replay: Replay): void {
  const isCut = replay.steps.length > LIMITS.actionsPerRound;
  const steps = replay.steps
    .slice(0, LIMITS.actionsPerRound)
    // A house bot's plans are large, and no replay needs them.
    .map((step) => (step.type === "play" ? { ...step, plan: undefined } : step));
  try {
    writeFileSync(path, makeReplayFile({ ...replay, steps, ...(isCut && { outcome: TOO_LONG }) }));
    const cut = isCut ? ` It holds the first ${grouped(steps.length)} steps.` : "";
    tell(`The replay is in ${oneLine(path)}, for parlour replay or the site.${cut}`);
  } catch (error) {
    tell(wordFailure(path, messageOf(error)));
    process.exitCode ||= 1;
  }
}

function wordFailure(path: string, why: string): string {
  return `The replay cannot be saved in "${oneLine(path)}". ${why}`;
}
