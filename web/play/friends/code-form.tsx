import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../shared/game/result.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { Notice, useRequest } from "../../ui/notice.tsx";

interface CodeFormProps {
  /** From the link, if it had one. */
  code?: string;
  join(code: string): Promise<Result<unknown>>;
}

/** Moves a seat to this device. */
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
