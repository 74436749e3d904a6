import "../frame/game.css";
import "./replay.css";
import type { VNode } from "preact";
import type { Playback } from "../../shared/game/playback.ts";
import type { Shapes, Viewer } from "../../shared/game/rules.ts";
import type { BoardProps, Kit } from "../frame/kit.ts";
import { statusOf } from "../frame/status.ts";
import { Transport } from "./transport.tsx";

/** What a board needs to show a replay after `count` steps. */
export function momentOf(
  playback: Playback<Shapes>,
  count: number,
  viewer: Viewer,
): BoardProps<Shapes> {
  const game = playback.viewAfter(count, viewer);
  return { game, nameOf: (seat) => game.seats[seat]?.name ?? "", notice: null };
}

interface StageProps {
  playback: Playback<Shapes>;
  kit: Kit<Shapes>;
  moment: BoardProps<Shapes>;
  onSeek(count: number): void;
}

/** A replay's caption, board and buttons. */
export function Stage({ playback, kit, moment, onSeek }: StageProps): VNode {
  const { game } = moment;
  const count = game.version;
  const ending = game.outcome && statusOf(game, kit, null);
  return (
    <>
      <section class={ending ? "status won" : "status"}>
        <p role="status">
          {ending && <strong>{ending.headline}</strong>}{" "}
          <span>{ending ? ending.detail : playback.caption(count)}</span>
        </p>
      </section>
      <kit.Board key={game.you} {...moment} />
      <Transport count={count} length={playback.length} onSeek={onSeek} />
    </>
  );
}
