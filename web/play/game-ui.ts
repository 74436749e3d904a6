import type { ComponentChildren, VNode } from "preact";
import type { GameAction } from "#shared/game/actions.ts";
import type { Playback } from "#shared/game/replay/playback.ts";
import type { Result } from "#shared/game/result.ts";
import type { Folding, Seat, Shapes } from "#shared/game/rules.ts";
import type { Outcome, SeatRequest } from "#shared/game/schemas.ts";
import type { AnyEvent, GameView } from "#shared/game/view.ts";

export interface Opponent {
  label: string;
  hint: string;
  seats: SeatRequest[];
  /** This browser takes every seat. */
  sharesScreen?: boolean;
}

/** What the home page knows of a game. The rest, its ui, loads on demand. */
export interface Listing {
  rules: string;
  /** Follows /new/ and /class/, for a variant that has a card of its own. Otherwise `rules` does. */
  path?: string;
  title: string;
  tagline: string;
  art: VNode;
  /** The first is what one click plays. */
  opponents: [Opponent, ...Opponent[]];
  byLink: Opponent;
  /** For a game that is started in one click, where they differ from the server's defaults. */
  options?: object;
  load(): Promise<GameUi>;
}

export interface BoardProps<T extends Shapes = Shapes> {
  /** With this player's unanswered actions already in it, where they can be foreseen. */
  game: GameView<T>;
  /** A seat's name, or "You". */
  nameOf(seat: Seat): string;
  /** Why the latest action was refused. The board shows it beside its controls. */
  notice: string | null;
  /** Absent in a replay. Once the action is accepted, it gives the game as it then stands. */
  act?(action: T["action"] | GameAction): Promise<Result<GameView<T>>>;
  /** Friends take turns at this one screen. */
  isShared?: boolean;
}

export interface ChosenOptions {
  options: object;
  summary: string;
  /** For options that have no use for a larger table. */
  mostSeats?: number;
}

export interface Interlude<T extends Shapes = Shapes> {
  game: GameView<T>;
  ms: number;
}

export interface OptionFieldsProps<T extends Shapes> {
  /** The game that is being restarted, if any. At a shared screen no seat is `you`. */
  current: GameView<T> | undefined;
  /** For a new game: the seats that it will have, and any variant that its page is for. */
  planned?: { seats: SeatRequest[]; variant?: string };
  /** Called with the options to ask for, or with `null` while a field is at fault. */
  onChange(chosen: ChosenOptions | null): void;
}

export interface SettingsUi<T extends Shapes = Shapes> {
  OptionFields(props: OptionFieldsProps<T>): ComponentChildren;
}

export interface TimelineProps<T extends Shapes = Shapes> {
  playback: Playback<T>;
  /** At the step that is shown. */
  game: GameView<T>;
  onSeek(count: number): void;
}

/** One kind of game, as the game screen shows it. */
export interface GameUi<T extends Shapes = Shapes> extends Folding<T> {
  Board(props: BoardProps<T>): ComponentChildren;
  /** They come apart from the board, since most games are started with no settings. */
  loadSettings(): Promise<SettingsUi<T>>;
  /** Fetches what only these options need, so that a page does not open with its board missing. */
  prepare?(options: T["shown"]): Promise<unknown>;
  /** Beside the board, under the players. */
  Aside?(props: BoardProps<T>): ComponentChildren;
  /** How a seat looks on the board, for the list of players. */
  Portrait?(props: { game: GameView<T>; seat: Seat }): ComponentChildren;
  /** Under a replay's buttons: how the round went as a whole. */
  Timeline?(props: TimelineProps<T>): ComponentChildren;
  /** Whether players know less than the whole. */
  hasSecrets?: boolean;
  hasHints?: boolean;
  /** Left out, somebody always opens. */
  hasOpener?(options: T["shown"]): boolean;
  /** What the opener plays as, where players have roles. */
  openersRole?(options: T["shown"]): string | undefined;

  /** The rules, in a few lines. */
  howToPlay(game: GameView<T>): string[];
  describeOptions(options: T["shown"]): string;
  /** Follows the winner's or loser's name: "took the last pebble". */
  explain(game: GameView<T>, outcome: Outcome): { seats: Seat[]; deed: string } | undefined;
  seatNote?(game: GameView<T>, seat: Seat): string | undefined;

  /** The part of the view that a move is chosen for, where the rest changes out of turn. */
  positionOf?(game: GameView<T>): unknown;
  /** The game after this player's action, or its refusal, where their view already decides it. */
  foresee(game: GameView<T>, action: T["action"] | GameAction): Result<GameView<T>> | undefined;
  /**
   * What to show on the way to `next`, so that bots' instant replies can be seen.
   * There are no `events` when `next` came whole.
   */
  interludes?(
    previous: GameView<T> | undefined,
    next: GameView<T>,
    events: AnyEvent<T>[],
  ): Interlude<T>[];
}

export function pathOf({ path, rules }: Listing): string {
  return path ?? rules;
}

export function people(count: number): SeatRequest[] {
  return Array.from({ length: count }, () => ({ kind: "human" }));
}

export function againstBot(bot: string): SeatRequest[] {
  return [...people(1), { kind: "bot", bot }];
}

export function botOf({ seats }: Opponent): string | undefined {
  return seats.find((seat) => seat.kind === "bot")?.bot;
}
