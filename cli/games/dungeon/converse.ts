import { type Answer, type DungeonSession, Referee } from "#shared/dungeon/protocol/referee.ts";
import type { Dialect } from "#shared/dungeon/variants.ts";
import { isInPlay } from "#shared/game/view.ts";
import type { Awaitable } from "#shared/session/session.ts";
import type { Channel } from "../../program/channel.ts";

/** Where a round is to be played. */
export interface RoundToPlay {
  session: DungeonSession;
  /** At a link, the round that is awaited. There is none if the seat is lost before it begins. */
  next?: Promise<DungeonSession | undefined>;
  /** How the referee is to differ from the variant's own dialect. */
  dialect?: Partial<Dialect>;
  /** The round waits for this, and a program's time does not run meanwhile. */
  afterCommand?(line: string, answer: Answer): Awaitable<void>;
}

/**
 * Carries lines between a channel and the referee, until the player's part in the round is over or
 * its lines run out. Gives the round's session.
 */
export async function converse(
  channel: Channel,
  { session, next, dialect, afterCommand }: RoundToPlay,
  onBegin?: (round: DungeonSession) => void,
): Promise<DungeonSession | undefined> {
  if (!next) onBegin?.(session);
  const referee = new Referee(session, channel, dialect);
  const send = ({ kind, lines, why }: Answer): void => {
    if (kind === "stray") channel.reject(why ?? "", lines ?? "");
    else if (lines !== undefined) channel.write(lines, why);
  };

  // A line that was read during the wait, and is left for the round to answer.
  let unanswered: Promise<string | undefined> | undefined;
  const begun = next?.then(() => undefined);
  while (begun && referee.dialect.hasNames) {
    unanswered = channel.read();
    const line = await Promise.race([begun, unanswered]);
    if (line === undefined || !referee.isTalk(line)) break;
    unanswered = undefined;
    send(await referee.answer(line));
  }

  const round = next ? await next : session;
  if (round) {
    if (next) onBegin?.(round);
    referee.begin(round);
    round.subscribe(() => isInPlay(round.game) || channel.interrupt());
  }
  while (round && isInPlay(round.game)) {
    const line = await (unanswered ?? channel.read());
    unanswered = undefined;
    if (line === undefined) break;
    const answer = await referee.answer(line);
    send(answer);
    if (answer.kind === "quit") break;
    if (afterCommand) await afterCommand(line, answer);
  }
  referee.close();
  return round;
}
