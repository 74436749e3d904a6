import type { Session, Unanswered } from "#shared/session/session.ts";

// Unanswered actions are kept with the tab, so a reload loses none and no other tab sends them too.

const keyFor = (gameId: string): string => `parlour.1.unsent.${gameId}`;

/** The games whose actions wait for the network. Closing the tab would lose them, so it asks first. */
const stuck = new Set<string>();
addEventListener("beforeunload", (event) => stuck.size > 0 && event.preventDefault());

/** What this tab left unanswered when it last had the game open. */
export function savedUnsent(gameId: string): Unanswered[] {
  try {
    return JSON.parse(sessionStorage.getItem(keyFor(gameId)) ?? "[]");
  } catch {
    return [];
  }
}

/** Keeps the session's unanswered actions, until the function that this returns is called. */
export function keepUnsent(session: Session): () => void {
  return session.subscribe(() => {
    const { game, backlog, trouble } = session;
    const isWaiting = backlog.length > 0;
    let isAtRisk = trouble !== null;
    try {
      if (isWaiting) sessionStorage.setItem(keyFor(game.id), JSON.stringify(backlog));
      else sessionStorage.removeItem(keyFor(game.id));
    } catch {
      isAtRisk = true;
    }
    if (isWaiting && isAtRisk) stuck.add(game.id);
    else stuck.delete(game.id);
  });
}
