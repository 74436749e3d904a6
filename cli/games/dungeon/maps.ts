import { existsSync } from "node:fs";
import { bundledMap, bundledMaps } from "#shared/dungeon/map/bundled.ts";
import {
  locateRemark,
  type ParsedMap,
  parseMapFile,
  refuseMap,
} from "#shared/dungeon/map/parse.ts";
import { departuresFromPlain } from "#shared/dungeon/map/strict.ts";
import { describeMap } from "#shared/dungeon/map/survey.ts";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import type { Remark, Result } from "#shared/game/result.ts";
import { LIMITS } from "#shared/limits.ts";
import { listed } from "#shared/text.ts";
import { EndOfInput, InputError, orExit } from "../../terminal/exit.ts";
import { isFile, readUpTo } from "../../terminal/files.ts";
import { keyboard } from "../../terminal/keyboard.ts";
import { tell } from "../../terminal/output.ts";
import { isAtTerminal } from "./person.ts";

/** The map that is named; with none, a terminal offers a choice and a pipe gets the `usual` one. */
export async function chooseMap(named: string | undefined, usual: string): Promise<DungeonMap> {
  if (named !== undefined) return loadMap(named);
  if (!isAtTerminal) return orExit(bundledMap(usual));

  const ids = [...bundledMaps.keys()];
  const width = Math.max(...ids.map((id) => id.length));
  for (const [id, map] of bundledMaps) {
    tell(
      `${String(ids.indexOf(id) + 1).padStart(3)}  ${id.padEnd(width)}  ${map.name}: ${describeMap(map)}`,
    );
  }
  for (;;) {
    const answer = await keyboard().ask(`Which map? Its number, or a file. [${usual}] `);
    if (answer === undefined) throw new EndOfInput();
    // A terminal puts quotes round the path of a file that is dropped on it.
    const choice = answer.trim().replace(/^(["'])(.*)\1$/, "$2") || usual;
    const numbered = ids[Number(choice) - 1];
    if (!numbered && /^\d+$/.test(choice) && !existsSync(choice)) {
      tell(`Choose a number from 1 to ${ids.length}, or name a file.`);
      continue;
    }
    try {
      return await loadMap(numbered ?? choice);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      tell(error.message);
    }
  }
}

async function loadMap(named: string): Promise<DungeonMap> {
  const bundled = bundledMaps.get(named);
  if (bundled && !isFile(named)) return bundled;

  const parsed = await readMapFile(named);
  if (!parsed.ok) {
    const hint = existsSync(named)
      ? ""
      : `\nThe bundled maps are ${listed([...bundledMaps.keys()], "and")}.`;
    throw new InputError(wordRemarks(named, parsed.error.faults) + hint);
  }
  if (parsed.value.notes.length) tell(wordRemarks(named, parsed.value.notes, "note: "));
  return parsed.value.map;
}

export async function readMapFile(path: string, isStrict = false): Promise<Result<ParsedMap>> {
  const read = await readUpTo(path, LIMITS.mapBytes);
  if (!read.ok) return refuseMap([{ message: read.error.message }]);
  const bytes = read.value;
  const parsed = parseMapFile(bytes, path);
  const departures = parsed.ok && isStrict ? departuresFromPlain(bytes, parsed.value.map) : [];
  return departures.length ? refuseMap(departures) : parsed;
}

export function wordRemarks(path: string, remarks: readonly Remark[] = [], label = ""): string {
  return remarks
    .map((remark) => locateRemark(path, { ...remark, message: label + remark.message }))
    .join("\n");
}
