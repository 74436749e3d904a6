import { LIMITS } from "../../limits.ts";
import type { TableEvent } from "../schemas.ts";
import type { SeatEntry } from "./entries.ts";
import { handOver } from "./leavers.ts";
import { type GameState, seatState, seatViewOf } from "./state.ts";

/** Records a fact about who holds a seat, and gives what everyone is to hear of it. */
export function enterAtSeat(state: GameState, entry: SeatEntry): TableEvent[] {
  const { seat } = entry;
  const held = seatState(state, seat);
  // The change that holds this entry is not yet counted.
  const version = state.version + 1;
  const reseated = (): TableEvent[] => [{ type: "reseated", seat, as: seatViewOf(state, seat) }];

  switch (entry.type) {
    case "join": {
      const { name, key, mayHost, person = version } = entry;
      const next = handOver(state, seat, { player: { kind: "human", name }, key, person });
      next.mayHost = mayHost;
      next.grant = version;
      return [
        { type: "joined", seat, name, person, grant: version },
        ...(entry.person ? reseated() : []),
      ];
    }
    case "reseat":
      handOver(state, seat, { player: entry.player, key: null });
      return reseated();
    case "pace":
      held.missed = entry.missed;
      return [];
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
      held.grant = version;
      return reseated();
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
