import { readForTab, writeForTab } from "../../browser/kept.ts";
import type { ScreenSession, Unsent } from "../screen-session.ts";

// Unanswered actions are kept with the tab, so a reload loses none and no other tab sends them too.

const unsentKey = (gameId: string): string => `unsent.${gameId}`;

/** The games whose actions wait for the network. Closing the tab would lose them, so it asks first. */
const stuck = new Set<string>();
addEventListener("beforeunload", (event) => stuck.size > 0 && event.preventDefault());

/** For each game that is still sending after its page was left, what stops it. */
const sending = new Map<string, () => void>();

/** What this tab left unanswered when it last had the game open. The caller now sends it. */
export function takeUnsent(gameId: string): Unsent | undefined {
  sending.get(gameId)?.();
  return JSON.parse(readForTab(unsentKey(gameId)) ?? "null") ?? undefined;
}

/**
 * Keeps the session's unanswered actions. Call what it returns on leaving the page: the session then
 * goes on until they are answered, and only then is `close` called.
 */
export function keepUnsent(session: ScreenSession, close: () => void): () => void {
  const { id } = session.game;
  let hasLeft = false;
  let written: string | undefined;

  function stop(): void {
    if (sending.get(id) === stop) sending.delete(id);
    unsubscribe();
    close();
  }

  const unsubscribe = session.subscribe(() => {
    const isWaiting = session.backlog.length > 0;
    // A loss that nobody was there to see is told when they come back.
    const loss = hasLeft ? session.loss : undefined;
    const json = JSON.stringify(isWaiting || loss ? { ...session.unsent, loss } : null);
    if (json !== written) writeForTab(unsentKey(id), json);
    written = json;
    if (session.trouble && isWaiting) stuck.add(id);
    else stuck.delete(id);
    // The last verdict is heard just after it leaves the backlog.
    if (hasLeft && !isWaiting) setTimeout(stop);
  });

  return () => {
    hasLeft = true;
    if (session.pending.length > 0) sending.set(id, stop);
    else stop();
  };
}
