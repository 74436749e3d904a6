import type { VNode } from "preact";
import type { HeapShapes } from "#shared/heap/rules.ts";
import { winningTake } from "#shared/heap/winning.ts";
import { grouped } from "#shared/text.ts";
import type { BoardProps } from "../../play/game-ui.ts";
import { SeatMark } from "../../play/players.tsx";
import { HistoryCard } from "../../ui/log.tsx";

/** The newest move first, each with the heap that it left. Once it is over, slips are marked. */
export function MoveList({ game: { view, outcome }, nameOf }: BoardProps<HeapShapes>): VNode {
  let heap = view.remaining;
  const rows = view.moves.toReversed().map(({ seat, count }, back) => {
    const left = heap;
    heap += count;
    const winning = outcome && winningTake({ ...view, remaining: heap });
    return (
      <li key={left}>
        <small class="move-number">Move {grouped(view.moveCount - back)}</small>
        <SeatMark seat={seat} />
        <span class="player-name">
          <bdi>{nameOf(seat)}</bdi> took {grouped(count)}
          {winning && winning !== count && (
            <span class="slip">A slip: {grouped(winning)} would have won</span>
          )}
        </span>
        <small>{grouped(left)} left</small>
      </li>
    );
  });
  return <HistoryCard title="Moves" lines={rows} total={view.moveCount} />;
}
