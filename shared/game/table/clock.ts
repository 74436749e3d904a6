import type { Clock } from "../log/entries.ts";
import { seatState } from "../log/state.ts";
import type { Seat } from "../rules.ts";
import type { Change } from "./change.ts";

/** Gives a deadline to each person whose turn has begun, and lifts it once that turn is over. */
export function windClocks(change: Change): void {
  const { state, ledger, world } = change;
  const { clock: seconds } = state.settings;
  if (seconds === null && state.clocks.length === 0) return;
  const { round } = ledger;
  const clocks = ledger.standing.toMove.flatMap((seat): Clock[] => {
    if (!round || seatState(state, seat).player.kind === "bot") return [];
    const turn = round.turnsTaken(seat);
    const running = state.clocks.find((clock) => clock.seat === seat && clock.turn === turn);
    if (running || seconds === null) return running ? [running] : [];
    const passes = round.state.passes[seat] ?? 0;
    return [{ seat, turn, passes, at: world.now() + seconds * 1000 }];
  });
  const isSame =
    clocks.length === state.clocks.length && clocks.every((clock) => state.clocks.includes(clock));
  if (!isSame) change.enter({ type: "clock", clocks });
}

/** For a new length of turn: each deadline is set afresh, but nobody can put off their own. */
export function resetClocks(change: Change, asker: Seat, seconds: number | null): void {
  const fresh = change.world.now() + (seconds ?? Number.POSITIVE_INFINITY) * 1000;
  const clocks = change.state.clocks.filter(({ seat, at }) => seat === asker && at <= fresh);
  change.enter({ type: "clock", clocks });
}

/** Passes the turn of each seat whose time has run out. */
export function callTime(change: Change): void {
  const now = change.world.now();
  for (const { seat, at } of change.state.clocks) {
    if (at <= now && change.enter({ type: "pass", seat, cause: "timed_out" }).ok)
      change.letBotsReply();
  }
}
