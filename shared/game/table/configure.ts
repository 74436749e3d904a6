import { LIMITS } from "../../limits.ts";
import type { ActionOf } from "../actions.ts";
import { hasStarted } from "../log/state.ts";
import { ok, type Refused, type Result, refuse } from "../result.ts";
import type { Seat } from "../rules.ts";
import type { Settings } from "../schemas.ts";
import type { Change } from "./change.ts";
import { resetClocks } from "./clock.ts";
import { resolveOptions } from "./setup.ts";

/** The host changes the game's settings, and before the first round its options too. */
export function configure(
  change: Change,
  seat: Seat,
  request: ActionOf<"configure">,
): Result<void> {
  const { definition, state } = change;
  const refused = change.unlessHost(seat, "change the settings");
  if (refused) return refused;
  if (request.options && hasStarted(state)) {
    return refuse("already_started", "The game has started. Restart to change its options.");
  }
  const options = request.options
    ? resolveOptions(definition, request.options, change.world, state.seats.length, {
        options: state.options,
        isHidden: true,
      })
    : ok(undefined);
  if (!options.ok) return options;

  const current = { ...state.settings, chat: state.settings.chat && change.world.allowsChat };
  const settings = { ...current, ...request.settings };
  if (settings.chat && !current.chat) {
    return refuse("chat_off", "Chat is off, and stays off for this game.");
  }
  const unfair = change.ledger.standing.status === "playing" && unfairInPlay(current, settings);
  if (unfair) return unfair;
  if (settings.clock !== current.clock) resetClocks(change, seat, settings.clock);
  return change.enter({ type: "configure", options: options.value, settings });
}

function unfairInPlay(current: Settings, { open, hints, clock }: Settings): Refused | undefined {
  if (open !== current.open || hints !== current.hints) {
    return refuse(
      "round_not_over",
      "An open view, and hints, can be turned on or off only between rounds.",
    );
  }
  const least = LIMITS.shortestClockInPlay;
  if (clock === current.clock || clock === null || clock >= least) return undefined;
  return refuse(
    "round_not_over",
    `A clock that is set in mid-round must give at least ${least} seconds.`,
  );
}
