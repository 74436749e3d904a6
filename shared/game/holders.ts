import { LIMITS } from "../limits.ts";
import type { SeatEntry } from "./log.ts";
import type { Shapes } from "./rules.ts";
import type { TableEvent } from "./schemas.ts";
import { type GameState, holderOf, newHolder, seatViewOf } from "./state.ts";

/** Records a fact about who holds a seat, and gives what everyone is to hear of it. */
export function enterAtSeat(state: GameState<Shapes>, entry: SeatEntry): TableEvent[] {
  const { seat } = entry;
  const holder = holderOf(state, seat);
  // The change that holds this entry is not yet counted.
  const version = state.version + 1;
  const reseated = (): TableEvent[] => [{ type: "reseated", seat, as: seatViewOf(state, seat) }];

  switch (entry.type) {
    case "join":
      state.holders[seat] = {
        ...newHolder({ kind: "human", name: entry.name }, entry.key, version),
        mayHost: entry.mayHost,
      };
      return [{ type: "joined", seat, name: entry.name }];
    case "reseat": {
      // A bot that takes over in mid-round is no latecomer to it.
      const since = state.round?.playing[seat] && entry.occupant.bot ? holder.since : version;
      state.holders[seat] = newHolder(entry.occupant, null, since);
      return reseated();
    }
    case "rename":
      holder.occupant = { ...holder.occupant, name: entry.name };
      return reseated();
    case "code":
      holder.code = entry.code;
      return [];
    case "rekey":
      holder.key = entry.key;
      holder.mayHost = entry.mayHost;
      holder.code = null;
      return [];
    case "watch":
      holder.watches = entry.watches;
      return reseated();
    case "spend":
      holder.spent[entry.rate] = entry.until;
      return [];
    case "receipt":
      holder.receipts = [...holder.receipts, entry.receipt].slice(-LIMITS.recentIds);
      return [];
  }
}
