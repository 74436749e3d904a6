import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "#shared/game/result.ts";

/** Why something was refused, beside its cause. Always there, so that a screen reader hears it. */
export function Notice({ message, id }: { message?: string | null; id?: string }): VNode {
  return (
    <p class="notice" role="alert" id={id}>
      {message}
    </p>
  );
}

export interface Requester {
  busy: boolean;
  /** Why the latest request was refused, if it was. */
  notice: string | undefined;
  setNotice(notice: string | undefined): void;
  /** Does nothing while an earlier request is unanswered. */
  send(request: () => Promise<Result<unknown>>): Promise<void>;
}

export function useRequest(): Requester {
  const [busy, setBusy] = useState(false);
  const [notice, setNotice] = useState<string>();

  async function send(request: () => Promise<Result<unknown>>): Promise<void> {
    if (busy) return;
    setBusy(true);
    const result = await request();
    setBusy(false);
    setNotice(result.ok ? undefined : result.error.message);
  }

  return { busy, notice, setNotice, send };
}
