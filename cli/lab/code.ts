import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, relative } from "node:path";

/** Other files are left out, since a program may write its own logs and notes while it plays. */
const CODE =
  /\.(java|class|jar|kt|scala|py|[cm]?[jt]s|c|cc|cpp|h|hpp|cs|go|rs|hs|rb|pl|php|lua|sh|bat|cmd|ps1|exe|dll|out)$/i;
const NOT_THE_AUTHORS = /^(\..*|node_modules|__pycache__|venv)$/;
const MOST_FILES = 5000;
const LARGEST_READ = 4 * 1024 * 1024;

/** A hash that changes when a program in the folder is edited or compiled. */
export function hashOfCode(folder: string): string {
  const hash = createHash("sha256");
  const paths = [folder];
  for (const path of paths) {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) {
        const names = readdirSync(path).filter((name) => !NOT_THE_AUTHORS.test(name));
        const room = MOST_FILES - paths.length;
        paths.push(
          ...names
            .sort()
            .slice(0, room)
            .map((name) => join(path, name)),
        );
      } else if (stats.isFile() && isCode(relative(folder, path), stats.mode)) {
        hash.update(`${relative(folder, path)} ${stats.size} `);
        hash.update(stats.size > LARGEST_READ ? String(stats.mtimeMs) : readFileSync(path));
      }
    } catch {
      // What cannot be read cannot be run either.
    }
  }
  return hash.digest("hex").slice(0, 12);
}

/** A compiled program may have no ending, and only leave to be run. */
function isCode(path: string, mode: number): boolean {
  return CODE.test(path) || (!/\.\w+$/.test(path) && (mode & 0o111) !== 0);
}
