import { randomHex } from "../../shared/api/secret.ts";
import { generateMap } from "../../shared/dungeon/generate/generate.ts";
import { type MapRecipe, USUAL_SIZE } from "../../shared/dungeon/generate/styles.ts";
import { makeMap } from "../../shared/dungeon/map/parse.ts";
import { orExit, UsageError } from "../exit.ts";
import { print, tell } from "../io/output.ts";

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
