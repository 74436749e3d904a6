import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../shared/game/result.ts";
import { peopleIn } from "../../../shared/game/seats.ts";
import { isInPlay } from "../../../shared/game/view.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { deferred } from "../../ui/loading.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import { ShareLink } from "../../ui/share-link.tsx";
import { ActionButton } from "../action-button.tsx";
import type { ScreenSession } from "../screen-session.ts";
import { RenameField } from "./join-form.tsx";
import { client, type GameLink } from "./server.ts";

export const CodeForm = deferred(async () => (await import("../friends/code-form.tsx")).CodeForm);

const MOST_REPLAYS_LISTED = 20;

interface SeatCardProps {
  session: ScreenSession;
  link: GameLink;
  openSettings(): void;
}

/** What is seldom needed: earlier rounds, the game's settings, and moving or leaving a seat. */
export function SeatCard({ session, link, openSettings }: SeatCardProps): VNode {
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

/** On the device that has the seat. */
function MoveSeat({ id, link }: { id: string; link: GameLink }): VNode {
  const [code, setCode] = useState<string>();
  const { busy, notice, send } = useRequest();

  async function ask(): Promise<Result<unknown>> {
    const issued = await client.code(id, link.token ?? "");
    if (issued.ok) setCode(issued.value.code);
    return issued;
  }

  return (
    <div class="stack">
      {code && (
        <>
          <p>
            On the other device, scan this, or open the game and type{" "}
            <strong class="code">{code}</strong>. It works once, for {LIMITS.codeMinutes} minutes.
          </p>
          <ShareLink url={`${link.url}#code=${code}`} label="Link that moves this seat" showsQr />
        </>
      )}
      <button type="button" class="button" aria-busy={busy} onClick={() => send(ask)}>
        {code ? "Make a new code" : "Move to another device"}
      </button>
      {notice && <Notice message={notice} />}
    </div>
  );
}
