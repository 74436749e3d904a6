import { useLocation } from "preact-iso/router";
import { Client } from "#shared/api/client.ts";
import { ok, type Result } from "#shared/game/result.ts";
import type { Shapes } from "#shared/game/rules.ts";
import type { SeatRequest, SeatView, Settings } from "#shared/game/schemas.ts";
import type { GameView } from "#shared/game/view.ts";
import type { Listing, Opponent } from "../game-ui.ts";
import { savedName, saveTokens } from "./saved.ts";

export const client = new Client(location.origin);

/** All that a new game is made from, but for its rules. */
export interface NewGame {
  options: object;
  settings: Partial<Settings>;
  seats: SeatRequest[];
  sharesScreen?: boolean;
}

export function newGameFor(
  { seats, sharesScreen }: Opponent,
  options: object = {},
  settings: Partial<Settings> = {},
): NewGame {
  // At a table of many, nobody knows who else is coming but the host.
  return { options, settings: { ...settings, waitForHost: seats.length > 2 }, seats, sharesScreen };
}

/** Gives a function that starts a game, keeps its seats, and goes to its page. */
export function useStartGame(): (listing: Listing, game: NewGame) => Promise<Result<void>> {
  const { route } = useLocation();
  return async (listing, game) => {
    const started = await startGame(listing, game);
    return started.ok ? ok(route(`/g/${started.value.id}`)) : started;
  };
}

/** Keeps the new game's seats, and gives it as it begins. */
export async function startGame<T extends Shapes>(
  listing: Listing,
  { options, settings, seats, sharesScreen }: NewGame,
): Promise<Result<GameView<T>>> {
  // The board loads while the server sets the game up. Its page reports a failure to load.
  listing.load().catch(() => undefined);
  const name = sharesScreen ? undefined : savedName();
  const game = await client.create<T>({
    rules: listing.rules,
    options: { ...options },
    settings,
    seats,
    name,
  });
  if (!game.ok) return game;
  const { id, token } = game.value;
  const tokens = [token];
  if (sharesScreen) {
    const friend = await client.join(id, {});
    if (!friend.ok) return friend;
    tokens.push(friend.value.token);
  }
  saveTokens(id, tokens);
  return game;
}

/** What a game at a link has, and one in this browser lacks. */
export interface GameLink {
  url: string;
  /** That of the seat which this browser came with, if any. */
  token: string | undefined;
  /** The bot that has this browser's seat, while the browser has none. */
  standIn: SeatView | undefined;
  /** Only where friends share this screen: the game as whoever is to move has it. */
  forMover?(game: GameView): GameView;
  /** Takes back that seat, a free one, or the one that a code is for. */
  join(code?: string): Promise<Result<unknown>>;
  /** Ends the connection. */
  close(): void;
}
