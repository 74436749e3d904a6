import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { ok, type Result } from "#shared/game/result.ts";
import { dropSecondClick } from "../../browser/double-click.ts";
import { Button } from "../../ui/controls.tsx";
import { Modal } from "../../ui/modal.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";

interface ConfirmProps {
  text: string;
  kind?: string;
  isPrimary?: boolean;
  question: string;
  /** The button that goes ahead. */
  yes: string;
  run(): Promise<Result<unknown>>;
  /** What will come of it. */
  children: ComponentChildren;
}

/** A button that asks before it does what cannot be undone. */
export function Confirm({ question, yes, run, children, ...button }: ConfirmProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const { busy, notice, setNotice, send } = useRequest();

  function stop(): void {
    setAsking(false);
    setNotice(undefined);
  }

  const go = (close: () => void): Promise<void> =>
    send(async () => {
      const done = await run();
      return done.ok ? ok(close()) : done;
    });

  return (
    <>
      <Button {...button} onClick={() => setAsking(true)} />
      {isAsking && (
        <Modal title={question} onClose={stop}>
          {(close) => (
            <div class="stack" aria-busy={busy} onClickCapture={dropSecondClick}>
              {children}
              <div class="settings-foot row">
                <Button text="Cancel" onClick={close} />
                <Button text={yes} isPrimary onClick={() => go(close)} />
                <Notice message={notice} />
              </div>
            </div>
          )}
        </Modal>
      )}
    </>
  );
}
