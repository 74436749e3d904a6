import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { newSecret } from "#shared/api/secret.ts";
import { messageOf } from "../terminal/exit.ts";
import { DATA_FOLDER } from "../terminal/files.ts";
import { tell } from "../terminal/output.ts";

const FORMAT = 1;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/**
 * The secret to join a game with: that of a seat which an earlier run has left, or a new one.
 * A seat is an empty file named "secret.pid", so that two bots on one computer get a seat each.
 */
export function seatSecret(link: string, name = ""): string {
  const key = createHash("sha256").update(`${link} ${name}`).digest("hex").slice(0, 32);
  const folder = join(DATA_FOLDER, `seats-${FORMAT}`, key);
  const fresh = newSecret();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const left = readdirSync(folder).find((file) => claim(folder, file));
    if (left) return left.slice(0, left.indexOf("."));
    writeFileSync(join(folder, `${fresh}.${process.pid}`), "");
  } catch (error) {
    tell(`This seat cannot be saved, so it is lost if the command ends: ${messageOf(error)}`);
  }
  return fresh;
}

/** Renaming is atomic, so of two runs that want the same seat only one gets it. */
function claim(folder: string, file: string): boolean {
  const [, secret, pid] = /^(\w+)\.(\d+)$/.exec(file) ?? [];
  if (!secret || (Number(pid) !== process.pid && isRunning(Number(pid)))) return false;
  try {
    renameSync(join(folder, file), join(folder, `${secret}.${process.pid}`));
    return true;
  } catch {
    return false;
  }
}
