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

export function listingOf(path: string): Listing | undefined {
  return LISTINGS.find((listing) => pathOf(listing) === path);
}
