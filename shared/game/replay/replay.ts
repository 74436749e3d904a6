import { counted } from "../../text.ts";
import type { Entry, PlayerInfo } from "../log/entries.ts";
import { REPLAY_FORMAT } from "../log/migrations.ts";
import type { GameState } from "../log/state.ts";
import { ok, type Result, refuse } from "../result.ts";
import type { RoundSetup, Step } from "../round.ts";
import type { Shapes } from "../rules.ts";
import type { Outcome } from "../schemas.ts";

/** One finished round, whole: `Round.begin(rules, replay).retake(replay.steps)` plays it again. */
export interface Replay<T extends Shapes = Shapes> extends RoundSetup<T> {
  format: number;
  rules: string;
  revision: number;
  round: number;
  seats: PlayerInfo[];
  steps: Step<T>[];
  outcome: Outcome;
}

/** The entries of the changes from one version to another, both included. */
export type ReadLog<T extends Shapes> = (from: number, to: number) => Iterable<Entry<T>>;

/** The replay of a finished round: the one `asked` for, or the latest. */
export function findReplay<T extends Shapes>(
  state: GameState<T>,
  readLog: ReadLog<T>,
  asked?: number,
): Result<Replay<T>> {
  const { roundStarts, outcome, version, rules } = state;
  const finished = outcome ? roundStarts.length : Math.max(roundStarts.length - 1, 0);
  const round = asked ?? Math.max(finished, 1);
  const from = roundStarts[round - 1];
  if (from === undefined || round > finished) {
    const soFar = finished
      ? `This game has finished ${counted(finished, "round")}.`
      : "None is yet.";
    return refuse(
      round > Math.max(roundStarts.length, 1) ? "no_such_round" : "round_not_over",
      `Round ${round} has no replay: a round has one once it is over. ${soFar}`,
    );
  }

  let begin: Extract<Entry<T>, { type: "begin" }> | undefined;
  const steps: Step<T>[] = [];
  for (const entry of readLog(from, roundStarts[round] ?? version)) {
    // The change that begins a round may also hold the end of the one before.
    if (entry.type === "begin") begin = entry;
    if (!begin) continue;
    if (entry.type === "play" || entry.type === "pass" || entry.type === "resign") {
      steps.push(entry);
    }
    if (entry.type === "end") {
      const { revision, seats, setup } = begin;
      return ok({
        format: REPLAY_FORMAT,
        rules,
        revision,
        round,
        seats,
        ...setup,
        steps,
        outcome: entry.outcome,
      });
    }
  }
  throw new Error(`The log has no end for round ${round}`);
}
