import { LIMITS } from "../../limits.ts";
import type { TableEvent } from "../schemas.ts";
import type { SeatEntry } from "./entries.ts";
import { handOver } from "./leavers.ts";
import { type GameState, seatState, seatViewOf } from "./state.ts";

/** Records a fact about who holds a seat, and gives what everyone is to hear of it. */
export function enterAtSeat(state: GameState, entry: SeatEntry): TableEvent[] {
  const { seat } = entry;
  const held = seatState(state, seat);
  const reseated = (): TableEvent[] => [{ type: "reseated", seat, as: seatViewOf(state, seat) }];

  switch (entry.type) {
    case "join": {
      // The change that holds this entry is not yet counted.
      const { name, key, mayHost, person = state.version + 1 } = entry;
      handOver(state, seat, { player: { kind: "human", name }, key, person }).mayHost = mayHost;
      return [{ type: "joined", seat, name, person }, ...(entry.person ? reseated() : [])];
    }
    case "reseat": {
      const next = handOver(state, seat, { player: entry.player, key: null });
      if (entry.missed) next.missed = entry.missed;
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
