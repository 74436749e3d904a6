import { LIMITS } from "#shared/limits.ts";
import { againstBot, type Listing, type Opponent, people } from "../../play/game-ui.ts";

import art from "./art.webp";
import chaseArt from "./chase/art.webp";

const byLink: Opponent = {
  label: "Friends by link",
  hint: `A table of up to ${LIMITS.players}, with bots if you like`,
  seats: people(LIMITS.players),
};

const alone: Opponent = { label: "Nobody", hint: "Just you and the dark", seats: people(1) };
const bots: Opponent[] = [
  { label: "Random (easy)", hint: "A bot that wanders", seats: againstBot("random") },
  { label: "Clever (hard)", hint: "A bot that remembers", seats: againstBot("clever") },
  { label: "Explorer (expert)", hint: "A bot that plans its route", seats: againstBot("explorer") },
];
const stalker: Opponent = {
  label: "Stalker",
  hint: "As the villain of a chase, it tracks you",
  seats: againstBot("stalker"),
};
const friend: Opponent = {
  label: "A friend by link",
  hint: "On their own device",
  seats: people(2),
};

export const dungeonListing: Listing = {
  rules: "dungeon",
  title: "Dungeon of Dooom",
  tagline:
    "Gather gold in the dark, then find the exit. Go alone, race your friends, or fight them for it.",
  art: <img src={art} alt="" />,
  opponents: [
    alone,
    byLink,
    ...bots,
    { label: "Hunter", hint: "In the arena, it is after your gold", seats: againstBot("hunter") },
    stalker,
  ],
  byLink,
  options: { pace: "live" },
  load: async () => (await import("./ui.tsx")).dungeonUi,
};

/** It has no game at one screen, which could not keep either player's secrets. */
export const chaseListing: Listing = {
  rules: "dungeon",
  path: "chase",
  title: "The Chase",
  tagline:
    "A villain hunts you through the dungeon. You see only when you look, and a look costs a turn.",
  art: <img src={chaseArt} alt="" />,
  opponents: [stalker, friend, alone, ...bots],
  byLink: friend,
  options: { variant: "chase" },
  load: dungeonListing.load,
};
