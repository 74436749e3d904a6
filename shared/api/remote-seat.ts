import type { GameAction } from "../game/actions.ts";
import type { Place } from "../game/place.ts";
import type { Result } from "../game/result.ts";
import { RESTARTED, ROUND_OVER } from "../game/round.ts";
import type { Folding, Seat, Shapes } from "../game/rules.ts";
import type { ChatLine, Outcome } from "../game/schemas.ts";
import { type AnyEvent, foldGame, type GameView } from "../game/view.ts";
import { LiveGame, type LiveGameOptions } from "./live-game.ts";

export interface RemotePlace<T extends Shapes> extends Place<T> {
  readonly round: number;
  readonly ended: Promise<void>;
  act(action: T["action"] | GameAction): Promise<Result<void>>;
}

/** A seat at a link, for a program that plays one round after another. */
export class RemoteSeat<T extends Shapes> {
  readonly live: LiveGame<T>;
  private readonly rules: Folding<T>;
  private readonly listeners = new Set<() => void>();
  /** Those of the round that is being played. */
  private followers: ((view: T["view"]) => void)[] = [];

  constructor(
    readonly seat: Seat,
    options: Omit<LiveGameOptions<T>, "onChange">,
  ) {
    this.rules = options.rules;
    this.live = new LiveGame({
      ...options,
      onEvents: (before, events) => this.retell(before, events),
      onChange: () => {
        for (const listener of this.listeners) listener();
      },
    });
  }

  /** It has been freed, given to a bot or moved to another device, or its game has expired. */
  get isLost(): boolean {
    return this.live.game.you !== this.seat || this.live.trouble?.code === "no_such_game";
  }

  /** Calls `listener` now and after every change, until the function that this returns is called. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    listener();
    return () => this.listeners.delete(listener);
  }

  /** Calls `listener` with each new line of chat, until the function that this returns is called. */
  listen(listener: (line: ChatLine) => void): () => void {
    let heard = this.live.game.chat.at(-1)?.id ?? 0;
    return this.watch(() => {
      for (const line of this.live.game.chat.filter(({ id }) => id > heard)) {
        heard = line.id;
        listener(line);
      }
    });
  }

  /**
   * Waits for a round that this seat plays in, later than round `after`; there is none if the seat
   * is lost first. `onWait` is called whenever the place has to wait for its turn.
   */
  async placeInRound(
    after: number,
    onWait?: (game: GameView<T>) => void,
  ): Promise<RemotePlace<T> | undefined> {
    const { seat, live } = this;
    // Bots that move first may put the seat out in the very change that begins its round.
    await this.until(
      ({ round, seats }) => this.isLost || (round > after && seats[seat]?.inRound === true),
    );
    if (this.isLost) return undefined;

    // A rematch can follow so quickly that the round's last state must be kept.
    let game = live.game;
    let outcome = game.outcome;
    let isOver = false;
    const ended = this.until((latest) => {
      const isSameRound = latest.round === game.round;
      if (isSameRound && !this.isLost) {
        game = latest;
        for (const follower of this.followers) follower(game.view);
      }
      outcome = game.outcome ?? (isSameRound ? null : RESTARTED);
      isOver = outcome !== null || this.isLost || !game.seats[seat]?.playing;
      if (isOver) this.followers = [];
      return isOver;
    });
    const act = async (action: T["action"] | GameAction): Promise<Result<void>> =>
      isOver ? ROUND_OVER : live.act(action);

    return {
      seat,
      round: game.round,
      ended,
      act,
      get view(): T["view"] {
        return game.view;
      },
      get outcome(): Outcome | null {
        return outcome;
      },
      get isOver(): boolean {
        return isOver;
      },
      turn: async (): Promise<boolean> => {
        const isReady = (): boolean => isOver || game.toMove.includes(seat);
        if (!isReady()) onWait?.(game);
        await this.until(isReady);
        return !isOver;
      },
      resign: async (): Promise<void> => void (await act({ type: "resign" })),
      follow: (listener) => void (isOver || this.followers.push(listener)),
    };
  }

  private retell(before: GameView<T>, events: AnyEvent<T>[]): void {
    let game = before;
    for (const event of this.followers.length ? events : []) {
      if (event.type === "began") return;
      game = foldGame(this.rules, game, event);
      for (const follower of this.followers) follower(game.view);
    }
  }

  private until(isSo: (game: GameView<T>) => boolean): Promise<void> {
    return new Promise((resolve) => {
      const check = (): void => {
        if (!isSo(this.live.game)) return;
        this.listeners.delete(check);
        resolve();
      };
      this.watch(check);
    });
  }
}
