import { emitKeypressEvents, type Key } from "node:readline";
import { stripVTControlCharacters } from "node:util";
import type { Playback } from "#shared/game/replay/playback.ts";
import type { Viewer } from "#shared/game/rules.ts";
import { seatsWhere } from "#shared/game/seats.ts";
import { clip, grouped } from "#shared/text.ts";
import { pin, roomToPin } from "../terminal/output.ts";
import { drawFrame, nameIn, wordOutcome } from "./frames.ts";

const KEYS = "space play/pause   ←→ step   ↑↓ jump   home/end   v view   q quit";
/** For the lines under the picture, and the cursor. */
const SPARE_ROWS = 4;
const JUMPS = 20;

/** Shows a replay in place at a terminal, until the person quits. */
export function viewReplay(
  playback: Playback,
  start: { count: number; viewer: Viewer; isPlaying: boolean },
  stepsPerSecond: number,
): Promise<void> {
  const { length, replay } = playback;
  const viewers = [null, ...seatsWhere(replay.lineup, Boolean)];
  const jump = Math.ceil(length / JUMPS);
  let { count, viewer, isPlaying } = start;

  function show(wanted: number): void {
    count = Math.min(Math.max(wanted, 0), length);
    if (count === length) isPlaying = false;
    const room = roomToPin(SPARE_ROWS);
    const eyes = viewer === null ? "everything" : `what ${nameIn(playback, viewer, count)} knows`;
    const lines = [
      ...drawFrame(playback, count, viewer, room),
      playback.caption(count) + (count === length ? ` ${wordOutcome(playback)}` : ""),
      `Step ${grouped(count)} of ${grouped(length)}, showing ${eyes}`,
      KEYS,
    ];
    // A line that wrapped would throw out the redrawing.
    const fits = (line: string): boolean => stripVTControlCharacters(line).length <= room.width;
    pin(
      lines.map((line) => (fits(line) ? line : clip(stripVTControlCharacters(line), room.width))),
    );
  }

  function press(name = ""): void {
    const moves: Partial<Record<string, number>> = {
      left: -1,
      right: 1,
      up: -jump,
      down: jump,
      home: -length,
      end: length,
    };
    if (name in moves) isPlaying = false;
    if (name === "space") isPlaying = !isPlaying;
    if (name === "v") viewer = viewers[(viewers.indexOf(viewer) + 1) % viewers.length] ?? null;
    show(isPlaying && count === length ? 0 : count + (moves[name] ?? 0));
  }

  const { stdin, stderr } = process;
  emitKeypressEvents(stdin);
  stdin.setRawMode(true);
  stderr.on("resize", () => show(count));
  setInterval(() => isPlaying && show(count + 1), 1000 / (stepsPerSecond || 1));
  show(count);
  return new Promise((resolve) => {
    stdin.on("end", resolve).on("keypress", (_: string, { name, ctrl }: Key) => {
      if (name === "q" || name === "escape" || (ctrl && (name === "c" || name === "d"))) resolve();
      else press(name);
    });
  });
}
