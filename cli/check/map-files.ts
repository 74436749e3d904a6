import { randomBytes } from "node:crypto";
import { rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { makeMap } from "#shared/dungeon/map/parse.ts";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import { InputError, messageOf } from "../terminal/exit.ts";
import { isFolder } from "../terminal/files.ts";
import type { MapFile } from "./launch.ts";

const written = new Set<string>();

process.on("exit", () => {
  for (const path of written) remove(path);
});

function remove(path: string): void {
  written.delete(path);
  rmSync(path, { force: true, maxRetries: 3 });
}

/** A game that takes a map by its name, or from a menu, looks for it among its own. */
export function mapFolderFor(gameFolder: string, placeholders: ReadonlySet<string>): string {
  if (!placeholders.has("name") && !placeholders.has("number")) return tmpdir();
  return resolve(gameFolder, isFolder(join(gameFolder, "maps")) ? "maps" : ".");
}

/** Writes a map under a name that nothing else has, for as long as it is needed. */
export function writeMap(folder: string, map: DungeonMap): MapFile & { remove(): void } {
  // Digits in the name could be taken for its number in a menu, and some games lower its case.
  const letters = [...randomBytes(8)].map((byte) => (10 + (byte % 26)).toString(36)).join("");
  const path = resolve(folder, `parlour-${letters}.txt`);
  try {
    writeFileSync(path, makeMap(map), { flag: "wx" });
  } catch (error) {
    throw new InputError(`Cannot write a map for the game in ${folder}. ${messageOf(error)}`);
  }
  written.add(path);
  return { path, map, remove: () => remove(path) };
}
