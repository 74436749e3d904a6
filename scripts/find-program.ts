import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that was `chosen`, by its path or its name, or else the first of `names` on the PATH. */
export function findProgram(names: string[], chosen?: string): string | undefined {
  const onPath = (name: string): string[] =>
    (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name));
  return (chosen ? [chosen, ...onPath(chosen)] : names.flatMap(onPath)).find(existsSync);
}
