import "../game.css";
import type { VNode } from "preact";
import type { Playback } from "#shared/game/replay/playback.ts";
import type { Viewer } from "#shared/game/rules.ts";
import type { BoardProps, GameUi } from "../game-ui.ts";
import { statusOf } from "../status.ts";
import { ReplayControls } from "./replay-controls.tsx";

/** What a board needs to show a replay after `count` steps. */
export function boardAt(playback: Playback, count: number, viewer: Viewer): BoardProps {
  const game = playback.viewAfter(count, viewer);
  return { game, nameOf: (seat) => game.seats[seat]?.name ?? "", notice: null };
}

interface ReplayBoardProps {
  playback: Playback;
  ui: GameUi;
  board: BoardProps;
  onSeek(count: number): void;
}

/** A replay's caption, board and buttons. */
export function ReplayBoard({ playback, ui, board, onSeek }: ReplayBoardProps): VNode {
  const { game } = board;
  const count = game.version;
  const ending = game.outcome && statusOf(game, ui, null);
  return (
    <>
      <section class={game.outcome?.winners.length ? "status won" : "status"}>
        <p role="status">
          {ending && <strong>{ending.headline}</strong>}{" "}
          <span>{ending ? ending.detail : playback.caption(count)}</span>
        </p>
      </section>
      <ui.Board key={game.you} {...board} />
      <ReplayControls count={count} length={playback.length} onSeek={onSeek} />
      {ui.Timeline && <ui.Timeline playback={playback} game={game} onSeek={onSeek} />}
    </>
  );
}
