import type { Challenge, RoomResult } from "#shared/room/view.ts";
import { counted } from "#shared/text.ts";

/** How a round was lost, by the reason of its outcome. */
const LOSSES: Partial<Record<string, string>> = {
  resigned: "Gave up",
  timed_out: "Ran out of time",
  caught: "Caught",
  stalemate: "Stalemate",
};

/** "Out in 23 moves", "Beat Grace", "6 of 10 points" */
export function wordResult({ kind }: Challenge, result: RoomResult): string {
  const { won, moves, gold, reason = "", score, opponent = "a bot" } = result;
  if (kind === "lesson") return won ? "Passed" : "Not passed yet";
  if (kind === "bot")
    return score ? `${score.points} of ${counted(score.outOf, "point")}` : "Handed in, not run yet";
  if (reason === "opponent_removed") return "Won, since the opponent left the room";
  const loss = LOSSES[reason];
  if (kind === "pairs") return `${won ? "Beat" : loss ? `${loss} against` : "Lost to"} ${opponent}`;
  const length = counted(moves ?? 0, "move");
  if (won) return `${reason === "escaped" ? "Out" : "Won"} in ${length}`;
  // Gold is what ranks those who lost.
  return `${loss ?? "Lost"} ${gold ? `with ${gold} gold` : `after ${length}`}`;
}

export const SOURCES: Record<RoomResult["source"], string> = {
  server: "Refereed by the server",
  browser: "Reported by a browser, not refereed by the server",
};
