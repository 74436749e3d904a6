import type { Folding, Seat, Shapes } from "./rules.ts";
import type { GameFrame, Outcome, SeatEvent, SeatView, Standing } from "./schemas.ts";

/** A restart that waits for everyone to agree. Whoever asked for it is first in `agreed`. */
export interface Proposal<T extends Shapes> {
  id: number;
  options: T["shown"];
  agreed: Seat[];
}

/** All that one viewer knows of a game. */
export interface GameView<T extends Shapes> extends GameFrame {
  options: T["shown"];
  view: T["view"];
  proposal: Proposal<T> | null;
  reveal: T["reveal"] | null;
}

export type GameEvent<T extends Shapes> =
  | SeatEvent
  | { type: "began"; seats: SeatView[]; options: T["shown"]; view: T["view"] }
  | { type: "proposed"; id: number; seat: Seat; options: T["shown"] }
  | { type: "ended"; outcome: Outcome; reveal: T["reveal"] };

export type AnyEvent<T extends Shapes> = GameEvent<T> | T["event"];

/** One change to a game, as one viewer may know it. */
export interface Update<T extends Shapes> extends Standing {
  events: AnyEvent<T>[];
}

/** No rules may give one of these names to an event of their own. */
const GAME_EVENTS: Record<GameEvent<Shapes>["type"], true> = {
  joined: true,
  began: true,
  resigned: true,
  passed: true,
  proposed: true,
  agreed: true,
  declined: true,
  ended: true,
};

function isGameEvent<T extends Shapes>(event: AnyEvent<T>): event is GameEvent<T> {
  return Object.hasOwn(GAME_EVENTS, event.type);
}

/** The view after an update that is one version ahead of it. */
export function advance<T extends Shapes>(
  rules: Folding<T>,
  game: GameView<T>,
  update: Update<T>,
): GameView<T> {
  const { version, round, status, toMove, outcome, events } = update;
  let next = game;
  for (const event of events) {
    const changes = isGameEvent<T>(event)
      ? changesFrom(next, event)
      : { view: rules.fold(next.view, event, next.you) };
    next = { ...next, ...changes };
  }
  return { ...next, version, round, status, toMove, outcome };
}

function changesFrom<T extends Shapes>(
  { seats, proposal }: GameView<T>,
  event: GameEvent<T>,
): Partial<GameView<T>> {
  const seatsWith = (seat: Seat, changes: Partial<SeatView>): SeatView[] =>
    seats.map((each, index) => (index === seat ? { ...each, ...changes } : each));

  switch (event.type) {
    case "joined":
      return { seats: seatsWith(event.seat, { name: event.name, taken: true }) };
    case "began":
      return {
        seats: event.seats,
        options: event.options,
        view: event.view,
        proposal: null,
        reveal: null,
      };
    case "resigned":
      return { seats: seatsWith(event.seat, { playing: false }) };
    case "passed":
      return {};
    case "proposed":
      return { proposal: { id: event.id, options: event.options, agreed: [event.seat] } };
    case "agreed":
      return { proposal: proposal && { ...proposal, agreed: [...proposal.agreed, event.seat] } };
    case "declined":
      return { proposal: null };
    case "ended":
      return { proposal: null, reveal: event.reveal };
  }
}
