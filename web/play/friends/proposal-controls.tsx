import type { VNode } from "preact";
import type { Seat, Shapes } from "../../../shared/game/rules.ts";
import { mayStartRematch, yetToAnswer } from "../../../shared/game/seats.ts";
import type { GameView, Proposal } from "../../../shared/game/view.ts";
import { listed } from "../../../shared/text.ts";
import { ActionButton } from "../action-button.tsx";
import type { GameUi } from "../game-ui.ts";
import type { ScreenSession } from "../screen-session.ts";

interface ProposalProps {
  game: GameView<Shapes>;
  ui: GameUi<Shapes>;
  session: ScreenSession;
  nameOf(seat: Seat): string;
  proposal: Proposal<Shapes>;
  you: Seat;
}

/** A restart or rematch that waits for answers. */
export function ProposalControls(props: ProposalProps): VNode {
  const { game, ui, session, nameOf, proposal, you } = props;
  const { options, agreed, declined } = proposal;
  const isRematch = game.status === "over";
  const what = isRematch ? "a rematch" : "a restart";

  if (agreed.includes(you)) {
    const awaited = yetToAnswer(game, proposal).filter(
      (seat) => isRematch || game.seats[seat]?.playing,
    );
    const players = agreed.length + game.seats.filter(({ bot }) => bot).length;
    return (
      <div class="row proposal">
        <p role="status">
          Waiting for {listed(awaited.map(nameOf), "and")} to agree to {what}.
        </p>
        {isRematch && players > 1 && mayStartRematch(game, proposal, you) && (
          <ActionButton session={session} action={{ type: "start" }}>
            Start without them
          </ActionButton>
        )}
        <ActionButton session={session} action={{ type: "decline" }}>
          Cancel
        </ActionButton>
      </div>
    );
  }
  const { first } = options;
  const opening =
    first === "random"
      ? "chance decides who opens"
      : first === you
        ? "you open"
        : `${nameOf(first)} opens`;
  return (
    <div class="row proposal">
      <p role="status">
        {nameOf(agreed[0] ?? game.host)} asks for {what}: {ui.describeOptions(options)}
        {ui.hasOpener?.(options) === false ? "" : `; ${opening}`}.
      </p>
      <div class="row">
        <ActionButton
          session={session}
          action={{ type: "restart", proposal: proposal.id }}
          isPrimary
        >
          {declined.includes(you) ? "Play after all" : "Accept"}
        </ActionButton>
        {!declined.includes(you) && (
          <ActionButton session={session} action={{ type: "decline" }}>
            Decline
          </ActionButton>
        )}
      </div>
    </div>
  );
}
