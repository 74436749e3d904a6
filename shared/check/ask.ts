import type { RunningGame } from "./opening.ts";
import { asksToConfirm, isQuit, readReply, type Turn } from "./read/reply.ts";

/** A LOOK would be taken for the answer. */
const SECOND_THOUGHTS = /\b(?:sure|really)\b.*\?/i;

/**
 * Sends a line, and gives its turn. Chatter can sound like an ending, so such words are followed
 * by a LOOK: a game that answers it goes on, and that turn is given too.
 */
export async function askAndConfirm(
  game: RunningGame,
  line: string,
  isLower: boolean,
  routine?: readonly string[],
): Promise<[Turn, ...Turn[]]> {
  const turn = await game.ask(line);
  const isAsking = turn.printed.some((each) => SECOND_THOUGHTS.test(each));
  const { ending, mayHaveEnded } = readReply(turn, routine);
  const mayHaveQuit = isQuit(line) && !ending && !turn.stop && !asksToConfirm(turn);
  if (isAsking || !(mayHaveEnded || mayHaveQuit)) return [turn];
  const look = await game.ask(isLower ? "look" : "LOOK");
  if (!readReply(look).look) return [{ ...turn, wasLast: true }];
  // What follows a QUIT that did nothing is EXIT.
  return isQuit(line) ? [turn] : [turn, look];
}
