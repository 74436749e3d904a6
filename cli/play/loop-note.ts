import { spelledOut } from "#shared/bad-line.ts";
import type { Point } from "#shared/dungeon/grid.ts";
import type { Answer } from "#shared/dungeon/protocol/referee.ts";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { overviewOf } from "#shared/dungeon/view/overview.ts";
import { type Loop, LoopWatch, type SentLine } from "#shared/lab/loops.ts";
import type { RoundSession } from "#shared/session/round-session.ts";
import { clip, counted, oneLine } from "#shared/text.ts";
import { tell } from "../terminal/output.ts";

/** A bot that wanders by chance may pace a dead end for a while, but not for this long. */
const LEAST_LINES = 100;
const LONGEST_SHOWN = 40;

interface Exchange extends SentLine {
  /** Counted from the bot's start. */
  position: Point;
  why?: string;
}

/** Says, once in a round, that the bot is going round in a loop, and shows one lap of it. */
export class LoopNote {
  private loops: LoopWatch<Exchange> | undefined = new LoopWatch();
  private position: Point;

  constructor(private readonly session: RoundSession<DungeonShapes>) {
    this.position = session.game.view.position;
  }

  afterCommand(line: string, { why }: Answer): void {
    if (!this.loops) return;
    const { position } = this;
    this.position = this.session.game.view.position;
    const loop = this.loops.see({ line, place: position.join(), position, why });
    if (!loop || loop.lines < LEAST_LINES) return;
    this.loops = undefined;
    tell(this.word(loop));
  }

  private word({ lap, lines }: Loop<Exchange>): string {
    const [left, top] = overviewOf(this.session).start;
    const rows = lap.map(({ line, position: [x, y], why }) => {
      const sent = clip(oneLine(spelledOut(line)), LONGEST_SHOWN);
      return `  at ${left + x},${top + y}  ${sent}${why ? `  fails: ${oneLine(why)}` : ""}`;
    });
    const laps = counted(Math.floor(lines / lap.length), "time");
    return [`The bot is going round in a loop. It has done this ${laps} in a row:`, ...rows].join(
      "\n",
    );
  }
}
