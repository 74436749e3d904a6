import type { Session, Unanswered } from "#shared/session/session.ts";
import { readForTab, writeForTab } from "../../browser/kept.ts";

// Unanswered actions are kept with the tab, so a reload loses none and no other tab sends them too.

const unsentKey = (gameId: string): string => `unsent.${gameId}`;

/** The games whose actions wait for the network. Closing the tab would lose them, so it asks first. */
const stuck = new Set<string>();
addEventListener("beforeunload", (event) => stuck.size > 0 && event.preventDefault());

/** What this tab left unanswered when it last had the game open. */
export function savedUnsent(gameId: string): Unanswered[] {
  return JSON.parse(readForTab(unsentKey(gameId)) ?? "[]");
}

/** Keeps the session's unanswered actions, until the function that this returns is called. */
export function keepUnsent(session: Session): () => void {
  return session.subscribe(() => {
    const { game, backlog, trouble } = session;
    writeForTab(unsentKey(game.id), JSON.stringify(backlog));
    if (trouble && backlog.length > 0) stuck.add(game.id);
    else stuck.delete(game.id);
  });
}
