import type { Random } from "../game/random.ts";
import { ok, type Refusal, type Result } from "../game/result.ts";
import type { Bot, Plan, Shapes } from "../game/rules.ts";
import { type GameView, isInPlay, isToMove } from "../game/view.ts";
import { type Action, type Awaitable, andThen, type Session, until } from "./session.ts";

/** Whatever turns a view into an action: a person, a house bot or a program. */
export interface Player<T extends Shapes> {
  choose(view: T["view"]): Awaitable<Action<T>>;
  /** Hears why an action was refused, and is asked again. A player without this gives up instead. */
  tryAgain?(refusal: Refusal): void;
  /** Told when it has to wait for others to move. */
  onWait?(game: GameView<T>): void;
  /** The round waits for this, so it can slow play down to be watched. */
  afterAction?(): Awaitable<void>;
}

export class BotPlayer<T extends Shapes> implements Player<T> {
  readonly plan: Plan = {};

  constructor(
    private readonly bot: Bot<T>,
    private readonly random: Random,
    readonly name: string = bot.name,
  ) {}

  choose(view: T["view"]): T["action"] {
    return this.bot.choose(view, this.random, this.plan);
  }
}

/** Waits for the session's turn. False if its part in the round ends first. */
export function waitForTurn(
  session: Session,
  waiter: Pick<Player<Shapes>, "onWait">,
): Awaitable<boolean> {
  const isReady = (game: GameView): boolean => isToMove(game) || !isInPlay(game);
  if (!isReady(session.game)) waiter.onWait?.(session.game);
  return andThen(until(session, isReady), () => isInPlay(session.game));
}

/**
 * Asks a player for one action, and takes it. After a refusal, a player that can try again is told
 * why. Any other would only choose the same again, so it resigns, and the refusal is the result.
 */
export function playAction<T extends Shapes>(
  session: Session<T>,
  player: Player<T>,
): Awaitable<Result<void>> {
  const acted = andThen(player.choose(session.game.view), (action) => session.act(action));
  return andThen(acted, (verdict): Awaitable<Result<void>> => {
    if (!verdict.ok && isInPlay(session.game)) {
      if (player.tryAgain) player.tryAgain(verdict.error);
      // A clock may end the turn while the action is on its way, which is no fault of the player's.
      else if (verdict.error.code !== "not_your_turn")
        return andThen(session.act({ type: "resign" }), () => verdict);
    }
    return andThen(player.afterAction?.(), ok);
  });
}

/** Plays a session's part in a round. One that holds several seats takes a player for each. */
export async function playRound<T extends Shapes>(
  session: Session<T>,
  ...players: [Player<T>, ...Player<T>[]]
): Promise<Result<void>> {
  // Awaiting only what is not there yet spares the lab a tenth of its time.
  while (isToMove(session.game) || (await waitForTurn(session, players[0]))) {
    const played = playAction(session, players[session.game.you ?? 0] ?? players[0]);
    const result = played instanceof Promise ? await played : played;
    if (!result.ok) return result;
  }
  return ok(undefined);
}
