import { setTimeout as sleep } from "node:timers/promises";
import type { Answer } from "#shared/dungeon/protocol/referee.ts";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { isInPlay } from "#shared/game/view.ts";
import type { RoundSession } from "#shared/session/round-session.ts";
import { clip, counted, oneLine } from "#shared/text.ts";
import { drawMap } from "../games/dungeon/picture.ts";
import { pin, roomToPin, tell } from "../terminal/output.ts";
import { KeyPause, LinePause, type Pause } from "./pause.ts";

/** For the caption, the keys, the result, and the program's latest prints. */
const SPARE_ROWS = 8;

export interface WatchFlags {
  speed: number;
  paused?: boolean;
  reveal?: boolean;
  trace?: boolean;
}

/** Shows a bot's round as it is played. All goes to stderr, so no bot can read it. */
export class Watch {
  private readonly pause: Pause | undefined;

  /** `isPinned` redraws one picture in place. Otherwise a picture is drawn only for a pause. */
  private constructor(
    private readonly session: RoundSession<DungeonShapes>,
    private readonly flags: WatchFlags,
    private readonly isPinned: boolean,
  ) {
    if (!isPinned) this.pause = new LinePause();
    else if (process.stdin.isTTY)
      this.pause = new KeyPause(Boolean(flags.paused), () => this.draw());
    // A program that crashes sends no last command, and its picture should lose its keys too.
    if (isPinned) session.subscribe(() => isInPlay(session.game) || this.draw());
  }

  /** There is none where nobody is looking. */
  static of(session: RoundSession<DungeonShapes>, flags: WatchFlags): Watch | undefined {
    const hasScreen = process.stdout.isTTY && process.stderr.isTTY;
    if (flags.paused) return new Watch(session, flags, hasScreen && process.stdin.isTTY);
    return hasScreen && flags.speed > 0 && !flags.trace
      ? new Watch(session, flags, true)
      : undefined;
  }

  /** Shows the round as it stands, and waits until the next command may be played. */
  async show(hasChanged = true): Promise<void> {
    const { pause, flags, isPinned } = this;
    const isWanted = hasChanged && (isPinned || flags.reveal);
    if (isWanted || (!isPinned && pause?.isPaused)) this.draw();
    if (isPinned && hasChanged && flags.speed > 0 && !pause?.isPaused)
      await sleep(1000 / flags.speed);
    if (isInPlay(this.session.game)) await pause?.wait();
  }

  /** A step shows its command and the reply, as a trace does. */
  afterCommand(line: string, { kind, lines, why }: Answer): Promise<void> {
    if (this.pause?.isPaused && !this.flags.trace) {
      const reason = lines === "FAIL" && why ? ` (${oneLine(why)})` : "";
      tell(`< ${oneLine(line)}`);
      if (lines) tell(lines.replace(/^/gm, "> ") + reason);
    }
    return this.show(kind === "acted");
  }

  private draw(): void {
    const { session, pause } = this;
    const { gold, goal, scores, arena } = session.game.view;
    const health = arena ? `, ${counted(arena.health, "hit point")}` : "";
    const caption = `${gold} of ${goal} gold, ${counted(scores[0]?.moves ?? 0, "move")}${health}`;
    if (!this.isPinned) {
      tell([...drawMap(session), caption].join("\n"));
      return;
    }
    const room = roomToPin(SPARE_ROWS);
    const keys = pause instanceof KeyPause && isInPlay(session.game) ? [pause.keys] : [];
    pin([...drawMap(session, room), ...[caption, ...keys].map((line) => clip(line, room.width))]);
  }
}
