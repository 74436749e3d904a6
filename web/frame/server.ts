import { Client } from "../../shared/api/client.ts";
import { ok, type Result } from "../../shared/game/result.ts";
import type { Listing, Opponent } from "./kit.ts";
import { savedName, saveTokens } from "./saved.ts";

export const client = new Client(location.origin);

/** Starts a game and keeps its seats. Gives the path of its page. */
export async function startGame(
  listing: Listing,
  opponent: Opponent,
  options?: object,
): Promise<Result<string>> {
  // The board loads while the server sets the game up. Its page reports a failure to load.
  listing.load().catch(() => undefined);
  const name = opponent.sharesScreen ? undefined : savedName();
  const game = await client.create({
    rules: listing.rules,
    options: { ...options },
    seats: opponent.seats,
    name,
  });
  if (!game.ok) return game;
  const { id, token } = game.value;
  const tokens = [token];
  if (opponent.sharesScreen) {
    const friend = await client.join(id, {});
    if (!friend.ok) return friend;
    tokens.push(friend.value.token);
  }
  saveTokens(id, tokens);
  return ok(`/g/${id}`);
}
