import { type Link, parseLink } from "#shared/api/link.ts";
import { newSecret } from "#shared/api/secret.ts";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { variantOf } from "#shared/dungeon/variants.ts";
import { foldDungeon } from "#shared/dungeon/view/view.ts";
import type { Folding, Shapes } from "#shared/game/rules.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import { foldHeap } from "#shared/heap/view.ts";
import { hasLostSeat } from "#shared/session/one-round.ts";
import type { Session } from "#shared/session/session.ts";
import { capitalised, oneLine, quote } from "#shared/text.ts";
import { dungeonPlayer } from "../games/dungeon/players.ts";
import { makePlayer } from "../games/heap/make-players.ts";
import { playHeapAtLink } from "../games/heap/play-at-link.ts";
import { reportChat, reportNews, seatName } from "../link/news.ts";
import { Rounds } from "../link/rounds.ts";
import { savedSeat } from "../link/saved-seats.ts";
import { ownKind, type PlayerFlags } from "../program/limits.ts";
import { launchEarly } from "../program/program.ts";
import { InputError, orExit } from "../terminal/exit.ts";
import { tell } from "../terminal/output.ts";

interface JoinFlags extends PlayerFlags {
  name?: string;
  rematch?: boolean;
  code?: string;
}

export async function join(url: string, flags: JoinFlags): Promise<void> {
  const link = orExit(parseLink(url));
  const { rules } = orExit(await link.client.read(link.id));
  const seed = flags.seed ?? newSecret();
  const isPerson = ownKind(flags) === "human";

  // The player is made first, so that a mistake in the flags takes no seat.
  if (rules === "dungeon") {
    const play = dungeonPlayer(flags, seed);
    const rounds = await sitDown<DungeonShapes>(link, { fold: foldDungeon }, flags);
    const { session } = rounds;
    // Where the protocol has notices, chat is one of them.
    reportChat(session, () => isPerson && !variantOf(session.game.options).dialect.hasNotices);
    await playRounds(rounds, flags, (next) => play({ session, next }));
  } else if (rules === "sticks" || rules === "pebbles") {
    const player = makePlayer(ownKind(flags), oneLine(flags.name ?? "Your turn"), flags, seed);
    const rounds = await sitDown<HeapShapes>(link, { fold: foldHeap }, flags);
    reportChat(rounds.session, () => isPerson);
    await playRounds(rounds, flags, async (next) => {
      const round = await next;
      if (round) await playHeapAtLink(round, player);
    });
  } else {
    throw new InputError(
      `This version of parlour cannot play ${quote(rules)}. Open the link in a browser.`,
    );
  }
}

async function sitDown<T extends Shapes>(
  link: Link,
  rules: Folding<T>,
  flags: JoinFlags,
): Promise<Rounds<T>> {
  const isPerson = ownKind(flags) === "human";
  const name = flags.name ?? (isPerson ? undefined : capitalised(ownKind(flags)));
  if (flags.exec !== undefined) await launchEarly(flags.exec, flags);
  const code = flags.code ?? link.code;
  const saved = savedSeat(`${link.client.origin}/g/${link.id}`, flags.name, code);
  const seated = await Rounds.sitDown(
    link,
    rules,
    { name, id: saved.secret, code },
    // A bot never minds starting again.
    ({ status }) => Boolean(flags.rematch) || (!isPerson && status === "playing"),
  );
  const refusal = seated.ok ? undefined : seated.error.code;
  if (refusal === "game_full" || refusal === "wrong_code" || refusal === "fixed_by_room")
    saved.forget();
  if (refusal === "fixed_by_room") {
    throw new InputError(
      "This game is part of a room's challenge, so it has no free seat. To play, open the room's link in a browser.",
    );
  }
  if (refusal === "game_full") {
    throw new InputError(
      "Every seat is taken. If one is yours, give the same --name as before. To watch, open the link in a browser.",
    );
  }
  if (!seated.ok && refusal === "wrong_code") {
    throw new InputError(
      `${oneLine(seated.error.message)} For a seat that this computer has already, leave the code out.`,
    );
  }
  const rounds = orExit(seated);
  const { seat, session } = rounds;
  tell(`You have seat ${seat + 1}, as ${seatName(session.game, seat)}.`);
  return rounds;
}

/** One round, and any that a restart puts in its place; with --rematch, all of them. */
async function playRounds<T extends Shapes>(
  rounds: Rounds<T>,
  flags: JoinFlags,
  play: (next: Promise<Session<T> | undefined>) => Promise<void>,
): Promise<void> {
  const isPerson = ownKind(flags) === "human";
  reportNews(rounds.session, isPerson && !flags.rematch);
  for (;;) {
    if (rounds.isBetweenRounds && rounds.session.game.attempt) {
      tell("This game is part of a room's challenge, and its one round is over.");
      return;
    }
    if (rounds.isBetweenRounds) tell("Waiting for the next round.");
    const next = rounds.next();
    await play(next);
    if (hasLostSeat(rounds.session)) {
      throw new InputError(
        "The seat is no longer yours: it was freed or moved to another device, or the game has expired.",
      );
    }
    if (!flags.rematch && (await next)?.game.outcome?.reason !== "restarted") return;
  }
}
