// How a command is written for this system's shell.

export const isWindows: boolean = process.platform === "win32";

export const PYTHON: string = isWindows ? "python" : "python3";

/** A path as one word of a command. */
export function inQuotes(path: string): string {
  return isWindows ? `"${path}"` : `'${path.replaceAll("'", "'\\''")}'`;
}
