import type { Listing } from "../play/game-ui.ts";
import { dungeonListing } from "./dungeon/listing.tsx";
import { pebblesListing, sticksListing } from "./heap/listing.tsx";

/** Every game on the site, in the order of the home page. */
export const LISTINGS: readonly Listing[] = [pebblesListing, sticksListing, dungeonListing];

export function listingOf(rules: string): Listing | undefined {
  return LISTINGS.find((listing) => listing.rules === rules);
}
