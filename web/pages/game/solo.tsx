import type { VNode } from "preact";
import { type GameView, hasWon } from "#shared/game/view.ts";
import { isAlone, isDungeon } from "../daily/rounds.ts";
import { TryNote } from "../daily/try-note.tsx";
import { BeatMyRun } from "./beat-my-run.tsx";

/** What a dungeon that is played alone leads to: the day's result, and a run for friends to beat. */
export function Solo({ game }: { game: GameView }): VNode | null {
  if (!isDungeon(game)) return null;
  const { id, round, attempt, options } = game;
  return (
    <>
      {options.day !== undefined && <TryNote game={game} day={options.day} />}
      {!attempt && isAlone(game) && hasWon(game) && (
        <BeatMyRun key={round} game={id} round={round} />
      )}
    </>
  );
}
