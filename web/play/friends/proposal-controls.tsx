import type { VNode } from "preact";
import type { Seat } from "#shared/game/rules.ts";
import { mayStartRematch, yetToAnswer } from "#shared/game/seats.ts";
import type { Proposal } from "#shared/game/view.ts";
import { listed } from "#shared/text.ts";
import { ActionButton } from "../action-button.tsx";
import type { ScreenProps } from "../screen-session.ts";

type ProposalProps = ScreenProps & { proposal: Proposal; you: Seat };

/** A restart or rematch that waits for answers. */
export function ProposalControls(props: ProposalProps): VNode {
  const { game, ui, session, nameOf, proposal, you } = props;
  const { options, details, agreed, declined } = proposal;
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
          <ActionButton text="Start without them" session={session} action={{ type: "start" }} />
        )}
        <ActionButton text="Cancel" session={session} action={{ type: "decline" }} />
      </div>
    );
  }
  const { first } = options;
  const role = ui.openersRole?.(options);
  const opens = role ? `is the ${role}` : "opens";

  function wordOpening(): string {
    if (first === "random") return `chance decides who ${opens}`;
    if (first === you) return role ? `you are the ${role}` : "you open";
    return `${nameOf(first)} ${opens}`;
  }

  return (
    <div class="row proposal">
      <p role="status">
        {nameOf(agreed[0] ?? game.host)} asks for {what}: {ui.describeOptions(options)}
        {ui.hasOpener?.(options) === false ? "" : `; ${wordOpening()}`}
        {details.map((detail) => `; ${detail}`)}.
      </p>
      <div class="row">
        <ActionButton
          text={declined.includes(you) ? "Play after all" : "Accept"}
          session={session}
          action={{ type: "restart", proposal: proposal.id }}
          isPrimary
        />
        {!declined.includes(you) && (
          <ActionButton text="Decline" session={session} action={{ type: "decline" }} />
        )}
      </div>
    </div>
  );
}
