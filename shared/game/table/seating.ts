import { LIMITS } from "../../limits.ts";
import type { ActionOf } from "../actions.ts";
import type { PlayerInfo } from "../log/entries.ts";
import { hasStarted, isInRoundNow, isLatecomer, seatState } from "../log/state.ts";
import { ok, type Refused, type Result, refuse } from "../result.ts";
import type { Seat } from "../rules.ts";
import { defaultName, seatsWhere } from "../seats.ts";
import { type Change, whereabouts } from "./change.ts";
import { decline } from "./restart.ts";
import { botInfo, numbered } from "./setup.ts";

export interface Arrival {
  key: string;
  name?: string;
  /** For one who comes to take over a seat. */
  codeKey?: string;
  /** For one who has lost a seat, and comes back with a new key. */
  formerKey?: string;
  mayHost?: boolean;
}

/** One that the latest round did not use if there is one, so that its outcome keeps its names. */
function freeSeat({ ledger, state }: Change): Seat | undefined {
  const free = seatsWhere(ledger.seats, ({ taken }) => !taken);
  return free.find((seat) => !state.round?.lineup[seat]) ?? free[0];
}

/** Somebody who comes back has their own seat again if a bot has kept it, and otherwise a free one. */
export function sitDown(change: Change, arrival: Arrival): Result<Seat> {
  const { state } = change;
  const { key, formerKey = key, mayHost = true } = arrival;
  const back = state.leavers.findLast((leaver) => leaver.key === formerKey || leaver.key === key);
  const person = back?.person;
  const [kept] = person ? seatsWhere(state.seats, ({ standsInFor }) => standsInFor === person) : [];
  const seat = kept ?? freeSeat(change);
  if (seat === undefined) return refuse("game_full", "Every seat is taken. You can still watch.");
  const name = arrival.name || back?.player.name || defaultName(seat);
  change.enter({ type: "join", seat, name, key, mayHost, person });
  if (isInRoundNow(state, seat)) change.levelBots();
  else if (state.proposal) change.enter({ type: "agree", seat });
  startIfFull(change);
  return ok(seat);
}

function startIfFull(change: Change): void {
  const { ledger, state } = change;
  if (
    !hasStarted(state) &&
    !state.settings.waitForHost &&
    ledger.seats.every(({ taken }) => taken)
  ) {
    change.begin({ options: state.options });
  }
}

/** Gives `key` the seat that a code was made for. The seat's old key stops working. */
export function claim(change: Change, { key, codeKey, mayHost = true }: Arrival): Result<Seat> {
  const now = change.world.now();
  const seat = change.state.seats.findIndex(
    ({ code }) => code && code.key === codeKey && code.expires > now,
  );
  if (seat < 0) {
    return refuse(
      "wrong_code",
      `That code moves no seat. A code works once, for ${LIMITS.codeMinutes} minutes; make another on the device that has the seat.`,
    );
  }
  change.enter({ type: "rekey", seat, key, mayHost });
  return ok(seat);
}

/** The host frees a bot's seat or an absent person's, and anyone may free their own. */
export function free(change: Change, asker: Seat, seat: Seat): Result<void> {
  const refused =
    seat === asker
      ? undefined
      : (change.unlessHost(asker, "free a seat") ?? unlessVacated(change, seat));
  if (refused) return refused;
  if (!change.ledger.seats[seat]?.taken) return ok(undefined);
  if (change.enter({ type: "resign", seat }).ok) change.letBotsReply();
  // The outcome goes on naming whoever played in this seat, and must name nobody else.
  const { name } = seatState(change.state, seat).player;
  const hasPlayed = !isLatecomer(change.state, seat);
  return reseat(change, seat, { kind: "human", name: hasPlayed ? name : defaultName(seat) });
}

/** A bot that is handed a seat in play plays on from there. In any other it waits for a round. */
export function addBot(
  change: Change,
  asker: Seat,
  { bot, seat = freeSeat(change) }: ActionOf<"addbot">,
): Result<void> {
  const refused = change.unlessHost(asker, "add a bot");
  if (refused) return refused;
  if (seat === undefined) return refuse("game_full", "Every seat is taken. Free one first.");
  const occupied = unlessVacated(change, seat);
  if (occupied) return occupied;
  const player = botInfo(change.definition, bot);
  if (!player.ok) return player;
  const others = change.ledger.seats.filter(({ taken }, each) => taken && each !== seat);
  return reseat(change, seat, numbered(player.value, others));
}

function unlessVacated(change: Change, seat: Seat): Refused | undefined {
  const { state, world } = change;
  if (seat >= state.seats.length) {
    return refuse(
      "malformed",
      `seat: There is no seat ${seat}. Use 0 to ${state.seats.length - 1}.`,
    );
  }
  const { name } = seatState(state, seat).player;
  switch (whereabouts(state, world, seat)) {
    case "here":
      return refuse(
        "still_here",
        `${name} is still here. Only the seat of someone who left can be taken.`,
      );
    case "just_left":
      return refuse(
        "still_here",
        `${name} was here a moment ago. Give them a few seconds to come back.`,
      );
    case "away":
      return undefined;
  }
}

function reseat(change: Change, seat: Seat, player: PlayerInfo): Result<void> {
  const { state } = change;
  const wasAsked = state.proposal && seatState(state, seat).key !== null;
  change.enter({ type: "reseat", seat, player });
  if (isInRoundNow(state, seat)) change.levelBots();
  startIfFull(change);
  return wasAsked ? decline(change, seat) : ok(undefined);
}
