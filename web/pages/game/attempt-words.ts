import type { GameFrame } from "#shared/game/schemas.ts";
import { resultOf } from "#shared/room/standings.ts";
import type { Challenge, RoomResult, RoomView } from "#shared/room/view.ts";
import { wordResult } from "../../play/room/wording.ts";

function wordPlace({ kind, status, results }: Challenge, { place }: RoomResult): string {
  if (place === null || kind === "pairs") return "";
  return ` Place ${place} of ${results.length}${status === "open" ? " so far" : ""}.`;
}

/** What this attempt means for its player's result, if that needs saying. */
export function wordCounting(
  game: Pick<GameFrame, "id" | "outcome">,
  room: RoomView,
  challenge: Challenge,
): string | undefined {
  const { id, outcome } = game;
  const result = resultOf(challenge, room.you);
  if (outcome?.reason === "stopped") {
    const closer = room.kind === "class" ? "The teacher" : "The room’s owner";
    return `${closer} closed this challenge before the game was over, so it has no result.`;
  }
  if (outcome?.reason === "rules_changed") return "This game has no result, and cost you no try.";
  if (!result && !outcome) return undefined;
  if (!result) {
    return challenge.status === "open"
      ? "Your result is on its way to the room…"
      : "This challenge has been closed. A game counts only if it ended before then.";
  }
  const standing = `${wordResult(challenge, result)}.${wordPlace(challenge, result)}`;
  if (result.game === id || challenge.kind === "pairs") return `This game counts: ${standing}`;
  return challenge.counts === "best"
    ? `Your best try counts, and that is another one: ${standing}`
    : `This is practice. Your first try counts: ${standing}`;
}
