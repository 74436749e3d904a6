import type { VNode } from "preact";
import { peopleIn } from "../../shared/game/turns.ts";
import { isInPlay } from "../../shared/game/view.ts";
import { ActionButton } from "./action-button.tsx";
import { deferred } from "./deferred.tsx";
import { MoveSeat } from "./move-seat.tsx";
import { RenameField } from "./name-field.tsx";
import type { GameLink } from "./server.ts";
import type { ScreenSession } from "./table.ts";

export const CodeForm = deferred(async () => (await import("./code-form.tsx")).CodeForm);

const MOST_REPLAYS_LISTED = 20;

interface TableCardProps {
  session: ScreenSession;
  link: GameLink;
  openSettings(): void;
}

/** What is seldom needed: earlier rounds, the game's settings, and moving or leaving a seat. */
export function TableCard({ session, link, openSettings }: TableCardProps): VNode {
  const { game } = session;
  const { id, you, host, round, status, seats } = game;
  const finished = status === "playing" ? round - 1 : round;
  const rounds = Array.from(
    { length: Math.min(finished, MOST_REPLAYS_LISTED) },
    (_, index) => finished - index,
  );
  const hasOwnSeat = you !== null && !session.sharesScreen;
  return (
    <section class="card">
      <h2>{you === null ? "This game" : "Your seat"}</h2>
      {you === null && (
        <details>
          <summary>Playing on another device?</summary>
          <CodeForm join={link.join} />
        </details>
      )}
      {hasOwnSeat && status !== "waiting" && <RenameField session={session} />}
      {hasOwnSeat && <MoveSeat id={id} link={link} />}
      {hasOwnSeat && you === host && status !== "waiting" && (
        <button type="button" class="button" onClick={openSettings}>
          Clock, chat and more…
        </button>
      )}
      {hasOwnSeat && !isInPlay(game) && peopleIn(seats).length > 1 && (
        <ActionButton session={session} action={{ type: "free", seat: you }}>
          Leave the table
        </ActionButton>
      )}
      {rounds.length > 0 && (
        <nav class="tools" aria-label="Replays">
          <small>Replays</small>
          {rounds.map((each) => (
            <a key={each} class="button small" href={`/g/${id}/replay/${each}`}>
              Round {each}
            </a>
          ))}
        </nav>
      )}
    </section>
  );
}
