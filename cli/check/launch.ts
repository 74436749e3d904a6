// Starts a student's game, or connects to it, and answers its opening questions.
import { once } from "node:events";
import { connect } from "node:net";
import { basename } from "node:path";
import type { RunningGame } from "#shared/check/opening.ts";
import { sizeOf } from "#shared/dungeon/grid.ts";
import type { DungeonMap } from "#shared/dungeon/schemas.ts";
import { Subprocess } from "../program/subprocess.ts";
import { InputError, messageOf } from "../terminal/exit.ts";
import { CAN_SEE_THREADS, isBusy } from "./busy.ts";
import { Conversation, type Line, linesOf } from "./conversation.ts";
import type { Pace } from "./pace.ts";

const STDERR_KEPT = { characters: 100_000, lines: 30 };

export interface MapFile {
  path: string;
  map: DungeonMap;
}

export interface Address {
  host: string;
  port: number;
}

/** The words in braces that a command or an answer uses. */
export function placeholdersIn(texts: readonly string[]): Set<string> {
  return new Set(texts.join().match(/(?<=\{)(map|name|number|width|height)(?=\})/g));
}

function filledIn(
  text: string,
  file: MapFile | undefined,
  printed: readonly string[] = [],
): string {
  if (!file) return text;
  const name = basename(file.path).replace(/\.txt$/, "");
  const values: Partial<Record<string, string | number>> = {
    map: file.path,
    name,
    number: printed
      .findLast((line) => line.includes(name))
      ?.replace(name, "")
      .match(/\d+/)?.[0],
    ...sizeOf(file.map.rows),
  };
  return text.replace(/\{(\w+)\}/g, (whole, key: string) =>
    Object.hasOwn(values, key) ? String(values[key] ?? whole) : whole,
  );
}

/** A path is quoted for the shell if it needs to be, unless the command has quoted it already. */
function commandWith(command: string, file: MapFile | undefined): string {
  const needsQuotes = file && /[^\w./\\:~-]/.test(file.path);
  return filledIn(
    needsQuotes ? command.replace(/(?<!["'])\{map\}(?!["'])/g, '"{map}"') : command,
    file,
  );
}

async function opened(
  line: Line,
  send: readonly string[],
  pace: Pace,
  file?: MapFile,
): Promise<Conversation> {
  const conversation = new Conversation(line, pace);
  await conversation.open(send.map((text) => (printed) => filledIn(text, file, printed)));
  return conversation;
}

/** Java and JavaScript name an error first, and a long trace would push it out of sight. */
function withoutDeepFrames(lines: readonly string[]): string[] {
  const isFrame = (line: string): boolean => line.startsWith("at ");
  return lines.filter((_, index) => index < 5 || !lines.slice(index - 5, index + 1).every(isFrame));
}

/** Throws `CannotRun` if the command never becomes a program. */
export async function startGame(
  { command, folder, send }: { command: string; folder: string; send: readonly string[] },
  pace: Pace,
  file?: MapFile,
): Promise<RunningGame> {
  let stderr = "";
  let stop: "exited" | "crashed" | undefined;
  const subprocess = new Subprocess(commandWith(command, file), folder, (text) => {
    stderr = (stderr + text).slice(-STDERR_KEPT.characters);
  });
  const { child } = subprocess;
  const { pid } = child;
  const noteEnd = async (): Promise<void> => {
    await subprocess.ending();
    stop = child.exitCode === 0 ? "exited" : "crashed";
  };
  child.once("exit", noteEnd).once("error", noteEnd);
  const line: Line = {
    input: child.stdin,
    output: child.stdout,
    isBusy: CAN_SEE_THREADS && pid ? (): boolean => subprocess.hasExited || isBusy(pid) : undefined,
    stop: () => stop,
    stderr: () => withoutDeepFrames(linesOf(stderr)).slice(-STDERR_KEPT.lines),
    close: () => subprocess.stop(),
  };
  const game = await opened(line, send, pace, file);
  if (stop && game.opening[0]?.printed.length === 0) {
    subprocess.stop();
    subprocess.checkCouldRun();
  }
  return game;
}

export async function connectToGame(
  address: Address,
  send: readonly string[],
  pace: Pace,
): Promise<RunningGame> {
  const socket = connect({ ...address, noDelay: true });
  const signal = AbortSignal.timeout(Math.ceil(pace.timeouts.startTimeout * 1000));
  await once(socket, "connect", { signal }).catch((error) => {
    const why = signal.aborted ? "Nothing answered." : messageOf(error.errors?.[0] ?? error);
    throw new InputError(
      `Cannot connect to ${address.host}, port ${address.port}; is the game's server running? ${why}`,
    );
  });
  socket.on("error", () => undefined);
  const line: Line = {
    input: socket,
    output: socket,
    stop: () => (socket.readableEnded || socket.destroyed ? "exited" : undefined),
    stderr: () => [],
    close: () => socket.destroy(),
  };
  return opened(line, send, pace);
}
