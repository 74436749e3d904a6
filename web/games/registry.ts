import type { GameView } from "#shared/game/view.ts";
import { type Listing, pathOf } from "../play/game-ui.ts";
import { chaseListing, dungeonListing } from "./dungeon/listing.tsx";
import { pebblesListing, sticksListing } from "./heap/listing.tsx";

/** Every game on the site, in the order of the home page. */
export const LISTINGS: readonly Listing[] = [
  pebblesListing,
  sticksListing,
  dungeonListing,
  chaseListing,
];

/** A variant that has a card of its own goes by that card's name. */
export function listingFor({
  rules,
  options,
}: Pick<GameView, "rules" | "options">): Listing | undefined {
  return listingOf(Reflect.get(options, "variant")) ?? listingOf(rules);
}

export function listingOf(path: string): Listing | undefined {
  return LISTINGS.find((listing) => pathOf(listing) === path);
}
