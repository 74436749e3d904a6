import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { GameAction } from "../../shared/game/schemas.ts";
import { Notice } from "./notice.tsx";
import type { Table } from "./table.ts";

interface ActionButtonProps {
  table: Table;
  action: GameAction;
  isPrimary?: boolean;
  children: ComponentChildren;
}

/** Sends one of the game's own actions, once, and shows a refusal beside itself. */
export function ActionButton({ table, action, isPrimary, children }: ActionButtonProps): VNode {
  const [busy, setBusy] = useState(false);
  const [notice, setNotice] = useState<string>();

  async function send(): Promise<void> {
    if (busy) return;
    setBusy(true);
    const verdict = await table.act(action);
    setBusy(false);
    setNotice(verdict.ok ? undefined : verdict.error.message);
  }

  return (
    <>
      <button
        type="button"
        class={isPrimary ? "button primary" : "button"}
        aria-busy={busy}
        onClick={send}
      >
        {children}
      </button>
      {notice && <Notice message={notice} />}
    </>
  );
}
