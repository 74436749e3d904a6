import { parseLink } from "#shared/api/link.ts";
import { decodeText } from "#shared/decode.ts";
import {
  makeReplayFile,
  parseReplayFile,
  REPLAY_TOO_LARGE,
} from "#shared/game/replay/replay-file.ts";
import { seatsWhere } from "#shared/game/seats.ts";
import { LIMITS } from "#shared/limits.ts";
import { DEFINITIONS } from "#shared/registry.ts";
import { grouped, listed, oneLine } from "#shared/text.ts";
import { drawFrame, wordOutcome } from "../replay/frames.ts";
import { viewReplay } from "../replay/viewer.ts";
import { InputError, orExit, UsageError } from "../terminal/exit.ts";
import { isFile, readUpTo } from "../terminal/files.ts";
import { print } from "../terminal/output.ts";

interface ReplayFlags {
  seat?: number;
  step?: number;
  speed: number;
}

export async function replay(source: string, flags: ReplayFlags): Promise<void> {
  const playback = orExit(parseReplayFile(await textOf(source), DEFINITIONS));
  const { length } = playback;
  const viewer = flags.seat === undefined ? null : flags.seat - 1;
  if (viewer !== null && !playback.replay.lineup[viewer]) {
    const seats = seatsWhere(playback.replay.lineup, Boolean).map((seat) => String(seat + 1));
    throw new UsageError(`Seat ${flags.seat} did not play this round. Use ${listed(seats, "or")}.`);
  }
  const { step } = flags;
  if (step !== undefined && step > length) {
    throw new UsageError(`There is no step ${grouped(step)}. Use 0 to ${grouped(length)}.`);
  }

  if (process.stdin.isTTY && process.stdout.isTTY && process.stderr.isTTY) {
    const isPlaying = step === undefined && flags.speed > 0;
    return viewReplay(playback, { count: step ?? 0, viewer, isPlaying }, flags.speed);
  }
  const last = step ?? length;
  for (let count = 1; count <= last; count++) print(`${count}. ${playback.caption(count)}`);
  for (const line of drawFrame(playback, last, viewer)) print(line);
  if (last === length) print(wordOutcome(playback));
}

async function textOf(source: string): Promise<string> {
  const link = parseLink(source);
  if (link.ok && !isFile(source)) {
    const { client, id, round } = link.value;
    return makeReplayFile(orExit(await client.replay(id, round)));
  }
  const bytes = await readUpTo(source, LIMITS.replayBytes);
  if (!bytes.ok) throw new InputError(`${oneLine(source)}: ${bytes.error.message}`);
  if (bytes.value.length > LIMITS.replayBytes) orExit(REPLAY_TOO_LARGE);
  return decodeText(bytes.value);
}
