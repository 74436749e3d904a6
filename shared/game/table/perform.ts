import { listed, quote } from "../../text.ts";
import { type GameAction, gameActions } from "../actions.ts";
import { hasStarted, isInRoundNow, seatState } from "../log/state.ts";
import { parse } from "../parse.ts";
import { isPaced } from "../rates.ts";
import { ok, type Result, refuse } from "../result.ts";
import type { Step } from "../round.ts";
import type { Seat, Shapes } from "../rules.ts";
import { REFUSED_IN_ATTEMPT } from "./attempt.ts";
import type { Change } from "./change.ts";
import { configure } from "./configure.ts";
import { decline, restart, start } from "./restart.ts";
import { addBot, free } from "./seating.ts";

/** Checks one action, and hands it to the rules or to the part of the game that it is for. */
export function perform(change: Change, seat: Seat, input: { type: string }): Result<void> {
  const { id, schemas } = change.definition;
  const ofRules = schemas.actions.find(({ shape }) => shape.type.value === input.type);
  if (ofRules) {
    const action = parse<Shapes["action"]>(ofRules, input);
    return action.ok ? play(change, { type: "play", seat, action: action.value }) : action;
  }
  const ofGame = gameActions.find(({ shape }) => shape.type.value === input.type);
  if (ofGame) {
    const action = parse<GameAction>(ofGame, input);
    if (!action.ok) return action;
    const fixed = change.state.attempt && REFUSED_IN_ATTEMPT[action.value.type];
    if (fixed) return fixed;
    const full = change.world.checkSpace?.();
    if (full && !bringsEndNearer(change, action.value)) return full;
    return performGameAction(change, seat, action.value);
  }
  const types = [...schemas.actions, ...gameActions].map(({ shape }) => shape.type.value);
  return refuse(
    "malformed",
    `There is no action ${quote(input.type)} in ${id}. Use ${listed(types, "or")}.`,
  );
}

function play(change: Change, step: Step): Result<void> {
  const { toMove } = change.ledger.standing;
  return toMove.length > 1 && isPaced(change.ledger.seats, toMove)
    ? change.enterAtRate(step.seat, "steps", step)
    : change.enter(step);
}

/** What a full game still takes, besides moves, so that its round can end. None can be repeated for ever. */
function bringsEndNearer({ state }: Change, action: GameAction): boolean {
  switch (action.type) {
    case "resign":
      return true;
    case "free":
    case "addbot": {
      const { seat = -1 } = action;
      return isInRoundNow(state, seat) && seatState(state, seat).key !== null;
    }
    case "configure": {
      const startsClock = state.settings.clock === null && Boolean(action.settings?.clock);
      return startsClock && hasStarted(state);
    }
    default:
      return false;
  }
}

function performGameAction(change: Change, seat: Seat, action: GameAction): Result<void> {
  const { state, world } = change;
  switch (action.type) {
    case "start":
      return start(change, seat);
    case "resign":
      return change.enter({ type: "resign", seat });
    case "restart":
      return restart(change, seat, action);
    case "decline":
      return decline(change, seat);
    case "configure":
      return configure(change, seat, action);
    case "addbot":
      return addBot(change, seat, action);
    case "free":
      return free(change, seat, action.seat);
    case "watch":
      return change.enterAtRate(seat, "lines", { type: "watch", seat, watches: action.watches });
    case "chat":
      return state.settings.chat && world.allowsChat
        ? change.enterAtRate(seat, "lines", { type: "chat", seat, text: action.text })
        : refuse("chat_off", "Chat is off in this game.");
    case "rename":
      return action.name === seatState(state, seat).player.name
        ? ok(undefined)
        : change.enterAtRate(seat, "lines", { type: "rename", seat, name: action.name });
  }
}
