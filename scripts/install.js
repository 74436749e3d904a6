// Runs `npm ci` when node_modules is missing or older than the lock file, so that
// `npm start` and `npm test` each work as the first command. It must import nothing from npm.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

/** @type {(path: string) => number} */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  execSync("npm ci --include=dev", { stdio: "inherit" });
}
