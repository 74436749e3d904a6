import "./chat.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "#shared/game/rules.ts";
import type { ChatLine } from "#shared/game/schemas.ts";
import { peopleIn } from "#shared/game/seats.ts";
import { LIMITS } from "#shared/limits.ts";
import { focusHome } from "../../browser/focus.ts";
import { Button, Card, Checkbox, Form } from "../../ui/controls.tsx";
import { Log } from "../../ui/log.tsx";
import { Notice } from "../../ui/notice.tsx";
import { savedMutes, saveMutes } from "../link/saved.ts";
import { SeatMark } from "../players.tsx";
import type { ScreenProps } from "../screen-session.ts";

export function Chat({ game, session }: ScreenProps): VNode {
  const [muted, setMuted] = useState(() => savedMutes(game.id));
  const [draft, setDraft] = useState("");
  const [notice, setNotice] = useState<string>();
  const lines = game.chat.filter(({ seat }) => !muted.includes(seat));
  const latest = lines.at(-1);
  const [first] = useState(latest?.id);
  const others = peopleIn(game.seats).filter((seat) => seat !== game.you);

  function toggleMute(seat: Seat): void {
    const next = muted.includes(seat) ? muted.filter((each) => each !== seat) : [...muted, seat];
    saveMutes(game.id, next);
    setMuted(next);
  }

  async function say(): Promise<void> {
    if (draft.trim() === "") return;
    setDraft("");
    const verdict = await session.act({ type: "chat", text: draft });
    setNotice(verdict.ok ? undefined : verdict.error.message);
    if (!verdict.ok) setDraft((typed) => typed || draft);
  }

  return (
    <Card title="Chat" kind="chat">
      <Log label="Chat" kind="chat-log" latest={latest?.id}>
        {lines.map(({ id, seat, name, text }) => (
          <p key={id}>
            <SeatMark seat={seat} />
            <span>
              <Said name={name} text={text} />
            </span>
          </p>
        ))}
        {!latest && <small>Nothing has been said yet.</small>}
      </Log>
      {game.you !== null && (
        <Form class="one-line" onSend={say}>
          <input
            type="text"
            aria-label="Message"
            placeholder="Say something"
            autocomplete="off"
            enterKeyHint="send"
            maxLength={LIMITS.chatLength}
            value={draft}
            onInput={({ currentTarget }) => setDraft(currentTarget.value)}
            onKeyDown={({ key }) => key === "Escape" && focusHome()}
          />
          <Button text="Send" type="submit" />
          <Notice message={notice} />
        </Form>
      )}
      {others.length > 0 && (
        <details>
          <summary>Mute somebody{muted.length > 0 && ` (${muted.length} muted)`}</summary>
          {others.map((seat) => (
            <Checkbox key={seat} checked={muted.includes(seat)} onChange={() => toggleMute(seat)}>
              Mute <bdi>{game.seats[seat]?.name}</bdi>
            </Checkbox>
          ))}
        </details>
      )}
      {latest && latest.id > (first ?? 0) && latest.seat !== game.you && (
        <p key={latest.id} class="chat-toast" aria-hidden="true">
          <Said {...latest} />
        </p>
      )}
    </Card>
  );
}

function Said({ name, text }: Pick<ChatLine, "name" | "text">): VNode {
  return (
    <>
      <strong>
        <bdi>{name}</bdi>
      </strong>{" "}
      <bdi>{text}</bdi>
    </>
  );
}
