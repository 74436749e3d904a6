import { createHash } from "node:crypto";
import { once } from "node:events";
import { constants, mkdirSync, openSync, realpathSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { InputError, messageOf } from "../terminal/exit.ts";

/** macOS locks a file that is opened with this flag, which Node has no name for. */
const O_EXLOCK = 0x20;
/** Node 20 pads a shorter name and later ones do not, so they would not meet. */
const SOCKET_NAME_LENGTH = 107;

/** Makes the folder for games, and keeps any other `serve` out of it. */
export async function claimFolder(folder: string): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true });
    await lock(realpathSync.native(folder));
  } catch (error) {
    const code = error instanceof Error && "code" in error && error.code;
    throw new InputError(
      code === "EADDRINUSE" || code === "EAGAIN"
        ? `Another "parlour serve" is using ${folder}. Stop it, or choose another folder with --data.`
        : `Games cannot be kept in ${folder}; choose another folder with --data. ${messageOf(error)}`,
    );
  }
}

/**
 * Takes something that the system gives to one process at a time, and takes back however that
 * process ends. So no lock is ever stale.
 */
async function lock(folder: string): Promise<void> {
  if (process.platform === "darwin") {
    openSync(join(folder, "serve.lock"), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
    return;
  }
  const hash = createHash("sha512").update(folder).digest("hex");
  const name = `parlour-${hash}`.slice(0, SOCKET_NAME_LENGTH);
  const address = process.platform === "win32" ? `\\\\?\\pipe\\${name}` : `\0${name}`;
  await once(createServer((caller) => caller.destroy()).listen(address), "listening");
}
