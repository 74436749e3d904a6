import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { GameAction } from "#shared/game/actions.ts";
import { Button, type ButtonProps } from "../ui/controls.tsx";
import { Notice, useRequest } from "../ui/notice.tsx";
import type { ScreenSession } from "./screen-session.ts";

interface ActionButtonProps extends ButtonProps {
  session: ScreenSession;
  action: GameAction;
}

/** Sends one of the game's own actions, once, and shows a refusal beside itself. */
export function ActionButton({ session, action, ...button }: ActionButtonProps): VNode {
  const { busy, notice, setNotice, send } = useRequest();
  // A refusal is about the game as it then stood.
  useEffect(() => setNotice(undefined), [session.game.version]);
  return (
    <>
      <Button {...button} aria-busy={busy} onClick={() => send(() => session.act(action))} />
      {notice && <Notice message={notice} />}
    </>
  );
}
