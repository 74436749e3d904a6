import "./home.css";
import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { read } from "../../browser/storage.ts";
import { LISTINGS } from "../../games/registry.ts";
import { type Listing, type Opponent, pathOf } from "../../play/game-ui.ts";
import { DAILY_KEY, ROOMS_KEY, savedGames } from "../../play/link/saved.ts";
import { newGameFor, useStartGame } from "../../play/link/server.ts";
import { Button } from "../../ui/controls.tsx";
import { deferred } from "../../ui/loading.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import { useTitle } from "../../ui/page.tsx";

const YourGames = deferred(async () => (await import("./your-games.tsx")).YourGames);
const YourRooms = deferred(async () => (await import("../room/entry/your-rooms.tsx")).YourRooms);
const Today = deferred(
  async () => (await import("../daily/today.tsx")).Today,
  () => null,
);

type Tile = [path: string, title: string, hint: string];

const FOR_CLASSES: Tile[] = [
  ["/join", "Join a room", "With your teacher’s code"],
  ["/teach", "Make a room", "Your class on one screen"],
  ["/workshop", "Learn to code", "Write a bot in your browser"],
  ["/docs/teaching", "Teach a class", "Set lessons, and mark the work"],
];

const PAGES: Tile[] = [
  ["/editor", "Map editor", "Draw a dungeon, and share it"],
  ["/watch", "Watch a bot", "See it find its way on any map"],
  ["/lab", "The bot lab", "Race the bots, and measure them"],
  ["/learn", "The learning bot", "Watch hats of beads find out how to win"],
  ["/replay", "Open a saved replay", "From a file on this device"],
];

const tile = ([path, title, hint]: Tile): VNode => (
  <a key={path} class="choice" href={path}>
    <strong>{title}</strong> <small>{hint}</small>
  </a>
);

export function HomePage(): VNode {
  const { route } = useLocation();
  useTitle();
  return (
    <main class="home">
      <div class="welcome">
        <div>
          <h1>Pull up a chair.</h1>
          <p class="lead">Play a bot or a friend. No account needed.</p>
          <button type="button" class="choice today" onClick={() => route("/daily")}>
            <strong>The day’s dungeon</strong>{" "}
            <small>{read(DAILY_KEY) ? <Today /> : "One map of the day, for everyone"}</small>
          </button>
        </div>
        <nav class="field-pair" aria-label="For students and teachers">
          {FOR_CLASSES.map(tile)}
        </nav>
      </div>
      {read(ROOMS_KEY) && (
        <div class="your-rooms">
          <YourRooms />
        </div>
      )}
      {savedGames().length > 0 && (
        <div class="your-games">
          <YourGames />
        </div>
      )}
      <div class="listings">
        {LISTINGS.map((listing) => (
          <ListingCard key={listing.title} listing={listing} />
        ))}
      </div>
      <nav class="extras" aria-label="More">
        {PAGES.map(tile)}
      </nav>
    </main>
  );
}

function ListingCard({ listing }: { listing: Listing }): VNode {
  const { rules, title, tagline, art, opponents, byLink } = listing;
  const start = useStartGame();
  const { busy, notice, send } = useRequest();
  const play = (opponent: Opponent): Promise<void> =>
    send(() => start(listing, newGameFor(opponent, listing.options)));

  return (
    <section class="listing card" aria-label={title} aria-busy={busy}>
      <div class={`listing-art ${rules}`} aria-hidden="true">
        {art}
      </div>
      <h2>{title}</h2>
      <p>{tagline}</p>
      <div class="listing-actions">
        <Button
          text="Play"
          isPrimary
          aria-label={`Play ${title}`}
          onClick={() => play(opponents[0])}
        />
        <Button text="Invite a friend" onClick={() => play(byLink)} />
        <a class="button" href={`/new/${pathOf(listing)}`}>
          Settings
        </a>
        <Notice message={notice} />
      </div>
    </section>
  );
}
