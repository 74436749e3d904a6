import type { VNode } from "preact";
import type { CodeReply } from "#shared/api/replies.ts";
import { LIMITS } from "#shared/limits.ts";
import { useInterval, useRedraw } from "../../browser/hooks.ts";
import { ShareLink } from "../../ui/share-link.tsx";
import { client } from "./server.ts";

/** The code that moves a seat, and its link, for as long as they work. */
export function MoveCode({ url, code, expires }: CodeReply & { url: string }): VNode {
  useInterval(1000, useRedraw());
  if (client.now() >= expires) return <p role="status">That code has expired.</p>;
  return (
    <>
      <p>
        On the other device, scan this, or open the game and type{" "}
        <strong class="code">{code}</strong>. It works once, for {LIMITS.codeMinutes} minutes.
      </p>
      <ShareLink url={`${url}#code=${code}`} label="Link that moves this seat" showsQr />
    </>
  );
}
