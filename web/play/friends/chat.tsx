import "./chat.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChatLine } from "#shared/game/schemas.ts";
import { LIMITS } from "#shared/limits.ts";
import { focusHome } from "../../browser/focus.ts";
import { Button, Card, Checkbox, Form } from "../../ui/controls.tsx";
import { Log } from "../../ui/log.tsx";
import { Notice } from "../../ui/notice.tsx";
import { SeatMark } from "../players.tsx";
import type { ScreenProps } from "../screen-session.ts";
import { savedMutes, saveMutes } from "./mutes.ts";

export function Chat({ game, session }: ScreenProps): VNode {
  const [muted, setMuted] = useState(() => savedMutes(game));
  const [draft, setDraft] = useState("");
  const [notice, setNotice] = useState<string>();
  const lines = game.chat.filter(({ person = 0 }) => !muted.includes(person));
  const unsent = session.pending.flatMap((action) => ("text" in action ? action.text : []));
  const latest = lines.at(-1);
  const [first] = useState(latest?.id);
  const own = game.seats[game.you ?? -1]?.person;
  // Somebody who has left can be muted for as long as their lines are there.
  const others = new Map(
    [...game.chat, ...game.seats].flatMap(({ person, name }) =>
      person && person !== own ? [[person, name] as const] : [],
    ),
  );
  const mutedCount = muted.filter((person) => others.has(person)).length;

  function toggleMute(person: number): void {
    const next = muted.includes(person)
      ? muted.filter((each) => each !== person)
      : [...muted, person];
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
      <Log label="Chat" kind="chat-log" latest={(latest?.id ?? 0) + unsent.length}>
        {lines.map(({ id, seat, name, text }) => (
          <p key={id}>
            <SeatMark seat={seat} />
            <span>
              <Said name={name} text={text} />
            </span>
          </p>
        ))}
        {unsent.map((text) => (
          <p key={text} class="unsent">
            <bdi>{text}</bdi> <small>Sending…</small>
          </p>
        ))}
        {!latest && unsent.length === 0 && <small>Nothing has been said yet.</small>}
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
      {others.size > 0 && (
        <details>
          <summary>Mute somebody{mutedCount > 0 && ` (${mutedCount} muted)`}</summary>
          {[...others].map(([person, name]) => (
            <Checkbox
              key={person}
              checked={muted.includes(person)}
              onChange={() => toggleMute(person)}
            >
              Mute <bdi>{name}</bdi>
            </Checkbox>
          ))}
        </details>
      )}
      {latest && latest.id > (first ?? 0) && latest.person !== own && (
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
