import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GameAction } from "../../shared/game/actions.ts";
import { Notice, useRequest } from "../ui/notice.tsx";
import type { ScreenSession } from "./screen-session.ts";

interface ActionButtonProps {
  session: ScreenSession;
  action: GameAction;
  isPrimary?: boolean;
  isSmall?: boolean;
  /** Where its face alone would not say enough. */
  label?: string;
  children: ComponentChildren;
}

/** Sends one of the game's own actions, once, and shows a refusal beside itself. */
export function ActionButton(props: ActionButtonProps): VNode {
  const { session, action, isPrimary, isSmall, label, children } = props;
  const { busy, notice, setNotice, send } = useRequest();
  // A refusal is about the game as it then stood.
  useEffect(() => setNotice(undefined), [session.game.version]);

  return (
    <>
      <button
        type="button"
        class={`button ${isPrimary ? "primary" : ""} ${isSmall ? "small" : ""}`}
        aria-label={label}
        aria-busy={busy}
        onClick={() => send(() => session.act(action))}
      >
        {children}
      </button>
      {notice && <Notice message={notice} />}
    </>
  );
}
