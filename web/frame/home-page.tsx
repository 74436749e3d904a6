import "./home.css";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { LISTINGS } from "../registry.ts";
import { deferred } from "./deferred.tsx";
import type { Listing, Opponent } from "./kit.ts";
import { Notice } from "./notice.tsx";
import { savedGames } from "./saved.ts";
import { recipeFor, startGame } from "./server.ts";
import { useRequest } from "./use-request.ts";
import { useTitle } from "./use-title.ts";

const YourGames = deferred(async () => (await import("./your-games.tsx")).YourGames);

export function HomePage(): VNode {
  useTitle();
  return (
    <main class="home">
      <h1>Pull up a chair.</h1>
      <p class="lead">Three small games. Play now, or send a friend the link. No account needed.</p>
      {savedGames().length > 0 && (
        <div class="your-games">
          <YourGames />
        </div>
      )}
      <div class="listings">
        {LISTINGS.map((listing) => (
          <ListingCard key={listing.rules} listing={listing} />
        ))}
      </div>
      <p class="home-foot">
        <a href="/replay">Open a saved replay</a>
      </p>
    </main>
  );
}

function ListingCard({ listing }: { listing: Listing }): VNode {
  const { rules, title, tagline, art, opponents, byLink } = listing;
  const { route } = useLocation();
  const { busy, notice, send } = useRequest();

  const play = (opponent: Opponent): Promise<void> =>
    send(async () => {
      const started = await startGame(listing, recipeFor(opponent, listing.options));
      if (started.ok) route(started.value);
      return started;
    });

  return (
    <section class="listing card" aria-labelledby={`${rules}-title`} aria-busy={busy}>
      <div class={`listing-art ${rules}`} aria-hidden="true">
        {art}
      </div>
      <h2 id={`${rules}-title`}>{title}</h2>
      <p>{tagline}</p>
      <div class="listing-actions">
        <button
          type="button"
          class="button primary"
          aria-label={`Play ${title}`}
          onClick={() => play(opponents[0])}
        >
          Play
        </button>
        <button type="button" class="button" onClick={() => play(byLink)}>
          Invite a friend
        </button>
        <a class="button" href={`/new/${rules}`}>
          Settings
        </a>
        <Notice message={notice} />
      </div>
    </section>
  );
}
