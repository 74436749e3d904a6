import type { Seat } from "#shared/game/rules.ts";
import type { GameFrame, Settings } from "#shared/game/schemas.ts";
import {
  changedOptions,
  type GameView,
  nextLineId,
  type Offer,
  OPEN_TO_VIEW,
  RULES_WERE_CORRECTED,
} from "#shared/game/view.ts";
import { hasLostSeat } from "#shared/session/one-round.ts";
import type { Session } from "#shared/session/session.ts";
import { listed, oneLine, wordSeconds } from "#shared/text.ts";
import { tell } from "../terminal/output.ts";

/** Says on stderr why nothing is happening, each time that the reason changes. */
export function reportNews(session: Session, decidesOnRestarts: boolean): void {
  let last: string | undefined;
  let wasOffline = false;
  let lastSettings = "";
  function report(): void {
    if (hasLostSeat(session)) return;
    const { game, trouble } = session;
    const settings = wordSettings(game.settings);
    if (settings && settings !== lastSettings) tell(settings);
    lastSettings = settings;
    if (wasOffline && !trouble) tell("Connected again.");
    wasOffline = trouble !== null;
    const news = trouble
      ? `${trouble.code === "daily_limit" ? oneLine(trouble.message) : "The connection is lost."} Your seat is kept; trying again.`
      : newsOf(game, game.you ?? 0, decidesOnRestarts);
    if (news && news !== last) tell(news);
    last = news;
  }
  session.subscribe(report);
  report();
}

export function reportChat(session: Session, isWanted: () => boolean): void {
  let next = nextLineId(session.game.chat);
  session.subscribe(() => {
    const { chat } = session.game;
    for (const { id, name, text } of chat) {
      if (id >= next && isWanted()) tell(`${oneLine(name)} says: ${oneLine(text)}`);
    }
    next = nextLineId(chat);
  });
}

export function reportWait(game: GameView): void {
  const names = game.toMove.map((seat) => seatName(game, seat));
  tell(`Waiting for ${listed(names, "and")} to move.`);
}

function wordSettings({ open, clock }: Settings): string {
  const clocked = clock === null ? "" : `You have ${wordSeconds(clock)} for each turn.`;
  return `${open ? OPEN_TO_VIEW : ""} ${clocked}`.trim();
}

function newsOf(game: GameView, you: Seat, decidesOnRestarts: boolean): string | undefined {
  const { status, seats, proposal, rules } = game;
  if (status === "waiting") return "Waiting for the game to start.";
  if (game.outcome?.reason === "rules_changed") return `The round is over. ${RULES_WERE_CORRECTED}`;
  if (game.attempt && game.outcome?.reason === "stopped")
    return "The room's owner has closed the challenge.";
  if (!proposal || !decidesOnRestarts || !seats[you]?.playing) return undefined;
  if (proposal.agreed.includes(you))
    return "A restart is asked for. The round goes on until all agree.";
  const how =
    rules === "dungeon"
      ? "To agree, run this again with --rematch."
      : 'To agree, type "restart" on your turn.';
  const asker = seatName(game, proposal.agreed[0] ?? 0);
  return `${asker} asks for a restart${wordChanges(game, proposal)}. ${how}`;
}

function wordChanges(game: GameView, { options, details = [] }: Offer): string {
  const changed = changedOptions(options, game.options).filter(([, value]) => value !== null);
  const changes = [...changed.map(([name, value]) => `${name} ${value}`), ...details];
  return changes.length ? `: ${oneLine(changes.join("; "))}` : "";
}

/** A name comes from the server, so it is cleaned before it reaches the terminal. */
export function seatName({ seats }: GameFrame, seat: Seat): string {
  return oneLine(seats[seat]?.name ?? "");
}
