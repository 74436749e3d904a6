import type { VNode } from "preact";
import { againstBot, type Listing, type Opponent, people } from "../../play/game-ui.ts";
import { Piece, type PieceKind } from "./piece.tsx";

const byLink: Opponent = {
  label: "A friend by link",
  hint: "They play on their own device",
  seats: people(2),
};

const opponents: Listing["opponents"] = [
  { label: "Random (easy)", hint: "A bot that moves at random", seats: againstBot("random") },
  { label: "Perfect (hard)", hint: "A bot that never slips", seats: againstBot("perfect") },
  byLink,
  {
    label: "A friend at this screen",
    hint: "Take turns on this device",
    seats: people(2),
    sharesScreen: true,
  },
];

function art(kind: PieceKind, count: number): VNode {
  return (
    <div class="heap-art">
      {[...Array(count).keys()].map((slot) => (
        <Piece key={slot} kind={kind} slot={slot} />
      ))}
    </div>
  );
}

export const pebblesListing: Listing = {
  rules: "pebbles",
  title: "Pebbles",
  tagline: "Take turns to take a pebble or two. Whoever takes the last one wins.",
  art: art("pebble", 5),
  opponents,
  byLink,
  load: async () => (await import("./ui.tsx")).pebblesUi,
};

export const sticksListing: Listing = {
  rules: "sticks",
  title: "Sticks",
  tagline: "Take turns to take a few sticks. Whoever takes the last one loses.",
  art: art("stick", 8),
  opponents,
  byLink,
  load: async () => (await import("./ui.tsx")).sticksUi,
};
