import { LIMITS } from "../limits.ts";
import type { Folding, Seat, Shapes } from "./rules.ts";
import type {
  ChatLine,
  GameFrame,
  Outcome,
  SeatView,
  Settings,
  Standing,
  TableEvent,
} from "./schemas.ts";

export const DEFAULT_SETTINGS: Settings = {
  clock: null,
  chat: true,
  open: false,
  hints: false,
  waitForHost: false,
};

/** What every player is told of a game that is open. */
export const OPEN_TO_VIEW = "This game is open to view: anyone with the link sees the whole round.";

/** Why a round ended with the reason `rules_changed`. */
export const RULES_WERE_CORRECTED = "Parlour's rules were corrected while it was being played.";

/** Whoever asked is first in `agreed`. */
export interface Answers {
  agreed: Seat[];
  declined: Seat[];
}

/** All that a restart or rematch would change. */
export interface Offer<T extends Shapes = Shapes> {
  options: T["shown"];
  /** What the options do not show, in words: "Hunter plays in place of Random". */
  details: string[];
}

/** An offer that waits for answers. */
export interface Proposal<T extends Shapes = Shapes> extends Offer<T>, Answers {
  id: number;
}

/** All that one viewer knows of a game. */
export interface GameView<T extends Shapes = Shapes> extends GameFrame {
  options: T["shown"];
  view: T["view"];
  proposal: Proposal<T> | null;
  reveal: T["reveal"] | null;
}

export type GameEvent<T extends Shapes = Shapes> =
  | TableEvent
  | { type: "prepared"; options: T["shown"]; view: T["view"] }
  | { type: "began"; seats: SeatView[]; options: T["shown"]; view: T["view"] }
  | ({ type: "proposed"; id: number; seat: Seat } & Offer<T>)
  | { type: "ended"; outcome: Outcome; reveal: T["reveal"] | null }
  | { type: "unsealed"; reveal: T["reveal"] | null };

export type AnyEvent<T extends Shapes> = GameEvent<T> | T["event"];

/** One change to a game, as one viewer may know it. */
export interface Update<T extends Shapes = Shapes> extends Standing {
  events: AnyEvent<T>[];
}

/** No rules may give one of these names to an event of their own. */
const GAME_EVENTS: Record<GameEvent["type"], true> = {
  joined: true,
  reseated: true,
  configured: true,
  prepared: true,
  began: true,
  resigned: true,
  eliminated: true,
  passed: true,
  timed: true,
  proposed: true,
  agreed: true,
  declined: true,
  dropped: true,
  said: true,
  ended: true,
  unsealed: true,
};

export function isGameEvent<T extends Shapes>(event: AnyEvent<T>): event is GameEvent<T> {
  return Object.hasOwn(GAME_EVENTS, event.type);
}

/** The names and values of the offered options that are not the current ones. */
export function changedOptions(offered: object, current: object): [string, unknown][] {
  return Object.entries(offered).filter(([name, value]) => value !== Reflect.get(current, name));
}

/** A seat may change its answer. */
export function answered<Open extends Answers>(
  open: Open,
  seat: Seat,
  answer: keyof Answers,
): Open {
  if (open[answer].includes(seat)) return open;
  const after = (list: keyof Answers): Seat[] =>
    list === answer ? [...open[list], seat] : open[list].filter((each) => each !== seat);
  return { ...open, agreed: after("agreed"), declined: after("declined") };
}

export function nextLineId(chat: readonly ChatLine[]): number {
  return (chat.at(-1)?.id ?? 0) + 1;
}

export function withLine(chat: readonly ChatLine[], line: ChatLine): ChatLine[] {
  return [...chat, line].slice(-LIMITS.chatKept);
}

/** The view after an update that is one version ahead of it. */
export function advance<T extends Shapes>(
  rules: Folding<T>,
  game: GameView<T>,
  update: Update<T>,
): GameView<T> {
  const { version, round, status, toMove, outcome, events } = update;
  const folded = events.reduce((next, event) => foldGame(rules, next, event), game);
  return { ...folded, version, round, status, toMove, outcome };
}

/** The view after one event. Where the game stands is known only at the end of an update. */
export function foldGame<T extends Shapes>(
  rules: Folding<T>,
  game: GameView<T>,
  event: AnyEvent<T>,
): GameView<T> {
  return isGameEvent<T>(event)
    ? { ...game, ...changesFrom(game, event) }
    : { ...game, view: rules.fold(game.view, event, game.you) };
}

function changesFrom<T extends Shapes>(
  { seats, proposal, chat, attempt }: GameView<T>,
  event: GameEvent<T>,
): Partial<GameView<T>> {
  const seatsWith = (seat: Seat, changes: Partial<SeatView>): SeatView[] =>
    seats.map((each, index) => (index === seat ? { ...each, ...changes } : each));

  switch (event.type) {
    case "joined": {
      const { type: _, seat, ...holder } = event;
      return { seats: seatsWith(seat, { ...holder, taken: true, wins: 0 }) };
    }
    case "reseated":
      return { seats: seats.with(event.seat, event.as) };
    case "configured":
      return { settings: event.settings };
    case "prepared":
      return { options: event.options, view: event.view };
    case "began":
      return {
        seats: event.seats,
        options: event.options,
        view: event.view,
        proposal: null,
        reveal: null,
      };
    case "resigned":
    case "eliminated":
      return { seats: seatsWith(event.seat, { playing: false }) };
    case "passed":
      return {};
    case "timed":
      return { deadlines: event.deadlines };
    case "proposed": {
      const { type: _, seat, ...offer } = event;
      return { proposal: { ...offer, agreed: [seat], declined: [] } };
    }
    case "agreed":
    case "declined":
      return { proposal: proposal && answered(proposal, event.seat, event.type) };
    case "dropped":
      return { proposal: null };
    case "said": {
      const { type: _, ...line } = event;
      return { chat: withLine(chat, line) };
    }
    case "ended":
      return {
        seats: seats.map((each, seat) =>
          event.outcome.winners.includes(seat) ? { ...each, wins: each.wins + 1 } : each,
        ),
        proposal: null,
        reveal: event.reveal,
      };
    case "unsealed":
      return { attempt: attempt && { ...attempt, isSealed: false }, reveal: event.reveal };
  }
}

export function isToMove({ you, toMove }: GameFrame): boolean {
  return you !== null && toMove.includes(you);
}

/** The round goes on, and this viewer is in it. */
export function isInPlay({ you, seats, status }: GameFrame): boolean {
  return status === "playing" && you !== null && seats[you]?.playing === true;
}

export function hasWon({ you, outcome }: GameFrame): boolean {
  return you !== null && outcome?.winners.includes(you) === true;
}

/** What ends a round, in every game's text protocol. */
export function lastLine(isWinner: boolean): string {
  return isWinner ? "WIN" : "LOSE";
}
