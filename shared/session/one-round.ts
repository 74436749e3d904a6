import { type Result, ROUND_OVER } from "../game/result.ts";
import { RESTARTED } from "../game/round.ts";
import type { Shapes } from "../game/rules.ts";
import { type GameView, isInPlay } from "../game/view.ts";
import { type Action, type Awaitable, Session } from "./session.ts";

/** The seat has been freed, given to a bot or moved to another device, or its game has expired. */
export function hasLostSeat({ game, trouble }: Session): boolean {
  return game.you === null || trouble?.code === "no_such_game";
}

/**
 * A session's part in its current round, and no more. A rematch can follow an end so quickly that
 * a program would never see that end, and its next move would reach the wrong round.
 */
export class OneRound<T extends Shapes> extends Session<T> {
  game: GameView<T>;

  constructor(private readonly whole: Session<T>) {
    super();
    this.game = whole.game;
    if (!isInPlay(this.game)) return;
    const unsubscribe = whole.subscribe((news) => {
      const isSameRound = whole.game.round === this.game.round;
      if (hasLostSeat(whole)) this.game = { ...this.game, you: null };
      else if (isSameRound) this.game = whole.game;
      else this.game = { ...this.game, status: "over", toMove: [], outcome: RESTARTED };
      if (!isInPlay(this.game)) unsubscribe();
      this.notify(isSameRound ? news : undefined);
    });
  }

  act(action: Action<T>): Awaitable<Result<void>> {
    return isInPlay(this.game) ? this.whole.act(action) : ROUND_OVER;
  }
}
