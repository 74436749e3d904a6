import { DAILY_MAP } from "#shared/dungeon/generate/styles.ts";
import { LIMITS } from "#shared/limits.ts";
import { againstBot, type Listing, type Opponent, people } from "../../play/game-ui.ts";

import art from "./art.jpg";

const byLink: Opponent = {
  label: "Friends by link",
  hint: `A table of up to ${LIMITS.players}, with bots if you like`,
  seats: people(LIMITS.players),
};

export const dungeonListing: Listing = {
  rules: "dungeon",
  title: "Dungeon of Dooom",
  tagline:
    "Gather gold in the dark, then find the exit. Go alone, race your friends, or fight them for it.",
  art: <img src={art} alt="" />,
  opponents: [
    { label: "Nobody", hint: "Just you and the dark", seats: people(1) },
    byLink,
    { label: "Random (easy)", hint: "A bot that wanders", seats: againstBot("random") },
    { label: "Clever (hard)", hint: "A bot that remembers", seats: againstBot("clever") },
    {
      label: "Explorer (expert)",
      hint: "In a race, it plans ahead",
      seats: againstBot("explorer"),
    },
    { label: "Hunter", hint: "In the arena, it is after your gold", seats: againstBot("hunter") },
  ],
  byLink,
  options: { pace: "live" },
  special: {
    label: "Map of the day",
    hint: "The same dungeon for everyone",
    options: { map: DAILY_MAP },
  },
  load: async () => (await import("./ui.tsx")).dungeonUi,
};
