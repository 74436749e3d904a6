import type { GameAction } from "../game/actions.ts";
import type { Refusal, Result } from "../game/result.ts";
import type { Seat, Shapes } from "../game/rules.ts";
import type { AnyEvent, GameView } from "../game/view.ts";

/** A value that is there at once if the game is in this thread, and promised if it is at a link. */
export type Awaitable<Value> = Value | Promise<Value>;

export type Action<T extends Shapes = Shapes> = T["action"] | GameAction;

/** An action that has no answer yet, with all that another session needs to go on delivering it. */
export interface Unanswered<T extends Shapes = Shapes> {
  action: Action<T>;
  /** The round that it is meant for. Talk is for any. */
  round?: number;
  /** Whose it is, where a session holds several seats. */
  seat?: Seat;
  /** The id of the run in which it has been sent, so that it counts once. */
  run?: string;
}

/** Chat and names belong to no round, and change no board. */
export function isTalk({ type }: Action): boolean {
  return type === "chat" || type === "rename";
}

/** The events that led from `before` to a session's game. */
export interface News<T extends Shapes = Shapes> {
  before: GameView<T>;
  events: AnyEvent<T>[];
}

interface Subscriber<T extends Shapes> {
  /** There is no news when the game came whole, or when only `pending` or `trouble` has changed. */
  onChange(news?: News<T>): void;
}

/** One seat's hold on a game. Whatever plays through it cannot tell where the game is. */
export abstract class Session<T extends Shapes = Shapes> {
  /** As this seat sees it. Each change makes a new one. */
  abstract readonly game: GameView<T>;
  /** Why the server is out of reach, while it is. */
  trouble: Refusal | null = null;
  private readonly listeners = new Set<Subscriber<T>["onChange"]>();

  /** Oldest first. */
  get backlog(): Unanswered<T>[] {
    return [];
  }

  /** The actions that have no answer yet, oldest first. */
  get pending(): Action<T>[] {
    return this.backlog.map(({ action }) => action);
  }

  /** Once an action is accepted, `game` shows it. */
  abstract act(action: Action<T>): Awaitable<Result<void>>;

  /** Like `act`, for an action that says more of itself, such as one that an earlier session left. */
  deliver({ action }: Unanswered<T>): Awaitable<Result<void>> {
    return this.act(action);
  }

  /** Calls `listener` after each change, until the function that this returns is called. */
  subscribe(listener: Subscriber<T>["onChange"]): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  close(): void {
    this.listeners.clear();
  }

  protected forThisRound(action: Action<T>): Unanswered<T> {
    return { action, round: isTalk(action) ? undefined : this.game.round };
  }

  protected notify(news?: News<T>): void {
    for (const listener of this.listeners) listener(news);
  }
}

/** Like `then`, but it does not wait for a value that is already there. */
export function andThen<Value, Next>(
  value: Awaitable<Value>,
  next: (value: Value) => Awaitable<Next>,
): Awaitable<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}

export function until(session: Session, isSo: (game: GameView) => boolean): Awaitable<void> {
  if (isSo(session.game)) return undefined;
  return new Promise((resolve) => {
    const unsubscribe = session.subscribe(() => {
      if (!isSo(session.game)) return;
      unsubscribe();
      resolve();
    });
  });
}
