import type { GameSetup } from "../game/log/entries.ts";
import { type GameState, hasStarted } from "../game/log/state.ts";
import type { Replay } from "../game/replay/replay.ts";
import { type Refused, refuse } from "../game/result.ts";
import { STOPPED } from "../game/round.ts";
import type { Seat } from "../game/rules.ts";
import { defaultName, seatsWhere } from "../game/seats.ts";
import type { Change } from "../game/table/change.ts";
import type { AttemptOrder, AttemptSetup } from "./attempt.ts";

// What a game does at its room's word.

export const SEALED: Refused = refuse(
  "sealed",
  "Others may still play this challenge, so its replay is secret. Come back once the room's owner has closed it.",
);

export function setUpAttempt({
  id,
  round: { rules, options, settings, seats },
}: AttemptSetup): GameSetup {
  const closed = { chat: false, open: false, waitForHost: false };
  return { id, rules, options, settings: { ...settings, ...closed }, seats };
}

/** Seats everyone and begins the round. After that, it only gives `askersKey` its seat back. */
export function beginAttempt(
  change: Change,
  { round, attempt, people }: AttemptSetup,
  askersKey: string,
): void {
  const { definition, state } = change;
  if (hasStarted(state)) {
    const asker = people.find(({ key }) => key === askersKey);
    if (asker) followOrder(change, { type: "rekey", seat: asker.seat, key: asker.key });
    return;
  }
  change.enter({ type: "attempt", attempt });
  for (const { seat, name, key } of people) {
    change.enter({ type: "join", seat, name, key, mayHost: true });
  }
  const seats = state.seats.map(({ player }) => player);
  const setup = { options: state.options, lineup: seats.map(({ kind }) => kind), seed: round.seed };
  change.enter({ type: "begin", revision: definition.rules.revision, seats, setup });
  // One of a pair may have been removed before the other came.
  for (const seat of seatsWhere(change.ledger.seats, ({ taken }) => !taken)) {
    change.enter({ type: "resign", seat });
  }
  change.letBotsReply();
}

export function followOrder(change: Change, order: Exclude<AttemptOrder, { type: "erase" }>): void {
  const { attempt, outcome, seats } = change.state;
  if (!attempt) return;
  if (order.type === "close") {
    if (!outcome) change.enter({ type: "end", outcome: STOPPED });
    if (attempt.isSealed) change.enter({ type: "unseal" });
    return;
  }
  const { seat } = order;
  const held = seats[seat];
  // A seat with no key is that of somebody who was removed.
  if (!held?.key) return;
  if (order.type === "remove") remove(change, seat);
  if (order.type === "rename" && order.name !== held.player.name) change.enter(order);
  if (order.type === "rekey" && order.key !== held.key) change.enter({ ...order, mayHost: true });
}

function remove(change: Change, seat: Seat): void {
  if (change.enter({ type: "resign", seat }).ok) change.letBotsReply();
  const name = defaultName(seat);
  // First, since a seat goes on naming whoever held it earlier in the round.
  change.enter({ type: "rename", seat, name });
  change.enter({ type: "reseat", seat, player: { kind: "human", name } });
}

/** An attempt's replay has today's names, and none that the room's owner has changed or removed. */
export function shownReplay({ attempt, seats }: GameState, replay: Replay): Replay {
  if (!attempt) return replay;
  const { handovers: _, ...rest } = replay;
  return { ...rest, seats: seats.map(({ player }) => player) };
}
