import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { RefusalCode } from "#shared/game/refusal-codes.ts";
import type { Refused } from "#shared/game/result.ts";
import { Button } from "./controls.tsx";

function MessagePage(props: { title: string; text: string; canRetry?: boolean }): VNode {
  const { title, text, canRetry } = props;
  useTitle(title);
  return (
    <main class="message-page">
      <img src="/icon.svg" alt="" width="72" height="72" />
      <h1>{title}</h1>
      <p>{text}</p>
      <div class="row">
        {canRetry && <Button text="Try again" isPrimary onClick={() => location.reload()} />}
        <a class={canRetry ? "button" : "button primary"} href="/">
          See the games
        </a>
      </div>
    </main>
  );
}

export function NoSuchPage(): VNode {
  return <MessagePage title="No such page" text="There is nothing at this address." />;
}

/** The refusals that trying again would not change. */
const FOR_GOOD: Partial<Record<RefusalCode, string>> = {
  no_such_game: "No such game",
  expired: "This game has expired",
  no_such_round: "No such round",
  bad_link: "A broken link",
};

/** In place of a page that is still loading, or that has been refused. */
export function UnopenedPage({ refused }: { refused: Refused | undefined }): VNode {
  if (refused) {
    const { code, message } = refused.error;
    const title = FOR_GOOD[code];
    return <MessagePage title={title ?? "This did not open"} text={message} canRetry={!title} />;
  }
  return (
    <main class="message-page loading">
      <img src="/icon.svg" alt="" width="72" height="72" />
      <h1 aria-live="polite">Setting the table…</h1>
    </main>
  );
}

export function useTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · Parlour` : "Parlour";
  }, [title]);
}
