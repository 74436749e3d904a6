import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "#shared/limits.ts";
import { Button, Form, TextField } from "../../ui/controls.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import type { ScreenSession } from "../screen-session.ts";
import { savedName, saveName } from "./saved.ts";
import type { GameLink } from "./server.ts";

/** Takes a free seat. With a `code`, even one that is yet to be typed, it moves a seat to this device. */
export function JoinForm({ link, code }: { link: GameLink; code: string | undefined }): VNode {
  const [typed, setTyped] = useState(code);
  const { notice, send } = useRequest();
  const takesCode = code !== undefined;

  return (
    <Form
      class="join"
      onSend={() => send(() => link.join(takesCode ? (typed ?? code) : undefined))}
    >
      {takesCode ? (
        <TextField
          label="Code from your other device"
          autocomplete="one-time-code"
          autocapitalize="characters"
          spellcheck={false}
          maxLength={LIMITS.idLength}
          value={typed ?? code}
          onText={setTyped}
        />
      ) : (
        <NameField />
      )}
      <Button
        type="submit"
        text={takesCode ? "Move my seat here" : "Take a seat"}
        isPrimary={code !== ""}
      />
      <Notice message={notice} />
    </Form>
  );
}

/** With a session, it renames the seat too. */
export function NameField({ session }: { session?: ScreenSession }): VNode {
  return (
    <TextField
      label={["Your name ", <small key="note">(optional)</small>]}
      autocomplete="nickname"
      maxLength={LIMITS.nameLength}
      defaultValue={savedName()}
      onText={saveName}
      onChange={({ currentTarget: { value: name } }) =>
        name.trim() && session?.act({ type: "rename", name })
      }
    />
  );
}
