import WebSocket from "ws";
import type { Link } from "../../shared/api/link.ts";
import { type RemotePlace, RemoteSeat } from "../../shared/api/remote-seat.ts";
import type { JoinRequest } from "../../shared/api/requests.ts";
import { ok, type Result } from "../../shared/game/result.ts";
import type { Folding, Shapes } from "../../shared/game/rules.ts";
import type { GameView } from "../../shared/game/view.ts";

/** Whether a seat agrees to a restart of the round that it is playing. */
type Willingness<T extends Shapes> = (game: GameView<T>) => boolean;

/** A seat at a link, and its way from one round to the next. While it waits, it agrees to any. */
export class Rounds<T extends Shapes> {
  private isWaiting = false;
  private answeredProposal: number | undefined;

  private constructor(
    readonly remote: RemoteSeat<T>,
    private played: number,
    private readonly isWilling: Willingness<T>,
  ) {
    remote.watch(() => this.answer());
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
    const seat = game.you ?? 0;
    const remote = new RemoteSeat(seat, { client, rules, game, token: game.token, WebSocket });
    // Coming back to a round that it has finished with, it waits for the next.
    const isInPlay = game.status === "playing" && game.seats[seat]?.playing;
    return ok(new Rounds(remote, isInPlay ? 0 : before.value.round, isWilling));
  }

  get isBetweenRounds(): boolean {
    const { round } = this.remote.live.game;
    return round > 0 && round === this.played;
  }

  /** None if the seat is lost first. */
  async next(onWait?: (game: GameView<T>) => void): Promise<RemotePlace<T> | undefined> {
    this.isWaiting = this.isBetweenRounds;
    this.answer();
    const place = await this.remote.placeInRound(this.played, onWait);
    this.isWaiting = false;
    this.played = place?.round ?? this.played;
    return place;
  }

  private answer(): void {
    const { live, seat, isLost } = this.remote;
    const { proposal } = live.game;
    if (!proposal || proposal.id === this.answeredProposal || proposal.agreed.includes(seat))
      return;
    if (isLost || !(this.isWaiting || this.isWilling(live.game))) return;
    this.answeredProposal = proposal.id;
    void live.act({ type: "restart", proposal: proposal.id });
  }
}
