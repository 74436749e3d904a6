import { counted } from "../../text.ts";
import type { Entry, PlayerInfo } from "../log/entries.ts";
import { REPLAY_FORMAT } from "../log/migrations.ts";
import type { GameState } from "../log/state.ts";
import { ok, type Result, refuse } from "../result.ts";
import type { RoundSetup, Step } from "../round.ts";
import type { Seat, Shapes } from "../rules.ts";
import type { Outcome } from "../schemas.ts";

/** A seat's new holder, or its holder's new name. */
export interface Handover {
  /** The number of steps that had been taken. */
  after: number;
  seat: Seat;
  player: PlayerInfo;
}

/** One finished round, whole: `Round.begin(rules, replay).retake(replay.steps)` plays it again. */
export interface Replay<T extends Shapes = Shapes> extends RoundSetup<T> {
  format: number;
  rules: string;
  revision: number;
  round: number;
  /** As the round began. */
  seats: PlayerInfo[];
  /** In order. Left out when there are none. */
  handovers?: Handover[];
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
  // By step and seat, so that a seat which changes hands again and again between steps counts once.
  const handovers = new Map<string, Handover>();
  for (const entry of readLog(from, roundStarts[round] ?? version)) {
    // The change that begins a round may also hold the end of the one before.
    if (entry.type === "begin") begin = entry;
    if (!begin) continue;
    if (entry.type === "play" || entry.type === "pass" || entry.type === "resign") {
      steps.push(entry);
    }
    if (entry.type === "join" || entry.type === "rename" || entry.type === "reseat") {
      const { seat } = entry;
      const player: PlayerInfo =
        entry.type === "reseat" ? entry.player : { kind: "human", name: entry.name };
      const after = steps.length;
      if (begin.setup.lineup[seat]) handovers.set(`${after} ${seat}`, { after, seat, player });
    }
    if (entry.type === "end") {
      const { revision, seats, setup } = begin;
      return ok({
        format: REPLAY_FORMAT,
        rules,
        revision,
        round,
        seats,
        ...(handovers.size > 0 && { handovers: [...handovers.values()] }),
        ...setup,
        steps,
        outcome: entry.outcome,
      });
    }
  }
  throw new Error(`The log has no end for round ${round}`);
}
