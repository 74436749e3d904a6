import type { DungeonGame } from "#shared/dungeon/schemas.ts";
import { CHASE } from "#shared/dungeon/variants.ts";
import { roleIn } from "#shared/dungeon/view/chase.ts";
import type { Seat } from "#shared/game/rules.ts";
import type { Outcome } from "#shared/game/schemas.ts";
import { counted, grouped } from "#shared/text.ts";

/** Who ended the round, and how. */
export function explain(
  { view: { chase }, you }: DungeonGame,
  { winners, reason, cause }: Outcome,
): { seats: Seat[]; deed: string } | undefined {
  if (!chase) return undefined;
  const { hero, villain, turns, latest } = chase;
  const [winner = hero] = winners;
  const taken = counted(turns[roleIn(chase, winner)], "turn");
  switch (reason) {
    case "escaped":
      return {
        seats: winners,
        deed: `got out ${winner === hero ? "" : "with the gold "}in ${taken}`,
      };
    case "caught":
      // The two meet on the villain's turn, unless the hero has had one more.
      return turns.hero > turns.villain
        ? { seats: [hero], deed: `walked into the villain on turn ${grouped(turns.hero)}` }
        : { seats: winners, deed: `caught the hero in ${taken}` };
    case "quit_early":
      return { seats: [hero], deed: "tried to leave too soon" };
    case "stalemate": {
      const seats = villain === null ? [hero] : [hero, villain].sort();
      return { seats, deed: `had ${counted(CHASE.turns, "turn")} each, which is a draw` };
    }
    case "resigned":
      return winners.length > 0
        ? { seats: [hero], deed: cause === "timed_out" ? "ran out of time" : "gave up" }
        : undefined;
    default:
      return you !== null && latest?.action.type === "exit"
        ? { seats: [you], deed: "tried to leave too soon" }
        : undefined;
  }
}
