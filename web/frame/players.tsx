import type { VNode } from "preact";
import type { Shapes } from "../../shared/game/rules.ts";
import type { SeatView } from "../../shared/game/schemas.ts";
import type { GameView } from "../../shared/game/view.ts";
import { counted } from "../../shared/text.ts";
import type { Kit, Listing } from "./kit.ts";
import { botOf } from "./opponents.ts";

interface PlayersProps {
  game: GameView<Shapes>;
  listing: Listing;
  kit: Kit<Shapes>;
  sharesScreen: boolean;
}

export function Players({ game, listing, kit, sharesScreen }: PlayersProps): VNode {
  const free = game.seats.filter(({ taken }) => !taken).length;

  function roleOf({ kind, bot }: SeatView, seat: number): string | undefined {
    if (kind === "human") return seat === game.you && !sharesScreen ? "you" : undefined;
    return `${listing.opponents.find((opponent) => botOf(opponent) === bot)?.label ?? ""} bot`;
  }

  function noteOn({ playing }: SeatView, seat: number): string | undefined {
    if (game.outcome?.winners.includes(seat)) return kit.seatNote?.(game, seat) ?? "Winner";
    return game.status === "playing" && !playing ? "Sitting out" : kit.seatNote?.(game, seat);
  }

  return (
    <ul class="players">
      {game.seats.map(
        (player, seat) =>
          player.taken && (
            <li key={seat} class={game.toMove.includes(seat) ? "to-move" : undefined}>
              <SeatMark seat={seat} />
              <span class="player-name">
                <bdi>{player.name}</bdi> <small>{roleOf(player, seat)}</small>
              </span>
              <small>{noteOn(player, seat)}</small>
            </li>
          ),
      )}
      {free > 0 && (
        <li class="free">
          <span class="seat-mark" />
          {counted(free, "free seat")}
        </li>
      )}
    </ul>
  );
}

export function SeatMark({ seat }: { seat: number }): VNode {
  return (
    <span class="seat-mark" style={{ background: `var(--seat-${seat})` }} aria-hidden="true">
      {seat + 1}
    </span>
  );
}
