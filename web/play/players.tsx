import type { ComponentChildren, VNode } from "preact";
import type { Seat } from "#shared/game/rules.ts";
import type { SeatView } from "#shared/game/schemas.ts";
import { peopleIn } from "#shared/game/seats.ts";
import { counted } from "#shared/text.ts";
import type { ScreenProps } from "./screen-session.ts";

interface PlayersProps extends Pick<ScreenProps, "game" | "ui"> {
  /** Whether to say who is who and who is here, which a shared screen and a replay have no use for. */
  isAtLink: boolean;
  /** What the host can do about a seat. */
  toolsFor?(seat: Seat): ComponentChildren;
}

export function Players({ game, ui, isAtLink, toolsFor }: PlayersProps): VNode {
  const { seats, you, host, here, status, toMove, outcome, attempt } = game;
  const free = seats.filter(({ taken }) => !taken).length;
  const keepsScore = !attempt && seats.some(({ wins }) => wins > 0);
  const isAway = ({ kind }: SeatView, seat: Seat): boolean =>
    isAtLink && kind === "human" && seat !== you && !here.includes(seat);

  function roleOf(player: SeatView, seat: Seat): string {
    if (player.standsInFor) return `bot, for ${player.standsInFor.name}`;
    if (player.kind === "bot") return "bot";
    if (!isAtLink) return "";
    const isHost = !attempt && seat === host && peopleIn(seats).length > 1;
    return [seat === you && "you", isHost && "host", isAway(player, seat) && "away"]
      .filter(Boolean)
      .join(" · ");
  }

  function noteOn({ inRound, playing, watches }: SeatView, seat: Seat): string | undefined {
    if (watches && !inRound) return "Watching";
    if (status === "waiting") return undefined;
    if (!inRound) return status === "playing" ? "Not in this round" : undefined;
    const note = ui.seatNote?.(game, seat);
    if (outcome?.winners.includes(seat)) return note ? `Winner · ${note}` : "Winner";
    return playing ? note : "Out";
  }

  return (
    <ul class="players">
      {seats.map(
        (player, seat) =>
          player.taken && (
            <li
              key={seat}
              class={toMove.length === 1 && toMove[0] === seat ? "to-move" : undefined}
              data-away={isAway(player, seat) || undefined}
            >
              <SeatMark seat={seat} />
              {ui.Portrait && <ui.Portrait game={game} seat={seat} />}
              <span class="player-name">
                <bdi>{player.name}</bdi> <small>{roleOf(player, seat)}</small>
                <small class="player-note">{noteOn(player, seat)}</small>
              </span>
              {keepsScore && <small class="wins">{counted(player.wins, "win")}</small>}
              {toolsFor?.(seat)}
            </li>
          ),
      )}
      {isAtLink && !attempt && free > 0 && (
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
