import type { VNode } from "preact";
import type { Result } from "../../shared/game/result.ts";
import type { Shapes } from "../../shared/game/rules.ts";
import { peopleIn } from "../../shared/game/turns.ts";
import type { GameView } from "../../shared/game/view.ts";
import { ActionButton } from "./action-button.tsx";
import { deferred } from "./deferred.tsx";
import { MoveSeat } from "./move-seat.tsx";
import { RenameField } from "./name-field.tsx";
import type { Table } from "./table.ts";

export const CodeForm = deferred(async () => (await import("./code-form.tsx")).CodeForm);

const MOST_REPLAYS_LISTED = 20;

interface TableCardProps {
  game: GameView<Shapes>;
  table: Table;
  join(code: string): Promise<Result<unknown>>;
  openSettings(): void;
}

/** What is seldom needed: earlier rounds, the game's settings, and moving or leaving a seat. */
export function TableCard({ game, table, join, openSettings }: TableCardProps): VNode {
  const { id, you, host, round, status, seats } = game;
  const finished = status === "playing" ? round - 1 : round;
  const rounds = Array.from(
    { length: Math.min(finished, MOST_REPLAYS_LISTED) },
    (_, index) => finished - index,
  );
  const isInPlay = status === "playing" && you !== null && seats[you]?.playing;
  return (
    <section class="card">
      <h2>{you === null ? "This game" : "Your seat"}</h2>
      {you === null && (
        <details>
          <summary>Playing on another device?</summary>
          <CodeForm join={join} />
        </details>
      )}
      {you !== null && !table.sharesScreen && status !== "waiting" && <RenameField table={table} />}
      {you !== null && !table.sharesScreen && <MoveSeat table={table} />}
      {you === host && status !== "waiting" && !table.sharesScreen && (
        <button type="button" class="button" onClick={openSettings}>
          Clock, chat and more…
        </button>
      )}
      {you !== null && !table.sharesScreen && !isInPlay && peopleIn(seats).length > 1 && (
        <ActionButton table={table} action={{ type: "free", seat: you }}>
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
