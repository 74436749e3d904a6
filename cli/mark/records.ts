import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { oneLine } from "#shared/text.ts";
import { InputError, messageOf } from "../terminal/exit.ts";

const FORMAT = 1;

/** A reader finds the old file or the new one, and never half of either. */
export function writeWhole(path: string, text: string): void {
  try {
    mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(`${path}.part`, text);
    renameSync(`${path}.part`, path);
  } catch (error) {
    throw new InputError(
      `${oneLine(path)} cannot be written. ${messageOf(error)}\nOnce that is mended, the same command carries on.`,
    );
  }
}

/** What earlier runs into the same folder have found, each under a name. */
export class Records<Value> {
  constructor(private readonly folder: string) {}

  /** A record that is damaged, or of another format, is only work to do again. */
  get(name: string): Value | undefined {
    const path = join(this.folder, `${name}.json`);
    try {
      const saved = JSON.parse(readFileSync(path, "utf8"));
      return saved.format === FORMAT ? saved.value : undefined;
    } catch {
      return undefined;
    }
  }

  set(name: string, value: Value): void {
    writeWhole(join(this.folder, `${name}.json`), JSON.stringify({ format: FORMAT, value }));
  }
}
