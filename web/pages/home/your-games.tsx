import type { VNode } from "preact";
import { ok, type Result } from "#shared/game/result.ts";
import type { Seat } from "#shared/game/rules.ts";
import { peopleIn, yetToAnswer } from "#shared/game/seats.ts";
import type { GameView } from "#shared/game/view.ts";
import { listed } from "#shared/text.ts";
import { listingFor } from "../../games/registry.ts";
import {
  forgetGame,
  isOwnGrant,
  type SavedGame,
  savedGames,
  standInOf,
} from "../../play/link/saved.ts";
import { client } from "../../play/link/server.ts";
import { useLoaded } from "../../ui/loading.tsx";

/** Most pressing first. */
const STATES = [
  "Your turn",
  "Rematch offered",
  "Ready to start",
  "A bot has your seat",
  "Your move",
  "Their turn",
  "Others are playing",
  "Waiting to start",
  "Over",
] as const;
const LAST_ON_YOU = STATES.indexOf("Your move");

interface ListedGame {
  game: GameView;
  seats: Seat[];
  rank: number;
}

function stateOf(game: GameView, seats: Seat[]): (typeof STATES)[number] {
  const { status, toMove, proposal, host } = game;
  if (standInOf(game)) return "A bot has your seat";
  const isYours = (seat: Seat): boolean => seats.includes(seat);
  const hasCompany = !peopleIn(game.seats).every(isYours);
  if (toMove.some(isYours)) return hasCompany ? "Your turn" : "Your move";
  if (proposal && yetToAnswer(game, proposal).some(isYours)) return "Rematch offered";
  if (status === "waiting")
    return hasCompany && isYours(host) ? "Ready to start" : "Waiting to start";
  if (status !== "playing") return "Over";
  return seats.some((seat) => game.seats[seat]?.playing) ? "Their turn" : "Others are playing";
}

function hasSeatIn(game: GameView, seats: Seat[]): boolean {
  const isHeld = (seat: Seat): boolean => isOwnGrant(game.id, seat, game.seats[seat]?.grant);
  return seats.some(isHeld) || standInOf(game) !== undefined;
}

/** Read as a spectator, since a token would tell the others that this player is here. */
async function listGame({ id, seats }: SavedGame): Promise<ListedGame[]> {
  const read = await client.read(id);
  // A finished attempt is found in its room.
  if (read.ok && hasSeatIn(read.value, seats) && !(read.value.attempt && read.value.outcome)) {
    return [{ game: read.value, seats, rank: STATES.indexOf(stateOf(read.value, seats)) }];
  }
  if (read.ok || read.error.code === "no_such_game") forgetGame(id);
  return [];
}

async function listGames(): Promise<Result<ListedGame[]>> {
  const rows = await Promise.all(savedGames().map(listGame));
  return ok(rows.flat().sort((a, b) => a.rank - b.rank));
}

export function YourGames(): VNode | null {
  const loaded = useLoaded(listGames, "");
  if (!loaded?.ok || loaded.value.length === 0) return null;
  return (
    <section aria-labelledby="your-games">
      <h2 id="your-games">Your games</h2>
      <ul>
        {loaded.value.map(({ game, seats, rank }) => {
          const others = game.seats.filter(({ taken }, seat) => taken && !seats.includes(seat));
          const names = others.map(({ name }) => name);
          return (
            <li key={game.id}>
              <a href={`/g/${game.id}`} class={rank <= LAST_ON_YOU ? "on-you" : undefined}>
                <strong>{listingFor(game)?.title}</strong>
                <small>
                  {STATES[rank]}
                  {game.attempt && " · in a room"}
                  {names.length > 0 && ` · with ${listed(names, "and")}`}
                </small>
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
