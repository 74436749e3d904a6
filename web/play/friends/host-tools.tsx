import type { VNode } from "preact";
import type { Seat, Shapes } from "../../../shared/game/rules.ts";
import type { GameView } from "../../../shared/game/view.ts";
import { ActionButton } from "../action-button.tsx";
import { botOf, type Listing } from "../game-ui.ts";
import type { ScreenSession } from "../screen-session.ts";

interface HostToolsProps {
  game: GameView<Shapes>;
  listing: Listing;
  session: ScreenSession;
}

function BotButtons({ listing, session, seat }: HostToolsProps & { seat?: Seat }): VNode[] {
  return listing.opponents.flatMap((opponent) => {
    const bot = botOf(opponent);
    return bot ? (
      <ActionButton key={bot} session={session} action={{ type: "addbot", bot, seat }} isSmall>
        {opponent.label}
      </ActionButton>
    ) : (
      []
    );
  });
}

export function AddBot(props: HostToolsProps): VNode | null {
  if (props.game.seats.every(({ taken }) => taken)) return null;
  return (
    <fieldset class="tools">
      <legend>Add a bot</legend>
      <BotButtons {...props} />
    </fieldset>
  );
}

export function SeatTools(props: HostToolsProps & { seat: Seat }): VNode | null {
  const { game, session, seat } = props;
  const { kind, name, playing } = game.seats[seat] ?? {};
  const free = { type: "free", seat } as const;
  if (kind === "bot") {
    // With only two seats, or in mid-round, a bot is the opponent and not a guest.
    if ((game.seats.length <= 2 && game.round > 0) || (playing && !game.outcome)) return null;
    return (
      <ActionButton session={session} action={free} label={`Remove ${name}`} isSmall>
        Remove
      </ActionButton>
    );
  }
  if (seat === game.you || game.here.includes(seat)) return null;
  return (
    <details class="seat-tools">
      <summary>Not coming back?</summary>
      <fieldset class="tools">
        <legend>Hand the seat to a bot, or free it</legend>
        <BotButtons {...props} />
        <ActionButton session={session} action={free} isSmall>
          Free the seat
        </ActionButton>
      </fieldset>
    </details>
  );
}

/** For a teacher who runs the table, or anyone who wants to keep a seat and sit rounds out. */
export function WatchOnly({ session, seat }: { session: ScreenSession; seat: Seat }): VNode | null {
  const { seats, status } = session.game;
  const { watches, playing } = seats[seat] ?? {};
  if (status === "playing" && playing) return null;
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={watches}
        onChange={() => session.act({ type: "watch", watches: !watches })}
      />
      Only watch the next rounds
    </label>
  );
}
