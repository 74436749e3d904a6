import type { Place } from "../game/place.ts";
import { ok, type Result, refuse } from "../game/result.ts";
import { RESTARTED, ROUND_OVER } from "../game/round.ts";
import type { Seat, Shapes } from "../game/rules.ts";
import type { GameAction, Outcome } from "../game/schemas.ts";
import type { GameView } from "../game/view.ts";
import { quote } from "../text.ts";
import { Client } from "./client.ts";
import { LiveGame, type LiveGameOptions } from "./live-game.ts";

/** The server and the game that a link names. */
export function parseLink(link: string): Result<{ client: Client; id: string }> {
  // A link is often typed without its scheme, or pasted with a chat's brackets and full stop.
  const [, scheme = "http://", host, id] =
    /^<?(https?:\/\/)?([^\s/]+)\/g\/(\w+)/i.exec(link.trim()) ?? [];
  if (host && id) return ok({ client: new Client(scheme.toLowerCase() + host), id });
  return refuse(
    "malformed",
    `${quote(link)} is not a game's link, such as http://localhost:8787/g/1a2b3c.`,
  );
}

export interface RemotePlace<T extends Shapes> extends Place<T> {
  readonly round: number;
  /** Settles when the round is over, or a restart has replaced it. */
  readonly ended: Promise<void>;
  act(action: T["action"] | GameAction): Promise<Result<void>>;
}

/** A seat at a link, for a program that plays one round after another. */
export class RemoteSeat<T extends Shapes> {
  readonly live: LiveGame<T>;
  private readonly listeners = new Set<() => void>();

  constructor(
    readonly seat: Seat,
    options: Omit<LiveGameOptions<T>, "onChange">,
  ) {
    const onChange = (): void => {
      for (const listener of this.listeners) listener();
    };
    this.live = new LiveGame({ ...options, onChange });
  }

  /** Calls `listener` now and after every change, until the function that this returns is called. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    listener();
    return () => this.listeners.delete(listener);
  }

  /**
   * Waits for a round that this seat plays in, later than round `after`.
   * `onWait` is called whenever the place has to wait for its turn.
   */
  async placeInRound(after: number, onWait?: (game: GameView<T>) => void): Promise<RemotePlace<T>> {
    const { seat, live } = this;
    await this.until(({ round, seats }) => round > after && seats[seat]?.playing === true);

    // A rematch can follow so quickly that the round's last state must be kept.
    let game = live.game;
    let outcome = game.outcome;
    const ended = this.until((latest) => {
      if (latest.round === game.round) game = latest;
      outcome = game.outcome ?? (latest === game ? null : RESTARTED);
      return outcome !== null;
    });
    const act = async (action: T["action"] | GameAction): Promise<Result<void>> =>
      outcome ? ROUND_OVER : live.act(action);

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
      turn: async (): Promise<boolean> => {
        const isReady = (): boolean => outcome !== null || game.toMove.includes(seat);
        if (!isReady()) onWait?.(game);
        await this.until(isReady);
        return outcome === null;
      },
      resign: async (): Promise<void> => void (await act({ type: "resign" })),
    };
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
