import type { VNode } from "preact";
import type { Seat } from "#shared/game/rules.ts";
import { isInPlay } from "#shared/game/view.ts";
import { counted } from "#shared/text.ts";
import { Checkbox } from "../../ui/controls.tsx";
import { ActionButton } from "../action-button.tsx";
import { botOf } from "../game-ui.ts";
import type { ScreenProps } from "../screen-session.ts";

function BotButtons({ listing, session, seat }: ScreenProps & { seat?: Seat }): VNode[] {
  return listing.opponents.flatMap((opponent) => {
    const bot = botOf(opponent);
    return bot ? (
      <ActionButton
        text={opponent.label}
        key={bot}
        session={session}
        action={{ type: "addbot", bot, seat }}
        kind="small"
      />
    ) : (
      []
    );
  });
}

export function AddBot(props: ScreenProps): VNode | null {
  if (props.game.seats.every(({ taken }) => taken)) return null;
  return (
    <fieldset class="tools">
      <legend>Add a bot</legend>
      <BotButtons {...props} />
    </fieldset>
  );
}

export function SeatTools(props: ScreenProps & { seat: Seat }): VNode | null {
  const { game, session, seat } = props;
  const { kind, name, playing, standsInFor } = game.seats[seat] ?? {};
  const free = { type: "free", seat } as const;
  if (kind === "bot") {
    // With only two seats, or in mid-round, a bot is the opponent and not a guest.
    const isOpponent = game.seats.length <= 2 && game.round > 0 && !standsInFor;
    if (isOpponent || (playing && !game.outcome)) return null;
    return (
      <ActionButton
        text="Remove"
        session={session}
        action={free}
        aria-label={`Remove ${name}`}
        kind="small"
      />
    );
  }
  if (seat === game.you || game.here.includes(seat)) return null;
  return (
    <details class="seat-tools">
      <summary>Not coming back?</summary>
      <fieldset class="tools">
        <legend>Hand the seat to a bot, or free it</legend>
        <BotButtons {...props} />
        <ActionButton text="Free the seat" session={session} action={free} kind="small" />
      </fieldset>
    </details>
  );
}

/** For a teacher who runs the table, or anyone who wants to keep a seat and sit rounds out. */
export function WatchOnly({ game, session }: ScreenProps): VNode | null {
  const watches = game.seats[game.you ?? 0]?.watches;
  if (isInPlay(game)) return null;
  return (
    <Checkbox checked={watches} onChange={() => session.act({ type: "watch", watches: !watches })}>
      Only watch the next rounds
    </Checkbox>
  );
}

/** `taken` counts those who would play. */
export function StartButton({
  game,
  session,
  taken,
}: ScreenProps & { taken: number }): VNode | null {
  const { seats, settings } = game;
  if (seats.length <= 2 && !settings.waitForHost && taken < seats.length) return null;
  return (
    <ActionButton
      text={taken > 1 ? `Start with ${counted(taken, "player")}` : "Start alone"}
      session={session}
      action={{ type: "start" }}
      isPrimary={taken > 1}
    />
  );
}
