import type { ComponentChildren, VNode } from "preact";
import type { GameAction } from "../../shared/game/schemas.ts";
import { Notice } from "./notice.tsx";
import type { Table } from "./table.ts";
import { useRequest } from "./use-request.ts";

interface ActionButtonProps {
  table: Table;
  action: GameAction;
  isPrimary?: boolean;
  children: ComponentChildren;
}

/** Sends one of the game's own actions, once, and shows a refusal beside itself. */
export function ActionButton({ table, action, isPrimary, children }: ActionButtonProps): VNode {
  const { busy, notice, send } = useRequest();

  return (
    <>
      <button
        type="button"
        class={isPrimary ? "button primary" : "button"}
        aria-busy={busy}
        onClick={() => send(() => table.act(action))}
      >
        {children}
      </button>
      {notice && <Notice message={notice} />}
    </>
  );
}
