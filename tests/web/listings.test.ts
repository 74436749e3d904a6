import { expect, test } from "vitest";
import { definitionOf } from "../../shared/registry.ts";
import { LISTINGS } from "../../web/games/registry.ts";
import { botOf } from "../../web/play/game-ui.ts";

// The home page cannot afford to load the bots, so its listings spell their names out.
test.each(LISTINGS)("$title offers each bot under the name that it sits down with", (listing) => {
  const { bots } = definitionOf(listing.rules);
  const offered = listing.opponents.filter(botOf);
  expect(offered.length).toBeGreaterThan(0);
  for (const opponent of offered)
    expect(opponent.label.split(" (")[0]).toBe(bots.get(botOf(opponent)).name);
});
