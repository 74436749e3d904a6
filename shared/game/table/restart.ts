import { LIMITS } from "../../limits.ts";
import { counted, listed } from "../../text.ts";
import type { ActionOf } from "../actions.ts";
import type { NextRound } from "../log/entries.ts";
import { NOT_STARTED } from "../log/ledger.ts";
import { hasStarted, isLatecomer, seatViewOf } from "../log/state.ts";
import { ok, type Result, refuse } from "../result.ts";
import { checkRoom } from "../round.ts";
import type { Seat } from "../rules.ts";
import { mayStartRematch, nextSeat, peopleIn, yetToAnswer } from "../seats.ts";
import { type Answers, answered, changedOptions } from "../view.ts";
import { type Change, presenceIn, whereabouts } from "./change.ts";
import { botInfo, resolveOptions } from "./setup.ts";

/** Begins the first round, or a rematch without those who have not accepted it. */
export function start(change: Change, seat: Seat): Result<void> {
  const { outcome, proposal, options } = change.state;
  if (hasStarted(change.state) && !(outcome && proposal)) {
    return refuse("already_started", "The game has started. Restart to begin a new round.");
  }
  const table = { seats: change.ledger.seats, ...presenceIn(change.state, change.world) };
  if (proposal && mayStartRematch(table, proposal, seat)) {
    return change.begin(proposal.next, proposal.agreed);
  }
  return change.unlessHost(seat, "start the game") ?? change.begin({ options });
}

/** Asks for the next round, or agrees to the one that another seat has asked for. */
export function restart(change: Change, seat: Seat, request: ActionOf<"restart">): Result<void> {
  const { state, ledger } = change;
  const { proposal, roundStarts } = state;
  if (roundStarts.length >= LIMITS.roundsPerGame) {
    const most = counted(LIMITS.roundsPerGame, "round");
    return refuse("too_many_rounds", `A game holds at most ${most}. Start a new game.`);
  }
  if (request.proposal !== undefined && request.proposal !== proposal?.id) {
    return refuse(
      "no_proposal",
      "That offer has been withdrawn or changed. Look again, then answer.",
    );
  }
  const asksNothingNew = request.options === undefined && request.bot === undefined;
  const next = proposal && asksNothingNew ? ok(proposal.next) : nextRoundFor(change, request);
  if (!next.ok) return next;

  const agrees = proposal && JSON.stringify(proposal.next) === JSON.stringify(next.value);
  // Latecomers sat down to play the next round, so they need not be asked.
  const latecomers = peopleIn(ledger.seats).filter(
    (person) =>
      person !== seat &&
      isLatecomer(state, person) &&
      whereabouts(state, change.world, person) !== "away",
  );
  const answers = agrees
    ? answered(proposal, seat, "agreed")
    : { agreed: [seat, ...latecomers], declined: [] };
  const players = playersOnceAnswered(change, answers);
  if (players) return change.begin(next.value, players);

  if (!agrees) {
    // An offer interrupts the others as a line of chat does.
    const options = Object.fromEntries(changedOptions(next.value.options, state.options));
    const entry = { type: "propose", seat, next: { ...next.value, options } } as const;
    const lines = Math.ceil(JSON.stringify(entry).length / LIMITS.offerLengthPerLine);
    const offer = change.enterAtRate(seat, "lines", entry, lines);
    if (!offer.ok) return offer;
    for (const latecomer of latecomers) change.enter({ type: "agree", seat: latecomer });
  } else if (answers !== proposal) {
    change.enter({ type: "agree", seat });
  }
  return ok(undefined);
}

/** Withdraws one's own proposal, stops a restart of a round that one is in, or sits the next out. */
export function decline(change: Change, seat: Seat): Result<void> {
  const { proposal, outcome } = change.state;
  if (!proposal) {
    return refuse("no_proposal", "Nobody has asked for a restart, so there is none to decline.");
  }
  change.enter({ type: "decline", seat });
  const { kind, playing } = seatViewOf(change.state, seat);
  if (proposal.agreed[0] === seat || (!outcome && playing && kind === "human")) {
    return change.enter({ type: "drop" });
  }
  const players = playersOnceAnswered(change, answered(proposal, seat, "declined"));
  if (!players) return ok(undefined);
  // Whoever asked for a rematch did not ask to play alone.
  const hasCompany = !outcome || players.length > 1 || change.ledger.seats.some(({ bot }) => bot);
  const hasBegun = hasCompany && change.begin(proposal.next, players).ok;
  return hasBegun ? ok(undefined) : change.enter({ type: "drop" });
}

/** The people who are to play, or nothing while an answer is still awaited. */
function playersOnceAnswered(
  { state, world, ledger: { seats } }: Change,
  answers: Answers,
): Seat[] | undefined {
  const silent = yetToAnswer({ seats, outcome: state.outcome }, answers);
  const around = silent.filter((seat) => whereabouts(state, world, seat) !== "away");
  if (!state.outcome) {
    // A restart takes the round from those who are in it, so each of them must agree.
    return silent.some((seat) => seats[seat]?.playing) ? undefined : [...answers.agreed, ...around];
  }
  const canGoOn = silent.length === 0 || (around.length === 0 && answers.agreed.length > 1);
  return canGoOn ? answers.agreed : undefined;
}

function nextRoundFor(
  { definition, ledger, state, world }: Change,
  request: ActionOf<"restart">,
): Result<NextRound> {
  const { options: current, round, outcome } = state;
  if (!hasStarted(state)) return NOT_STARTED;

  // In a rematch the next seat opens, since opening can be a sure win or a sure loss.
  const keepsRoles = definition.rules.hasRoles?.(current) && ledger.seats.some(({ bot }) => bot);
  const rotates = round !== null && outcome !== null && current.first !== "random" && !keepsRoles;
  const taken = ledger.seats.map((seat) => seat.taken);
  const base = rotates ? { ...current, first: nextSeat(round.opener, taken) } : current;
  const isHidden = outcome === null;
  const earlier = { options: base, isHidden };
  const options = resolveOptions(definition, request.options, world, taken.length, earlier);
  if (!options.ok) return options;
  // The room on a hidden map is looked at only once everyone has agreed to leave it.
  const players = taken.filter(Boolean).length;
  const crowded = !isHidden && checkRoom(definition.rules, options.value, players);
  if (crowded) return crowded;
  const bot = request.bot === undefined ? ok(undefined) : botInfo(definition, request.bot);
  if (!bot.ok) return bot;

  const details = definition.wordUnshown?.(request.options ?? {}, current) ?? [];
  const replaced = ledger.seats.flatMap((seat) =>
    seat.bot && seat.bot !== request.bot ? seat.name : [],
  );
  const newBot = replaced.length > 0 ? bot.value : undefined;
  if (newBot) details.push(`${newBot.name} plays in place of ${listed(replaced, "and")}`);
  return ok({
    options: options.value,
    ...(details.length > 0 && { details }),
    ...(newBot && { bot: newBot }),
  });
}
