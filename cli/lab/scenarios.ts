import { basename } from "node:path";
import { MAP_STYLES, USUAL_SIZE } from "#shared/dungeon/generate/styles.ts";
import { bundledMaps, containsItems } from "#shared/dungeon/map/bundled.ts";
import { VARIANTS, type Variant } from "#shared/dungeon/variants.ts";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import { distinct, type Scenario } from "#shared/lab/experiment.ts";
import { checkScenario } from "#shared/lab/games/dungeon.ts";
import { oneLine } from "#shared/text.ts";
import { sizeFlag } from "../flags.ts";
import { readMapFile, wordRemarks } from "../games/dungeon/maps.ts";
import { messageOf } from "../terminal/exit.ts";
import { isFile } from "../terminal/files.ts";

/** The maps that can be played. Each of the others is a problem. */
export async function findScenarios(
  names: string[] | undefined,
  variant: Variant,
  against: string[],
): Promise<{ scenarios: Scenario[]; problems: string[] }> {
  const suited = [...bundledMaps].filter(
    ([, map]) => containsItems(map) === VARIANTS[variant].hasItems,
  );
  const scenarios: Scenario[] = [];
  const problems: string[] = [];
  for (const name of names ?? suited.map(([id]) => id)) {
    const found = await findScenario(name, names !== undefined);
    const crowded = found.ok && checkScenario(found.value, variant, against);
    if (!found.ok) problems.push(found.error.message);
    else if (crowded) problems.push(crowded);
    else scenarios.push(found.value);
  }
  const labels = distinct(scenarios.map(({ label }) => label));
  return {
    scenarios: scenarios.map((scenario, index) => ({ ...scenario, label: labels[index] ?? "" })),
    problems,
  };
}

async function findScenario(name: string, mayBeFile: boolean): Promise<Result<Scenario>> {
  if (!(mayBeFile && isFile(name))) {
    const map = bundledMaps.get(name);
    if (map) return ok({ label: name, map });
    const [word, size] = name.split(/:(.*)/s);
    const style = MAP_STYLES.find((each) => each === word);
    try {
      if (style)
        return ok({
          label: oneLine(name),
          recipe: { style, ...(size === undefined ? USUAL_SIZE : sizeFlag(size)) },
        });
    } catch (error) {
      return refuse("bad_map", `${oneLine(name)}: ${messageOf(error)}`);
    }
  }
  const parsed = await readMapFile(name);
  return parsed.ok
    ? ok({ label: oneLine(basename(name)), map: parsed.value.map })
    : refuse("bad_map", wordRemarks(name, parsed.error.faults?.slice(0, 1)));
}
