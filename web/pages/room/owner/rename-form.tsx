import "./rename-form.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "#shared/game/result.ts";
import { Button, Form, TextField } from "../../../ui/controls.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";

interface RenameFormProps {
  label: string;
  name: string;
  maxLength: number;
  rename(name: string): Promise<Result<unknown>>;
}

export function RenameForm({ name, rename, ...field }: RenameFormProps): VNode {
  const [typed, setTyped] = useState<string>();
  const { busy, notice, send } = useRequest();
  return (
    <Form class="rename" aria-busy={busy} onSend={() => send(() => rename(typed ?? name))}>
      <TextField {...field} autocomplete="off" value={typed ?? name} onText={setTyped} />
      <Button text="Rename" type="submit" />
      <Notice message={notice} />
    </Form>
  );
}
