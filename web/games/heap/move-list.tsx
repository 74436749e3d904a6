import type { VNode } from "preact";
import { earlierName } from "#shared/game/seats.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import { winningTake } from "#shared/heap/winning.ts";
import { grouped } from "#shared/text.ts";
import type { BoardProps } from "../../play/game-ui.ts";
import { SeatMark } from "../../play/players.tsx";
import { HistoryCard } from "../../ui/log.tsx";

/** The newest move first, each with the heap that it left. Once it is over, slips are marked. */
export function MoveList({ game, nameOf }: BoardProps<HeapShapes>): VNode {
  const { view, outcome, seats } = game;
  let heap = view.remaining;
  const rows = view.moves.toReversed().map(({ seat, count }, back) => {
    const [left, number] = [heap, view.moveCount - back];
    heap += count;
    const winning = outcome && winningTake({ ...view, remaining: heap });
    return (
      <li key={left}>
        <small class="move-number">Move {grouped(number)}</small>
        <SeatMark seat={seat} />
        <span class="player-name">
          <bdi>{earlierName(seats[seat], number) ?? nameOf(seat)}</bdi> took {grouped(count)}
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
