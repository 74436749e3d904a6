import type { GameState } from "#shared/game/log/state.ts";
import type { AttemptView } from "#shared/game/schemas.ts";
import { type RoundReport, roundReport } from "#shared/room/attempt.ts";
import { retryTime } from "../alarm.ts";
import { callObject } from "../call-object.ts";
import { logError } from "../refusals.ts";

/** Long enough for a room that a whole lecture is reporting to. */
const FIRST_RESEND_MS = 5000;

/** All that a game asks of rooms. */
export interface Rooms {
  getByName(id: string): {
    report(report: RoundReport): Promise<unknown>;
    holds(game: string): Promise<boolean>;
  };
}

/** An attempt's calls to its room. */
export class RoomLine {
  /** Forgotten in a sleep, so a game that wakes with a report sends it at once. */
  private resendAt = 0;

  constructor(
    private readonly rooms: Rooms,
    private readonly onDelivered: () => void,
  ) {}

  /**
   * Sends the report that the room still lacks, if that is due, and gives the time to come back.
   * The runtime holds the call until the report is on the disk. No player waits for its answer.
   */
  sendReport({ id, attempt, report }: GameState): number | undefined {
    if (!attempt || !report) return undefined;
    if (Date.now() >= this.resendAt) {
      this.resendAt = retryTime(report.at, FIRST_RESEND_MS);
      callObject(this.rooms, attempt.room, (room) => room.report(roundReport(id, report)))
        .then(this.onDelivered)
        .catch((crash) => logError("report", crash));
    }
    return this.resendAt;
  }

  isHeld(game: string, attempt: AttemptView): Promise<boolean> {
    return callObject(this.rooms, attempt.room, (room) => room.holds(game));
  }
}
