import type { RemotePlace, RemoteSeat } from "../../shared/api/remote-seat.ts";
import { NOT_YOUR_TURN } from "../../shared/game/turns.ts";
import { hasWon } from "../../shared/game/winning.ts";
import type { HeapPlayer } from "../../shared/heap/player.ts";
import type { HeapShapes } from "../../shared/heap/rules.ts";
import { offersHints } from "../../shared/heap/view.ts";
import { EndOfInput, orExit } from "../exit.ts";
import { keyboard } from "../io/keyboard.ts";
import { seatName } from "../link/seat-name.ts";
import { Commentary } from "./commentary.ts";
import { HumanPlayer } from "./human-player.ts";

export async function playHeapAtLink(
  remote: RemoteSeat<HeapShapes>,
  place: RemotePlace<HeapShapes>,
  player: HeapPlayer,
): Promise<void> {
  const commentary = new Commentary(
    (seat) => seatName(remote.live.game, seat),
    (seat) => seat === place.seat && player instanceof HumanPlayer,
  );
  commentary.opening(place.view);
  let movesTold = place.view.moveCount;
  const stopCommentary = remote.watch(() => {
    if (place.view.moveCount > movesTold)
      commentary.moves(place.view, place.view.moveCount - movesTold);
    movesTold = place.view.moveCount;
  });
  if (player instanceof HumanPlayer) {
    player.mayAskForHints = offersHints(remote.live.game);
    void place.ended.then(() => keyboard().interrupt());
  }

  try {
    while (await place.turn()) {
      const verdict = await place.act({ ...(await player.choose(place.view)) });
      if (verdict.ok || place.isOver) continue;
      // A house bot would only choose the same again.
      if (player.tryAgain) player.tryAgain(verdict.error);
      else if (verdict.error.code !== NOT_YOUR_TURN.error.code) orExit(verdict);
    }
  } catch (error) {
    // The other player may end the round while this one is at the prompt.
    if (!(error instanceof EndOfInput && place.isOver)) throw error;
  }
  stopCommentary();
  await player.roundOver?.(hasWon(place));
  if (place.outcome) commentary.ending(place.outcome);
}
