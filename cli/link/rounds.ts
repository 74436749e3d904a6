import WebSocket from "ws";
import type { Link } from "#shared/api/link.ts";
import type { JoinRequest } from "#shared/api/requests.ts";
import { ok, type Result } from "#shared/game/result.ts";
import type { Folding, Seat, Shapes } from "#shared/game/rules.ts";
import { type GameView, isInPlay } from "#shared/game/view.ts";
import { hasLostSeat, OneRound } from "#shared/session/one-round.ts";
import { RemoteSession } from "#shared/session/remote-session.ts";
import { type Session, until } from "#shared/session/session.ts";

/** Whether a seat agrees to a restart of the round that it is playing. */
type Willingness<T extends Shapes> = (game: GameView<T>) => boolean;

/** A seat at a link, and its way from one round to the next. While it waits, it agrees to any. */
export class Rounds<T extends Shapes> {
  private isWaiting = false;
  private answeredProposal: number | undefined;

  private constructor(
    readonly session: Session<T>,
    readonly seat: Seat,
    private played: number,
    private readonly isWilling: Willingness<T>,
  ) {
    session.subscribe(() => this.answer());
    this.answer();
  }

  static async sitDown<T extends Shapes>(
    { client, id }: Link,
    rules: Folding<T>,
    request: JoinRequest,
    isWilling: Willingness<T>,
  ): Promise<Result<Rounds<T>>> {
    const before = await client.read<T>(id);
    if (!before.ok) return before;
    const joined = await client.join<T>(id, { ...request, mayHost: false });
    if (!joined.ok) return joined;
    const game = joined.value;
    const session = new RemoteSession({ client, rules, game, token: game.token, WebSocket });
    // Coming back to a round that it has finished with, it waits for the next.
    const played = isInPlay(game) ? 0 : before.value.round;
    return ok(new Rounds(session, game.you ?? 0, played, isWilling));
  }

  get isBetweenRounds(): boolean {
    const { round } = this.session.game;
    return round > 0 && round === this.played;
  }

  /** The next round that this seat plays in. There is none if the seat is lost first. */
  async next(): Promise<Session<T> | undefined> {
    const { session, seat } = this;
    this.isWaiting = this.isBetweenRounds;
    this.answer();
    // Bots that move first may put the seat out in the very change that begins its round.
    await until(
      session,
      ({ round, seats }) =>
        hasLostSeat(session) || (round > this.played && seats[seat]?.inRound === true),
    );
    this.isWaiting = false;
    if (hasLostSeat(session)) return undefined;
    this.played = session.game.round;
    return new OneRound(session);
  }

  private answer(): void {
    const { session, seat } = this;
    const { proposal } = session.game;
    if (!proposal || proposal.id === this.answeredProposal || proposal.agreed.includes(seat))
      return;
    if (hasLostSeat(session) || !(this.isWaiting || this.isWilling(session.game))) return;
    this.answeredProposal = proposal.id;
    void session.act({ type: "restart", proposal: proposal.id });
  }
}
