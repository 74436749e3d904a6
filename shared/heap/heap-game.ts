import { Round, TOO_LONG } from "../game/round.ts";
import type { Seat } from "../game/rules.ts";
import type { Outcome } from "../game/schemas.ts";
import type { HeapPlayer, RestartChoice } from "./player.ts";
import { type HeapShapes, heapRules } from "./rules.ts";
import type { HeapOptions, HeapView } from "./schemas.ts";
import type { Ending } from "./view.ts";

export type HeapResult = ({ type: "over" } & Outcome) | RestartChoice;

/** A round of Sticks or Pebbles between two players in this process. */
export class HeapGame {
  private readonly round: Round<HeapShapes>;

  constructor(
    ending: Ending,
    options: HeapOptions,
    private readonly players: readonly [HeapPlayer, HeapPlayer],
    seed: string,
  ) {
    this.round = Round.begin(heapRules(ending), { options, lineup: ["human", "human"], seed });
  }

  /** A copy, so that no player can change the real one. */
  get heap(): HeapView {
    return { ...this.round.view(null) };
  }

  /** Plays to the end, or until a player asks to restart. `onMove` sees the heap after each move. */
  async run(onMove?: (heap: HeapView) => void): Promise<HeapResult> {
    const result = await this.takeTurns(onMove);
    for (const [seat, player] of this.players.entries()) {
      await player.roundOver?.(result.type === "over" && result.winners.includes(seat));
    }
    return result;
  }

  private async takeTurns(onMove?: (heap: HeapView) => void): Promise<HeapResult> {
    const { round } = this;
    while (!round.outcome && !round.isTooLong) {
      const seat: Seat = round.toMove[0] ?? 0;
      const player = this.players[seat === 0 ? 0 : 1];
      const choice = await player.choose(this.heap);
      if (choice.type === "restart") return choice;

      const verdict = round.take(
        choice.type === "take" ? { type: "play", seat, action: choice } : { type: "resign", seat },
      );
      if (!verdict.ok && player.tryAgain) player.tryAgain(verdict.error);
      else if (!verdict.ok) round.take({ type: "pass", seat, cause: "forfeited" });
      else if (choice.type === "take") onMove?.(this.heap);
    }
    return { type: "over", ...(round.outcome ?? TOO_LONG) };
  }
}
