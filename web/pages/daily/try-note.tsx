import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { DungeonGame } from "#shared/dungeon/schemas.ts";
import { ok } from "#shared/game/result.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { DayResult } from "./day-result.tsx";
import { askAfter, canBeTry, noteRound } from "./rounds.ts";
import { savedDays, today, useDays } from "./saved.ts";
import { isSameRound, tryOn } from "./tries.ts";
import { wordDay, wordEnding } from "./wording.ts";

/** Keeps the day's record while its map is played, and says whether this round is the one that counts. */
export function TryNote({ game, day }: { game: DungeonGame; day: number }): VNode | null {
  const { id, round, status, reveal, attempt, you } = game;
  const isFit = canBeTry(game);
  // Before the record is read, so that a first try is never called practice.
  useMemo(() => isFit && noteRound(game, day), [isFit, round, status, reveal === null]);
  useLoaded(async () => {
    const left = savedDays().tries.find((each) => each.game === id && !each.result);
    return left && left.round < round ? askAfter(left) : ok(undefined);
  }, String(round));

  const days = useDays();
  const first = tryOn(days, day);
  const counts = isSameRound(first, { day, game: id, round });
  const isPast = day < today();
  if (you === null || status === "waiting") return null;
  if (counts && first?.result) {
    return (
      <DayResult days={days} day={day} result={first.result}>
        {isPast && (
          <a class="button" href="/daily">
            Play today’s dungeon
          </a>
        )}
      </DayResult>
    );
  }
  // In a room, "counts" and "practice" are said of the room's result.
  if (attempt) return null;
  if (counts) return <p class="try-note aside-note">The day’s dungeon: this first try counts.</p>;
  if (!isFit)
    return <p class="try-note aside-note">Only a classic round alone counts for your streak.</p>;

  const isLeft = first && !first.result && first.game !== id;
  const ending = first?.result ? `: ${wordEnding(first.result).toLowerCase()}` : "";
  return (
    <div class="try-note aside-note row">
      <p>
        Practice.{" "}
        {isPast ? `This is the dungeon of ${wordDay(day)}.` : `Your first try counts${ending}.`}
      </p>
      {(isPast || isLeft || status === "over") && (
        <a class="button small" href="/daily">
          {isPast ? "Go to today’s" : isLeft ? "Go back to it" : "See today’s result"}
        </a>
      )}
    </div>
  );
}
