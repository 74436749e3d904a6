import type { ComponentProps, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Seat } from "#shared/game/rules.ts";
import { defaultName } from "#shared/game/seats.ts";
import { LIMITS } from "#shared/limits.ts";
import { TextField } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { ScreenSession } from "../screen-session.ts";
import { savedName, saveName } from "./saved.ts";

/** The name that this browser gives when it sits down. */
export function NameField(props: { placeholder?: string }): VNode {
  return <OptionalName label="Your name" defaultValue={savedName()} onText={saveName} {...props} />;
}

function OptionalName({ label, ...field }: ComponentProps<typeof TextField>): VNode {
  return (
    <TextField
      label={[label, " ", <small key="note">(optional)</small>]}
      autocomplete="nickname"
      maxLength={LIMITS.nameLength}
      {...field}
    />
  );
}

/** Renames one of this browser's seats. Only the name of a seat of one's own is kept for later games. */
export function SeatName({ session, seat }: { session: ScreenSession; seat: Seat }): VNode {
  const held = session.game.seats[seat]?.name ?? "";
  const [text, setText] = useState("");
  const [notice, setNotice] = useState<string>();
  useLayoutEffect(() => setText(held === defaultName(seat) ? "" : held), [held]);

  function type(name: string): void {
    setText(name);
    if (!session.sharesScreen) saveName(name);
  }

  async function rename(): Promise<void> {
    const name = text.trim() || defaultName(seat);
    const verdict = await session.deliver({ action: { type: "rename", name }, seat });
    setNotice(verdict.ok ? undefined : verdict.error.message);
  }

  const label = session.sharesScreen ? `${defaultName(seat)}’s name` : "Your name";
  return (
    <>
      <OptionalName label={label} value={text} onText={type} onChange={rename} />
      {notice && <Notice message={notice} />}
    </>
  );
}
