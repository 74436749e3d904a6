import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Seat, Shapes } from "../../shared/game/rules.ts";
import { peopleIn } from "../../shared/game/turns.ts";
import type { GameView, Proposal } from "../../shared/game/view.ts";
import { counted, listed } from "../../shared/text.ts";
import { ActionButton } from "./action-button.tsx";
import type { Kit } from "./kit.ts";
import type { Table } from "./table.ts";

interface ControlsProps {
  game: GameView<Shapes>;
  kit: Kit<Shapes>;
  table: Table;
  nameOf(seat: Seat): string;
  openSettings(): void;
}

/** The ways out of a round that is being played. */
export function RoundControls({ game, table, openSettings }: ControlsProps): VNode | null {
  const [isGivingUp, setGivingUp] = useState(false);
  if (game.you === null || game.status !== "playing") return null;
  const isPlaying = game.seats[game.you]?.playing;
  const confirms = isPlaying && isGivingUp;
  return (
    <div class="row even">
      {isPlaying && (
        <button type="button" class="button" onClick={() => setGivingUp(!isGivingUp)}>
          {confirms ? "Play on" : "Give up"}
        </button>
      )}
      {confirms ? (
        <ActionButton table={table} action={{ type: "resign" }} isPrimary>
          Yes, give up
        </ActionButton>
      ) : (
        <button type="button" class="button" onClick={openSettings}>
          Restart…
        </button>
      )}
    </div>
  );
}

/** Whatever this seat can do to begin a round: start, agree, or ask for a rematch. */
export function NextRound(props: ControlsProps): VNode | null {
  const { game, table, openSettings } = props;
  const { you, host, status, seats, proposal } = game;
  const taken = seats.filter((seat) => seat.taken).length;
  if (you === null) return null;
  if (proposal) return <ProposalControls {...props} proposal={proposal} you={you} />;
  if (status === "waiting" && you === host && seats.length > 2) {
    return (
      <div class="row">
        <ActionButton table={table} action={{ type: "start" }} isPrimary={taken > 1}>
          {taken > 1 ? `Start with ${counted(taken, "player")}` : "Start alone"}
        </ActionButton>
      </div>
    );
  }
  if (status !== "over") return null;
  return (
    <div class="row">
      <ActionButton table={table} action={{ type: "restart" }} isPrimary>
        {taken > 1 ? "Rematch" : "Play again"}
      </ActionButton>
      <button type="button" class="button" onClick={openSettings}>
        Settings…
      </button>
    </div>
  );
}

function ProposalControls(props: ControlsProps & { proposal: Proposal<Shapes>; you: Seat }): VNode {
  const { game, kit, table, nameOf, proposal, you } = props;
  const { options, agreed } = proposal;
  const what = game.status === "over" ? "a rematch" : "a restart";

  if (agreed.includes(you)) {
    const awaited = peopleIn(game.seats)
      .filter((seat) => !agreed.includes(seat))
      .map(nameOf);
    return (
      <div class="row proposal">
        <p role="status">
          Waiting for {listed(awaited, "and")} to agree to {what}.
        </p>
        <ActionButton table={table} action={{ type: "decline" }}>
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
        {nameOf(agreed[0] ?? game.host)} asks for {what}: {kit.describeOptions(options)}; {opening}.
      </p>
      <ActionButton table={table} action={{ type: "restart", proposal: proposal.id }} isPrimary>
        Accept
      </ActionButton>
      <ActionButton table={table} action={{ type: "decline" }}>
        Decline
      </ActionButton>
    </div>
  );
}
