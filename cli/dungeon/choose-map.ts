import { existsSync } from "node:fs";
import { bundledMap, bundledMaps } from "../../shared/dungeon/bundled.ts";
import { describeMap } from "../../shared/dungeon/map/survey.ts";
import type { DungeonMap } from "../../shared/dungeon/schemas.ts";
import { listed } from "../../shared/text.ts";
import { EndOfInput, InputError, orExit } from "../exit.ts";
import { isFile } from "../io/is-file.ts";
import { keyboard } from "../io/keyboard.ts";
import { tell } from "../io/output.ts";
import { readMapFile, wordRemarks } from "./map-file.ts";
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
