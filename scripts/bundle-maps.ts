import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { Plugin } from "vite";
import { locateRemark, parseMapFile } from "../shared/dungeon/map/parse.ts";
import type { DungeonMap } from "../shared/dungeon/schemas.ts";

const MODULE = "virtual:maps";

function readBundledMap(path: string): DungeonMap {
  const parsed = parseMapFile(readFileSync(path), path);
  if (parsed.ok) return parsed.value.map;
  throw new Error(parsed.error.faults?.map((fault) => locateRemark(path, fault)).join("\n"));
}

/** Serves every .txt file in `folder` as one module of checked maps. A faulty one fails the build. */
export function bundleMaps(folder: string): Plugin {
  return {
    name: "bundle-maps",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const maps = readdirSync(folder)
        .filter((file) => /^[^.].*\.txt$/i.test(file))
        .sort()
        .map((file): [string, DungeonMap] => [parse(file).name, readBundledMap(join(folder, file))])
        .sort(([, a], [, b]) => a.rows.join("").length - b.rows.join("").length);
      return `export default ${JSON.stringify(maps)};`;
    },
  };
}
