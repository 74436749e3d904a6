import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "#shared/limits.ts";
import { Button, Form, TextField } from "../../ui/controls.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import { NameField } from "../link/name-fields.tsx";
import type { GameLink } from "../link/server.ts";

/** Takes a free seat. With a `code`, even one that is yet to be typed, it moves a seat to this device. */
export function JoinForm({ link, code }: { link: GameLink; code?: string }): VNode {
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
        !link.standIn && <NameField />
      )}
      <Button
        type="submit"
        text={takesCode ? "Move my seat here" : link.standIn ? "Take my seat back" : "Take a seat"}
        isPrimary={code !== ""}
      />
      <Notice message={notice} />
    </Form>
  );
}
