import "./rename-form.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Result, refuse } from "#shared/game/result.ts";
import { Button, Form, TextField } from "../../../ui/controls.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";

const BLANK = refuse("malformed", "This cannot be left blank.");

interface RenameFormProps {
  label: string;
  name: string;
  maxLength: number;
  rename(name: string): Promise<Result<unknown>>;
}

export function RenameForm({ name, rename, ...field }: RenameFormProps): VNode {
  const [typed, setTyped] = useState<string>();
  const { busy, notice, send } = useRequest();
  const text = typed ?? name;
  return (
    <Form
      class="rename"
      aria-busy={busy}
      onSend={() => send(async () => (text.trim() ? rename(text) : BLANK))}
    >
      <TextField {...field} autocomplete="off" value={text} onText={setTyped} />
      <Button text="Rename" type="submit" />
      <Notice message={notice} />
    </Form>
  );
}
