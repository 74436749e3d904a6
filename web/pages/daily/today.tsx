import type { VNode } from "preact";
import { useLoaded } from "../../ui/loading.tsx";
import { catchUp } from "./rounds.ts";
import { today, useDays } from "./saved.ts";
import { streakOf, tryOn } from "./tries.ts";
import { wordEnding, wordStreak } from "./wording.ts";

/** Where today's dungeon stands, in a few words for the home page. */
export function Today(): VNode {
  useLoaded(catchUp, "");
  const days = useDays();
  const first = tryOn(days, today());
  const streak = streakOf(days, today());
  const unfinished = first ? "Unfinished: go back to it" : "Not played yet today";
  const state = first?.result ? wordEnding(first.result) : unfinished;
  return <>{streak.days > 0 ? `${state} · ${wordStreak(streak)}` : state}</>;
}
