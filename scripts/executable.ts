import { chmodSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** npm marks a bin executable only when it links it, and each build writes the file anew. */
export function executable(fileName: string): Plugin {
  return {
    name: "executable",
    writeBundle({ dir = "" }, bundle): void {
      if (fileName in bundle) chmodSync(join(dir, fileName), 0o755);
    },
  };
}
