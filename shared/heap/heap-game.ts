import type { PlayerInfo } from "../game/log/entries.ts";
import type { Replay } from "../game/replay/replay.ts";
import { TOO_LONG } from "../game/round.ts";
import type { Outcome } from "../game/schemas.ts";
import { LIMITS } from "../limits.ts";
import { type Player, playRound } from "../session/player.ts";
import { RoundSession } from "../session/round-session.ts";
import type { HeapChoice, HeapPlayer, RestartChoice } from "./player.ts";
import { type HeapShapes, heapRules } from "./rules.ts";
import type { HeapOptions, HeapView } from "./schemas.ts";
import type { Ending } from "./view.ts";

export type HeapResult = ({ type: "over" } & Outcome) | RestartChoice;

/** Sees the heap after a move. */
type OnMove = (heap: HeapView) => unknown;

/** A round of Sticks or Pebbles between two players in this process. */
export class HeapGame {
  private readonly session: RoundSession<HeapShapes>;
  private lastChoice: HeapChoice | undefined;
  private hasForfeited = false;

  constructor(
    ending: Ending,
    options: HeapOptions,
    private readonly players: readonly [HeapPlayer, HeapPlayer],
    seed: string,
  ) {
    this.session = new RoundSession(
      heapRules(ending),
      { options, lineup: ["human", "human"], seed },
      [],
      [],
    );
  }

  /** A copy, so that no player can change the real one. */
  get heap(): HeapView {
    return { ...this.session.game.view };
  }

  /** The round so far, as a replay of the rules that have this id. */
  toReplay(id: string, seats: PlayerInfo[]): Replay<HeapShapes> {
    return this.session.toReplay(id, seats);
  }

  /** Plays to the end, or until a player asks to restart. Each move waits for `onMove`. */
  async run(onMove?: OnMove): Promise<HeapResult> {
    const { session, players } = this;
    const played = await playRound(
      session,
      this.seat(players[0], onMove),
      this.seat(players[1], onMove),
    );
    const outcome = session.game.outcome ?? TOO_LONG;
    for (const [seat, player] of players.entries()) {
      await player.roundOver?.(outcome.winners.includes(seat));
    }
    this.hasForfeited ||= !played.ok;
    if (this.lastChoice?.type !== "restart")
      return { type: "over", ...outcome, ...(this.hasForfeited && { reason: "forfeited" }) };
    // The caller may turn the restart down, and run this round on.
    session.resume();
    return this.lastChoice;
  }

  private seat(player: HeapPlayer, onMove?: OnMove): Player<HeapShapes> {
    let movesBefore = 0;
    return {
      choose: async ({ moveCount }) => {
        movesBefore = moveCount;
        this.lastChoice = await player.choose(this.heap);
        return this.lastChoice;
      },
      tryAgain: player.tryAgain?.bind(player),
      afterAction: async () => {
        const { heap } = this;
        if (heap.moveCount > movesBefore) await onMove?.(heap);
        if (heap.moveCount >= LIMITS.actionsPerRound) this.session.end(TOO_LONG);
      },
    };
  }
}
