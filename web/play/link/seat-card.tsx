import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CodeReply } from "#shared/api/replies.ts";
import type { Result } from "#shared/game/result.ts";
import { peopleIn } from "#shared/game/seats.ts";
import { isInPlay } from "#shared/game/view.ts";
import { Button, Card } from "../../ui/controls.tsx";
import { deferred } from "../../ui/loading.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import { ActionButton } from "../action-button.tsx";
import type { ScreenProps } from "../screen-session.ts";
import { SeatName } from "./name-fields.tsx";
import { client, type GameLink } from "./server.ts";

const MOST_REPLAYS_LISTED = 20;

const FromOtherDevice = deferred(
  async () => (await import("../friends/newcomer.tsx")).FromOtherDevice,
);
const MoveCode = deferred(async () => (await import("./move-code.tsx")).MoveCode);

/** What is seldom needed: earlier rounds, the game's settings, and moving or leaving a seat. */
export function SeatCard({ game, session, link, open }: ScreenProps & { link: GameLink }): VNode {
  const { id, you, host, round, status, seats } = game;
  const finished = status === "playing" ? round - 1 : round;
  const rounds = Array.from(
    { length: Math.min(finished, MOST_REPLAYS_LISTED) },
    (_, index) => finished - index,
  );
  const hasOwnSeat = you !== null && !session.sharesScreen;
  return (
    <Card title={hasOwnSeat ? "Your seat" : "This game"}>
      {you === null && <FromOtherDevice link={link} />}
      {hasOwnSeat && status !== "waiting" && <SeatName session={session} seat={you} />}
      {session.sharesScreen &&
        peopleIn(seats).map((seat) => <SeatName key={seat} session={session} seat={seat} />)}
      {hasOwnSeat && <MoveSeat id={id} link={link} />}
      {(session.sharesScreen || you === host) && status !== "waiting" && (
        <Button text="Clock, chat and more…" onClick={() => open?.("configure")} />
      )}
      {hasOwnSeat && !isInPlay(game) && peopleIn(seats).length > 1 && (
        <ActionButton
          text="Leave the table"
          session={session}
          action={{ type: "free", seat: you }}
        />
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
    </Card>
  );
}

/** On the device that has the seat. */
function MoveSeat({ id, link }: { id: string; link: GameLink }): VNode {
  const [code, setCode] = useState<CodeReply>();
  const { busy, notice, send } = useRequest();

  async function ask(): Promise<Result<unknown>> {
    const issued = await client.code(id, link.token ?? "");
    if (issued.ok) setCode(issued.value);
    return issued;
  }

  return (
    <div class="stack">
      {code && <MoveCode url={link.url} {...code} />}
      <Button
        text={code ? "Make a new code" : "Move to another device"}
        aria-busy={busy}
        onClick={() => send(ask)}
      />
      {notice && <Notice message={notice} />}
    </div>
  );
}
