import type { Definition } from "../game/definition.ts";
import { type GameState, seatState } from "../game/log/state.ts";
import type { Replay } from "../game/replay/replay.ts";
import { ok, type Refused, type Result, refuse } from "../game/result.ts";
import { Round } from "../game/round.ts";
import type { Seat } from "../game/rules.ts";
import { defaultName } from "../game/seats.ts";
import { reportSeat } from "../game/table/attempt.ts";
import { DEFAULT_SETTINGS } from "../game/view.ts";
import { roundReport, type WonRun } from "./attempt.ts";

function notARun(why: string): Refused {
  return refuse("not_a_run", `${why} Win a dungeon alone, and then share that run.`);
}

/** The run in a replay, if whoever is in `seat` now won it alone. Its report is dated `now`. */
export function findRun(
  definition: Definition,
  state: GameState,
  seat: Seat,
  found: Result<Replay>,
  now: number,
): Result<WonRun> {
  if (!found.ok)
    return found.error.code === "too_fast" ? found : notARun("That round is not over.");
  const replay = found.value;
  const { options, lineup, seed, outcome } = replay;
  if (lineup.filter(Boolean).length > 1) return notARun("That round had other players.");
  // Alone, a seat cannot change hands without ending the round. So it is theirs if it was then.
  const { since, player } = seatState(state, seat);
  const wasTheirs = since <= (state.roundStarts[replay.round - 1] ?? 0);
  if (!wasTheirs || !outcome.winners.includes(seat)) return notARun("You did not win that round.");
  if (replay.revision !== definition.rules.revision) {
    return notARun("The rules have been corrected since that round.");
  }
  const round = Round.begin(definition.rules, replay).retake(replay.steps);
  const report = reportSeat(definition, round, outcome, seat);
  if (report.route === undefined) return notARun("That game has no route to race.");
  return ok({
    name: player.name,
    round: {
      rules: state.rules,
      options: { ...options, first: 0 },
      settings: DEFAULT_SETTINGS,
      seats: [{ kind: "human", name: defaultName(0) }],
      seed,
    },
    report: roundReport(state.id, {
      at: now,
      reason: outcome.reason,
      seats: [{ ...report, seat: 0 }],
    }),
  });
}
