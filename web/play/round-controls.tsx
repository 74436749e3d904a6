import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Seat, Shapes } from "../../shared/game/rules.ts";
import type { GameView } from "../../shared/game/view.ts";
import { counted } from "../../shared/text.ts";
import { deferred } from "../ui/loading.tsx";
import { ActionButton } from "./action-button.tsx";
import type { GameUi } from "./game-ui.ts";
import type { ScreenSession } from "./screen-session.ts";

const ProposalControls = deferred(
  async () => (await import("./friends/proposal-controls.tsx")).ProposalControls,
);

interface ControlsProps {
  game: GameView<Shapes>;
  ui: GameUi<Shapes>;
  session: ScreenSession;
  nameOf(seat: Seat): string;
  /** Absent where the page chooses the settings. */
  open?(dialog: "restart" | "configure"): void;
}

/** The ways out of a round that is being played. */
export function RoundControls({ game, session, open }: ControlsProps): VNode | null {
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
        <ActionButton session={session} action={{ type: "resign" }} isPrimary>
          Yes, give up
        </ActionButton>
      ) : (
        <button
          type="button"
          class="button"
          onClick={() => (open ? open("restart") : session.act({ type: "restart" }))}
        >
          {open ? "Restart…" : "Start again"}
        </button>
      )}
    </div>
  );
}

/** Whatever this viewer can do between rounds: start, answer, ask for a rematch, or look back. */
export function BetweenRounds(props: ControlsProps): VNode | null {
  const { game, session, open } = props;
  const { id, you, host, status, seats, proposal, round, settings } = game;
  const taken = seats.filter((seat) => seat.taken && !seat.watches).length;
  const lastOffer = useRef<string>(null);
  if (proposal) lastOffer.current = `${round} ${status}`;
  const lapsed = !proposal && you !== null && lastOffer.current === `${round} ${status}` && (
    <small role="status">The {status === "over" ? "rematch" : "restart"} is off.</small>
  );
  if (proposal && you !== null)
    return <ProposalControls {...props} proposal={proposal} you={you} />;
  if (status === "playing" || (status === "waiting" && you !== host)) return lapsed || null;

  const canStart = seats.length > 2 || settings.waitForHost || taken === seats.length;
  const startLabel = taken > 1 ? `Start with ${counted(taken, "player")}` : "Start alone";
  return (
    <div class="row">
      {status === "waiting" && canStart && (
        <ActionButton session={session} action={{ type: "start" }} isPrimary={taken > 1}>
          {startLabel}
        </ActionButton>
      )}
      {status === "over" && you !== null && (
        <ActionButton session={session} action={{ type: "restart" }} isPrimary>
          {taken > 1 ? "Rematch" : "Play again"}
        </ActionButton>
      )}
      {open && you !== null && (
        <button
          type="button"
          class="button"
          onClick={() => open(status === "over" ? "restart" : "configure")}
        >
          Settings…
        </button>
      )}
      {open && status === "over" && (
        <a class="button" href={`/g/${id}/replay/${round}`}>
          Replay
        </a>
      )}
      {lapsed}
    </div>
  );
}
