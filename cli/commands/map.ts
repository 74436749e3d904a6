import { randomHex } from "#shared/api/secret.ts";
import { generateMap } from "#shared/dungeon/generate/generate.ts";
import { type MapRecipe, USUAL_SIZE } from "#shared/dungeon/generate/styles.ts";
import { EXIT, GOLD, sizeOf } from "#shared/dungeon/grid.ts";
import { makeMap, type ParsedMap } from "#shared/dungeon/map/parse.ts";
import { countTiles, describeMap } from "#shared/dungeon/map/survey.ts";
import type { Result } from "#shared/game/result.ts";
import { counted, oneLine } from "#shared/text.ts";
import { readMapFile, wordRemarks } from "../games/dungeon/maps.ts";
import { InputError, orExit, UsageError } from "../terminal/exit.ts";
import { print, tell } from "../terminal/output.ts";

export async function checkMaps(
  files: string[],
  flags: { json?: boolean; strict?: boolean },
): Promise<void> {
  let allPass = true;
  for (const file of files) {
    const parsed = await readMapFile(file, flags.strict);
    print(
      flags.json
        ? JSON.stringify({ file, ...report(parsed) })
        : `${oneLine(file)}: ${summary(parsed)}`,
    );
    const remarks = parsed.ok
      ? wordRemarks(file, parsed.value.notes, "note: ")
      : wordRemarks(file, parsed.error.faults);
    if (remarks) tell(remarks);
    allPass &&= parsed.ok;
  }
  if (!allPass) throw new InputError("");
}

function summary(parsed: Result<ParsedMap>): string {
  if (!parsed.ok) return "refused";
  const { map } = parsed.value;
  const exits = counted(countTiles(map.rows, EXIT), "exit");
  return `ok, "${map.name}", ${describeMap(map)} of ${countTiles(map.rows, GOLD)}, ${exits}`;
}

function report(parsed: Result<ParsedMap>): object {
  if (!parsed.ok) {
    const fields = ["name", "width", "height", "win", "gold", "exits", "rows"];
    const unknown = Object.fromEntries(fields.map((field) => [field, null]));
    return { ok: false, ...unknown, notes: [], errors: parsed.error.faults };
  }
  const { map, notes } = parsed.value;
  const { name, win, rows } = map;
  const [gold, exits] = [countTiles(rows, GOLD), countTiles(rows, EXIT)];
  return { ok: true, name, ...sizeOf(rows), win, gold, exits, rows, notes, errors: [] };
}

interface GenerateFlags extends Pick<MapRecipe, "style" | "gold" | "win"> {
  size?: Pick<MapRecipe, "width" | "height">;
  seed?: string;
}

export async function generate({ size, seed: given, ...recipe }: GenerateFlags): Promise<void> {
  const seed = given ?? randomHex(4);
  const map = orExit(generateMap({ ...recipe, ...(size ?? USUAL_SIZE) }, seed), UsageError);
  print(makeMap(map).trimEnd());
  if (given === undefined) tell(`--seed ${seed} makes this map again.`);
}
