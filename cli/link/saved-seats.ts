import { createHash } from "node:crypto";
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { newSecret, plainCode } from "#shared/api/secret.ts";
import { messageOf } from "../terminal/exit.ts";
import { DATA_FOLDER } from "../terminal/files.ts";
import { tell } from "../terminal/output.ts";

const FORMAT = 1;

export interface SavedSeat {
  secret: string;
  /** For a join that was refused, so that a secret with no seat does not hide one that has. */
  forget(): void;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

const hashOf = (text: string): string =>
  createHash("sha256").update(text).digest("hex").slice(0, 32);

/**
 * The secret to join a game with: that of the newest seat which an earlier run has left, or a new one.
 * A seat is a file named "secret.pid", so that two bots on one computer get a seat each.
 * It holds the hash of the code that brought it here, if one did, and a code asks for that seat alone.
 */
export function savedSeat(link: string, name = "", code?: string): SavedSeat {
  const folder = join(DATA_FOLDER, `seats-${FORMAT}`, hashOf(`${link} ${name}`));
  const mark = code ? hashOf(plainCode(code)) : "";
  const secret = newSecret();
  const path = join(folder, `${secret}.${process.pid}`);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    const madeAt = (file: string): number =>
      statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const files = readdirSync(folder).sort((a, b) => madeAt(b) - madeAt(a));
    const left = files.find((file) => claim(folder, file, mark));
    if (left) return { secret: left.slice(0, left.indexOf(".")), forget: () => undefined };
    writeFileSync(path, mark);
    return { secret, forget: () => rmSync(path, { force: true }) };
  } catch (error) {
    tell(`This seat cannot be saved, so it is lost if the command ends: ${messageOf(error)}`);
    return { secret, forget: () => undefined };
  }
}

/** Renaming is atomic, so of two runs that want the same seat only one gets it. */
function claim(folder: string, file: string, mark: string): boolean {
  const [, secret, pid] = /^(\w+)\.(\d+)$/.exec(file) ?? [];
  if (!secret || (Number(pid) !== process.pid && isRunning(Number(pid)))) return false;
  try {
    if (mark && readFileSync(join(folder, file), "utf8") !== mark) return false;
    renameSync(join(folder, file), join(folder, `${secret}.${process.pid}`));
    return true;
  } catch {
    return false;
  }
}
