import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../shared/game/result.ts";
import { LIMITS } from "../../shared/limits.ts";
import { Invitation } from "./invitation.tsx";
import { Notice } from "./notice.tsx";
import { client, type GameLink } from "./server.ts";
import { useRequest } from "./use-request.ts";

/** On the device that has the seat. */
export function MoveSeat({ id, link }: { id: string; link: GameLink }): VNode {
  const [code, setCode] = useState<string>();
  const { busy, notice, send } = useRequest();

  async function ask(): Promise<Result<unknown>> {
    const issued = await client.code(id, link.token ?? "");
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
          <Invitation url={`${link.url}#code=${code}`} label="Link that moves this seat" showsQr />
        </>
      )}
      <button type="button" class="button" aria-busy={busy} onClick={() => send(ask)}>
        {code ? "Make a new code" : "Move to another device"}
      </button>
      {notice && <Notice message={notice} />}
    </div>
  );
}
