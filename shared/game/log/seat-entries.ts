import { LIMITS } from "../../limits.ts";
import type { TableEvent } from "../schemas.ts";
import type { SeatEntry } from "./entries.ts";
import { type GameState, newSeatState, seatState, seatViewOf } from "./state.ts";

/** Records a fact about who holds a seat, and gives what everyone is to hear of it. */
export function enterAtSeat(state: GameState, entry: SeatEntry): TableEvent[] {
  const { seat } = entry;
  const held = seatState(state, seat);
  // The change that holds this entry is not yet counted.
  const version = state.version + 1;
  const reseated = (): TableEvent[] => [{ type: "reseated", seat, as: seatViewOf(state, seat) }];

  switch (entry.type) {
    case "join":
      state.seats[seat] = {
        ...newSeatState({ kind: "human", name: entry.name }, entry.key, version),
        mayHost: entry.mayHost,
      };
      return [{ type: "joined", seat, name: entry.name }];
    case "reseat": {
      // A bot that takes over in mid-round is no latecomer to it.
      const since = state.round?.playing[seat] && entry.player.bot ? held.since : version;
      state.seats[seat] = newSeatState(entry.player, null, since);
      return reseated();
    }
    case "rename":
      held.player = { ...held.player, name: entry.name };
      return reseated();
    case "code":
      held.code = entry.code;
      return [];
    case "rekey":
      held.key = entry.key;
      held.mayHost = entry.mayHost;
      held.code = null;
      return [];
    case "watch":
      held.watches = entry.watches;
      return reseated();
    case "spend":
      held.spent[entry.rate] = entry.until;
      return [];
    case "receipt":
      held.receipts = [...held.receipts, entry.receipt].slice(-LIMITS.recentIds);
      return [];
  }
}
