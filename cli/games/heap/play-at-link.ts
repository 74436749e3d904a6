import { hasWon, isInPlay } from "#shared/game/view.ts";
import type { HeapPlayer } from "#shared/heap/player.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import { offersHints } from "#shared/heap/view.ts";
import { playRound } from "#shared/session/player.ts";
import type { Session } from "#shared/session/session.ts";
import { seatName } from "../../link/news.ts";
import { EndOfInput, orExit } from "../../terminal/exit.ts";
import { keyboard } from "../../terminal/keyboard.ts";
import { Commentary } from "./commentary.ts";
import { HumanPlayer } from "./human-player.ts";

export async function playHeapAtLink(
  round: Session<HeapShapes>,
  player: HeapPlayer,
): Promise<void> {
  const commentary = new Commentary(
    (seat) => seatName(round.game, seat),
    (seat) => seat === round.game.you && player instanceof HumanPlayer,
  );
  commentary.opening(round.game.view);
  let movesTold = round.game.view.moveCount;
  round.subscribe(() => {
    const { view } = round.game;
    if (view.moveCount > movesTold) commentary.moves(view, view.moveCount - movesTold);
    movesTold = view.moveCount;
    if (player instanceof HumanPlayer && !isInPlay(round.game)) keyboard().interrupt();
  });
  if (player instanceof HumanPlayer) player.mayAskForHints = offersHints(round.game);
  try {
    orExit(await playRound(round, player));
  } catch (error) {
    // The other player may end the round while this one is at the prompt.
    if (!(error instanceof EndOfInput) || isInPlay(round.game)) throw error;
  }
  await player.roundOver?.(hasWon(round.game));
  if (round.game.outcome) commentary.ending(round.game.outcome);
}
