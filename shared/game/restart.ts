import { LIMITS } from "../limits.ts";
import { counted } from "../text.ts";
import type { Change } from "./change.ts";
import { botOccupant, settleOptions } from "./charter.ts";
import type { Definition } from "./definition.ts";
import { type Ledger, NOT_STARTED } from "./ledger.ts";
import type { Terms } from "./log.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { Seat, Shapes } from "./rules.ts";
import type { Restart } from "./schemas.ts";
import { nextSeat, peopleIn } from "./turns.ts";

/**
 * Asks for the next round, or agrees to the one that another seat has asked for.
 * It begins once every person at the table has agreed.
 */
export function restart<T extends Shapes>(
  definition: Definition<T>,
  ledger: Ledger<T>,
  change: Change<T>,
  seat: Seat,
  request: Restart,
): Result<void> {
  const { proposal, roundStarts } = ledger.state;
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
  const terms =
    proposal && asksNothingNew ? ok(proposal.terms) : termsFor(definition, ledger, request);
  if (!terms.ok) return terms;

  const agrees =
    proposal !== null && JSON.stringify(proposal.terms) === JSON.stringify(terms.value);
  const agreed = agrees ? proposal.agreed : [];
  const people = peopleIn(ledger.seats);
  if (people.every((person) => person === seat || agreed.includes(person))) {
    change.begin(terms.value);
  } else if (!agrees) {
    change.enter({ type: "propose", seat, terms: terms.value });
  } else if (!agreed.includes(seat)) {
    change.enter({ type: "agree", seat });
  }
  return ok(undefined);
}

function termsFor<T extends Shapes>(
  definition: Definition<T>,
  ledger: Ledger<T>,
  request: Restart,
): Result<Terms<T>> {
  const { options: current, round, outcome, seats } = ledger.state;
  if (!round) return NOT_STARTED;

  // In a rematch the next seat opens, since opening can be a sure win or a sure loss.
  const rotates = outcome !== null && current.first !== "random";
  const taken = ledger.seats.map((seat) => seat.taken);
  const base = rotates ? { ...current, first: nextSeat(round.opener, taken) } : current;
  const options = settleOptions(definition, request.options, seats.length, base);
  if (!options.ok) return options;
  if (request.bot === undefined) return ok({ options: options.value });

  const bot = botOccupant(definition, request.bot);
  return bot.ok ? ok({ options: options.value, bot: bot.value }) : bot;
}
