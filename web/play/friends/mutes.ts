import type { GameFrame } from "#shared/game/schemas.ts";
import { read, write } from "../../browser/storage.ts";
import { wordsAt } from "../link/saved.ts";

const mutedKey = (gameId: string): string => `muted.${gameId}`;

/** The people who are muted. Mutes that were saved by seat go to whoever is in those seats now. */
export function savedMutes({ id, seats }: GameFrame): number[] {
  const bySeat = wordsAt(`mutes.${id}`).flatMap((seat) => seats[Number(seat)]?.person ?? []);
  if (bySeat.length > 0 && read(mutedKey(id)) === undefined) saveMutes(id, bySeat);
  return wordsAt(mutedKey(id)).map(Number);
}

export function saveMutes(gameId: string, people: readonly number[]): void {
  write(mutedKey(gameId), people.join(" "));
}
