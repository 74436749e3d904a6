import { type Signal, signal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { DungeonGame, DungeonShapes } from "#shared/dungeon/schemas.ts";
import type { BoardProps } from "../../../play/game-ui.ts";
import type { Act, Pilot } from "../pilot/pilot.ts";

// What the boards of all variants share.

export type AnyPilot = Pick<Pilot, "see" | "close" | "idle" | "transcript">;

/** The pilot of the board on this page, for the console beside it. */
export const pilotOnPage: Signal<AnyPilot | undefined> = signal(undefined);

/** One for as long as this viewer has a seat in the round, so that its transcript outlasts the end. */
export function usePilot<Own extends AnyPilot>(
  Kind: new (game: DungeonGame, emit: Act) => Own,
  { game, act }: BoardProps<DungeonShapes>,
  isInside: boolean,
): Own | undefined {
  const pilot = useMemo(() => (isInside && act ? new Kind(game, act) : undefined), [isInside]);

  useLayoutEffect(() => act && pilot?.see(game, act), [game]);
  useLayoutEffect(() => {
    if (!pilot) return undefined;
    pilotOnPage.value = pilot;
    return () => {
      pilot.close();
      if (pilotOnPage.peek() === pilot) pilotOnPage.value = undefined;
    };
  }, [pilot]);
  return pilot;
}

/** How often a replay has gone back or skipped ahead. What changes then is no news, and is not announced. */
export function useJumps({ game: { version }, act }: BoardProps<DungeonShapes>): number {
  const last = useRef({ version, jumps: 0 }).current;
  if (!act && (version < last.version || version > last.version + 1)) last.jumps++;
  last.version = version;
  return last.jumps;
}
