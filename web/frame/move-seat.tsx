import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../shared/game/result.ts";
import { LIMITS } from "../../shared/limits.ts";
import { Invitation } from "./invitation.tsx";
import { Notice } from "./notice.tsx";
import type { Table } from "./table.ts";
import { useRequest } from "./use-request.ts";

/** On the device that has the seat. */
export function MoveSeat({ table }: { table: Table }): VNode {
  const [code, setCode] = useState<string>();
  const { busy, notice, send } = useRequest();

  async function ask(): Promise<Result<unknown>> {
    const issued = await table.askForCode();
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
          <Invitation url={`${table.url}#code=${code}`} label="Link that moves this seat" showsQr />
        </>
      )}
      <button type="button" class="button" aria-busy={busy} onClick={() => send(ask)}>
        {code ? "Make a new code" : "Move to another device"}
      </button>
      {notice && <Notice message={notice} />}
    </div>
  );
}

interface CodeFormProps {
  /** From the link, if it had one. */
  code?: string;
  join(code: string): Promise<Result<unknown>>;
}

/** On the device that is to have it. */
export function CodeForm({ code = "", join }: CodeFormProps): VNode {
  const [typed, setTyped] = useState(code);
  const { notice, send } = useRequest();

  function submit(event: Event): void {
    event.preventDefault();
    void send(() => join(typed));
  }

  return (
    <form class="join" onSubmit={submit}>
      <label class="field">
        <span>Code from your other device</span>
        <input
          type="text"
          autocomplete="one-time-code"
          autocapitalize="characters"
          spellcheck={false}
          maxLength={LIMITS.idLength}
          value={typed}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
      </label>
      <button type="submit" class={code ? "button primary" : "button"}>
        Move my seat here
      </button>
      <Notice message={notice} />
    </form>
  );
}
