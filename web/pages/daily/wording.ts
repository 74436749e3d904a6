import { DAY_MS } from "#shared/dungeon/generate/days.ts";
import { counted } from "#shared/text.ts";
import type { Streak, TryResult } from "./tries.ts";

const SQUARES = 5;
const MINUTE_MS = 60_000;

/** "2026-12-31" */
export function wordDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function wordEnding({ won, moves }: TryResult): string {
  return `${won ? "Out in" : "Still inside after"} ${counted(moves, "move")}`;
}

export function wordStreak({ days }: Streak): string {
  return `Streak: ${counted(days, "day")}`;
}

/** "5 hours 12 minutes", until midnight UTC. */
export function wordWait(now: number): string {
  const minutes = Math.ceil((DAY_MS - (now % DAY_MS)) / MINUTE_MS);
  const parts = [
    minutes >= 60 && counted(Math.floor(minutes / 60), "hour"),
    minutes % 60 > 0 && counted(minutes % 60, "minute"),
  ];
  return parts.filter(Boolean).join(" ");
}

/** The nearer to par, the more are green. They are coarse, so that they do not give par away. */
function squaresFor({ won, moves, par = 0 }: TryResult): string {
  const green = won ? Math.max(Math.ceil((SQUARES * par) / moves), 1) : 0;
  return "🟩".repeat(green) + "⬛".repeat(SQUARES - green);
}

/** The lines to paste. They have nothing of the map or the route, nor the game's link, which shows both. */
export function linesToShare(day: number, result: TryResult, streak: Streak, site: string): string {
  const isRated = !result.won || result.par !== undefined;
  return [
    `Parlour dungeon ${wordDay(day)}`,
    `${isRated ? `${squaresFor(result)} ` : ""}${wordEnding(result)}`,
    ...(streak.days > 1 ? [`🔥 ${streak.days} days in a row`] : []),
    `${site}/daily`,
  ].join("\n");
}
