import type { VNode } from "preact";
import { DAILY_MAP } from "../../shared/dungeon/generate/styles.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { Listing, Opponent } from "../frame/kit.ts";
import { againstBot, people } from "../frame/opponents.ts";

const byLink: Opponent = {
  label: "Friends by link",
  hint: `A table of up to ${LIMITS.players}, with bots if you like`,
  seats: people(LIMITS.players),
};

const art: VNode = (
  <svg
    viewBox="0 0 300 140"
    preserveAspectRatio="xMidYMid slice"
    width="100%"
    height="100%"
    aria-hidden="true"
  >
    <radialGradient id="torchlight" gradientUnits="userSpaceOnUse" cx="150" cy="70" r="135">
      <stop offset="0.3" stop-color="var(--dungeon-dark)" stop-opacity="0" />
      <stop offset="1" stop-color="var(--dungeon-dark)" />
    </radialGradient>
    <path d="M0 0h300v140H0z" fill="var(--dungeon-floor)" />
    <path
      d="M0 28h300M0 56h300M0 84h300M0 112h300M52 0v140M80 0v140M108 0v140M136 0v140M164 0v140M192 0v140M220 0v140M248 0v140"
      stroke="var(--dungeon-seam)"
    />
    <path
      d="M0 0h164v28H80v56H52V28H0zM192 0h108v56h-52V28h-56zM108 112h84V84h28v56H108z"
      fill="var(--dungeon-wall)"
      stroke="var(--dungeon-wall-edge)"
      stroke-width="2"
    />
    <path
      d="M224 82V69a10 10 0 0 1 20 0v13z"
      fill="var(--dungeon-exit)"
      stroke="var(--dungeon-dark)"
      stroke-width="2"
    />
    <g fill="var(--gold)" stroke="var(--gold-edge)" stroke-width="2">
      <circle cx="94" cy="98" r="7" />
      <circle cx="178" cy="42" r="7" />
    </g>
    <path
      d="M141 82q1-13 9-13t9 13zM150 58a5.500 5.500 0 1 0 .1 0z"
      fill="var(--seat-0)"
      stroke="var(--dungeon-dark)"
      stroke-width="1.500"
    />
    <path d="M0 0h300v140H0z" fill="url(#torchlight)" />
  </svg>
);

export const dungeonListing: Listing = {
  rules: "dungeon",
  title: "Dungeon of Dooom",
  tagline:
    "Gather gold in the dark, then find the exit. Go alone, race your friends, or fight them for it.",
  art,
  opponents: [
    { label: "Nobody", hint: "Just you and the dark", seats: people(1) },
    byLink,
    { label: "Easy", hint: "A bot that wanders", seats: againstBot("random") },
    { label: "Hard", hint: "A bot that remembers", seats: againstBot("clever") },
    { label: "Expert", hint: "In a race, it plans ahead", seats: againstBot("explorer") },
    { label: "Hunter", hint: "In the arena, it is after your gold", seats: againstBot("hunter") },
  ],
  byLink,
  options: { pace: "live" },
  special: {
    label: "Map of the day",
    hint: "The same dungeon for everyone",
    options: { map: DAILY_MAP },
  },
  load: async () => (await import("./kit.ts")).dungeonKit,
};
