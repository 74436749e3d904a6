import { resolve } from "node:path";
import { type Candidate, examine, untestedReport } from "#shared/check/examiner.ts";
import type { CheckedVariant, Report } from "#shared/check/report.ts";
import { ITEMS } from "#shared/dungeon/grid.ts";
import { countTiles } from "#shared/dungeon/map/survey.ts";
import { readMapFile, wordRemarks } from "../games/dungeon/maps.ts";
import { PROGRAM_LIMITS } from "../program/limits.ts";
import { CannotRun } from "../program/subprocess.ts";
import { InputError } from "../terminal/exit.ts";
import { type MapFile, placeholdersIn, startGame } from "./launch.ts";
import { mapFolderFor, writeMap } from "./map-files.ts";
import { Pace, type Timeouts } from "./pace.ts";

/** A whole check may take this many times as long as one reply may. */
const REPLIES_OF_TIME = 36;

export interface GameToCheck extends Partial<Timeouts> {
  command: string;
  /** Where the command runs. */
  folder: string;
  /** Found from the game's replies if it is absent. */
  variant?: CheckedVariant;
  /** The answers to its opening questions. */
  send: readonly string[];
  /** The file of the map that the game loads, from `folder`, if it can load no other. */
  map?: string;
  seed: string;
}

/**
 * Plays a student's game, and judges it. It prints nothing, and several can run at once.
 * Throws an `InputError` if `map` is no map, or if a map cannot be written.
 */
export async function checkGame(game: GameToCheck): Promise<Report> {
  const { command, folder, send, seed, variant } = game;
  const {
    startTimeout = PROGRAM_LIMITS.startTimeout,
    commandTimeout = PROGRAM_LIMITS.commandTimeout,
  } = game;
  const own = game.map === undefined ? undefined : await readOwnMap(folder, game.map);
  const placeholders = placeholdersIn([command, ...send]);
  const takesMaps = ["map", "name", "number"].some((each) => placeholders.has(each));
  const pace = new Pace({ startTimeout, commandTimeout });
  const seconds = REPLIES_OF_TIME * Math.max(commandTimeout, PROGRAM_LIMITS.commandTimeout);
  const deadline = performance.now() + seconds * 1000;
  const hasTime = (): boolean => performance.now() < deadline;

  const start: Candidate["start"] = async (map) => {
    if (own || !map) return startGame(game, pace, own);
    const file = writeMap(mapFolderFor(folder, placeholders), map);
    try {
      const running = await startGame(game, pace, file);
      const close = (): void => {
        running.close();
        file.remove();
      };
      return { opening: running.opening, ask: (line) => running.ask(line), close };
    } catch (error) {
      file.remove();
      throw error;
    }
  };

  try {
    const maps = own?.map ?? (takesMaps ? "written" : "unknown");
    const report = await examine({ maps, variant, seed, start, hasTime });
    const timedOut = pace.hasStalled || report.trouble?.cause === "timed_out" || !hasTime();
    return { ...report, notes: [...report.notes, ...pace.notes()], timedOut };
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    const { message } = error;
    const report = untestedReport(variant ?? "classic", seed, {
      cause: "cannot_run",
      message,
      exchanges: [],
      stderr: [],
    });
    return { ...report, timedOut: false };
  }
}

async function readOwnMap(folder: string, name: string): Promise<MapFile> {
  const path = resolve(folder, name);
  const parsed = await readMapFile(path);
  if (!parsed.ok) throw new InputError(wordRemarks(name, parsed.error.faults));
  const item = [...ITEMS].find((tile) => countTiles(parsed.value.map.rows, tile) > 0);
  if (item)
    throw new InputError(
      `${name}: "${item}" is an item of the arena. Check a map of only # . G and E.`,
    );
  return { path, map: parsed.value.map };
}
