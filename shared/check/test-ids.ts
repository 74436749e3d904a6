import type { Direction } from "../dungeon/grid.ts";
import type { MapName } from "./maps.ts";

export const CASE_VERBS = ["look", "hello", "move", "pickup"] as const;

/** Lines that no game should obey: no command, no such direction, no direction, and nothing. */
export const BAD_LINES = ["DANCE", "MOVE Q", "MOVE", ""] as const;

/** A rule is judged by one or more tests. `tests.ts` says how each is reached, and `judge/` judges it. */
export type TestId =
  | `${"tiles" | "map goal"} ${MapName}`
  | `look ${"shape" | "contents"}`
  | `${"move" | "wall" | "edge" | "step off" | "look off"} ${Direction}`
  | `keeps ${"gold" | "exit"}`
  | "onto exit"
  | `pickup ${"gold" | "nothing" | "again" | "clears"}`
  | `owned ${"none" | "some"}`
  | `goal ${"told" | "steady"}`
  | `win ${"exactly" | "with more"}`
  | `lose ${"short" | "away"}`
  | `case ${(typeof CASE_VERBS)[number]}`
  | `bad ${(typeof BAD_LINES)[number]}`;
