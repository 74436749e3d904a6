import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isInPlay } from "#shared/game/view.ts";
import { Button } from "../ui/controls.tsx";
import { deferred } from "../ui/loading.tsx";
import { ActionButton } from "./action-button.tsx";
import type { ScreenProps } from "./screen-session.ts";

const ProposalControls = deferred(
  async () => (await import("./friends/proposal-controls.tsx")).ProposalControls,
);

const StartButton = deferred(async () => (await import("./friends/host-tools.tsx")).StartButton);

/** The ways out of a round that is being played. */
export function RoundControls({ game, session, open }: ScreenProps): VNode | null {
  const [isGivingUp, setGivingUp] = useState(false);
  // At a shared screen, the question was put to whoever was then to move.
  useLayoutEffect(() => setGivingUp(false), [game.you]);
  if (game.you === null || game.status !== "playing") return null;
  const isPlaying = isInPlay(game);
  const confirms = isPlaying && isGivingUp;
  return (
    <div class="row even">
      {isPlaying && (
        <Button text={confirms ? "Play on" : "Give up"} onClick={() => setGivingUp(!isGivingUp)} />
      )}
      {confirms ? (
        <ActionButton text="Yes, give up" session={session} action={{ type: "resign" }} isPrimary />
      ) : (
        !game.attempt && (
          <Button
            text={open ? "Restart…" : "Start again"}
            onClick={() => (open ? open("restart") : session.act({ type: "restart" }))}
          />
        )
      )}
    </div>
  );
}

/** Whatever this viewer can do between rounds: start, answer, ask for a rematch, or look back. */
export function BetweenRounds(props: ScreenProps): VNode | null {
  const { game, session, open } = props;
  const { id, you, host, status, seats, proposal, round } = game;
  const taken = seats.filter((seat) => seat.taken && !seat.watches).length;
  const lastOffer = useRef<string>(null);
  if (proposal) lastOffer.current = `${round} ${status}`;
  const lapsed = !proposal && you !== null && lastOffer.current === `${round} ${status}` && (
    <small role="status">The {status === "over" ? "rematch" : "restart"} is off.</small>
  );
  if (proposal && you !== null)
    return <ProposalControls {...props} proposal={proposal} you={you} />;
  if (status === "playing" || (status === "waiting" && you !== host)) return lapsed || null;

  return (
    <div class="row">
      {status === "waiting" && <StartButton {...props} taken={taken} />}
      {status === "over" && you !== null && (
        <ActionButton
          text={taken > 1 ? "Rematch" : "Play again"}
          session={session}
          // With no options at all, it would accept an offer that has not reached this screen.
          action={{ type: "restart", options: {} }}
          isPrimary
        />
      )}
      {open && you !== null && (
        <Button
          text="Settings…"
          onClick={() => open(status === "over" ? "restart" : "configure")}
        />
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
