import { dayOf } from "#shared/dungeon/generate/days.ts";
import { useInterval, useRedraw, useWindowEvent } from "../../browser/hooks.ts";
import { isStored, write } from "../../browser/storage.ts";
import { DAILY_KEY, wordsAt } from "../../play/link/saved.ts";
import { client } from "../../play/link/server.ts";
import { type Days, makeTry, parseDays } from "./tries.ts";

const WINS_KEY = "daily.wins";
/** The wait for the next dungeon is told in minutes. */
const TICK_MS = 10_000;

/** By the server's clock, once it has answered anything. */
export const today = (): number => dayOf(client.now());

export function savedDays(): Days {
  return parseDays(wordsAt(DAILY_KEY), wordsAt(WINS_KEY));
}

/** It starts from what is stored now, which another tab may have changed. */
export function changeDays(change: (days: Days) => Days): void {
  const before = savedDays();
  const after = change(before);
  if (after === before) return;
  write(WINS_KEY, after.wins.join(" "));
  write(DAILY_KEY, after.tries.map(makeTry).join(" "));
}

export const willLast = (): boolean => isStored(DAILY_KEY) && isStored(WINS_KEY);

/** The component is drawn again as time passes, and when another tab plays. */
export function useDays(): Days {
  const redraw = useRedraw();
  useWindowEvent("storage", redraw);
  useInterval(TICK_MS, redraw);
  return savedDays();
}
