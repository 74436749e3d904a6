import WebSocket from "ws";
import type { Client } from "../../shared/api/client.ts";
import { parseLink, type RemotePlace, RemoteSeat } from "../../shared/api/remote-seat.ts";
import { newSecret } from "../../shared/api/secret.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { foldDungeon } from "../../shared/dungeon/view.ts";
import type { Folding, Shapes } from "../../shared/game/rules.ts";
import type { HeapShapes } from "../../shared/heap/rules.ts";
import { foldHeap } from "../../shared/heap/view.ts";
import { capitalised, oneLine, quote } from "../../shared/text.ts";
import { dungeonPlayer } from "../dungeon/players.ts";
import { InputError, orExit } from "../exit.ts";
import { ownKind, type PlayerFlags } from "../flags.ts";
import { makePlayer } from "../heap/make-players.ts";
import { playHeapAtLink } from "../heap/play-at-link.ts";
import { launchEarly } from "../io/launch.ts";
import { tell } from "../io/output.ts";
import { reportNews, reportWait } from "../news.ts";
import { seatSecret } from "../saved-seats.ts";
import { seatName } from "../seat-name.ts";

interface JoinFlags extends PlayerFlags {
  name?: string;
  rematch?: boolean;
}

interface Link {
  client: Client;
  id: string;
}

export async function join(url: string, flags: JoinFlags): Promise<void> {
  const link = orExit(parseLink(url));
  const { rules } = orExit(await link.client.read(link.id));
  const seed = flags.seed ?? newSecret();

  // The player is made first, so that a mistake in the flags takes no seat.
  if (rules === "dungeon") {
    const play = dungeonPlayer(flags, seed);
    const remote = await sitDown<DungeonShapes>(link, { fold: foldDungeon }, flags);
    await playRounds(remote, flags, play);
  } else if (rules === "sticks" || rules === "pebbles") {
    const player = makePlayer(ownKind(flags), oneLine(flags.name ?? "Your turn"), flags, seed);
    const remote = await sitDown<HeapShapes>(link, { fold: foldHeap }, flags);
    await playRounds(remote, flags, (place) => playHeapAtLink(remote, place, player));
  } else {
    throw new InputError(`This version of parlour cannot play ${quote(rules)}. Update it.`);
  }
}

async function sitDown<T extends Shapes>(
  { client, id }: Link,
  rules: Folding<T>,
  flags: JoinFlags,
): Promise<RemoteSeat<T>> {
  const name = flags.name ?? (ownKind(flags) === "human" ? undefined : capitalised(ownKind(flags)));
  if (flags.exec !== undefined) await launchEarly(flags.exec, flags);
  const joined = await client.join<T>(id, {
    name,
    id: seatSecret(`${client.origin}/g/${id}`, flags.name),
  });
  if (!joined.ok && joined.error.code === "game_full") {
    throw new InputError(
      "Every seat is taken. If one is yours, give the same --name as before. To watch, open the link in a browser.",
    );
  }
  const game = orExit(joined);
  const seat = game.you ?? 0;
  tell(`You have seat ${seat + 1}, as ${seatName(game, seat)}.`);
  return new RemoteSeat(seat, { client, rules, game, token: game.token, WebSocket });
}

/** One round, and any that a restart puts in its place; with --rematch, all of them. */
async function playRounds<T extends Shapes>(
  remote: RemoteSeat<T>,
  flags: JoinFlags,
  play: (place: RemotePlace<T>) => Promise<void>,
): Promise<void> {
  const { live, seat } = remote;
  const isPerson = ownKind(flags) === "human";
  reportNews(remote, isPerson && !flags.rematch);
  remote.watch(() => {
    const { proposal, seats, status } = live.game;
    if (
      !proposal ||
      proposal.agreed.includes(seat) ||
      live.pending.some(({ type }) => type === "restart")
    )
      return;
    // A bot never minds starting again, and nor does someone who is waiting for the next round.
    const agrees = flags.rematch || !seats[seat]?.playing || (!isPerson && status === "playing");
    if (agrees) void live.act({ type: "restart", proposal: proposal.id });
  });

  for (let played = 0; ; ) {
    const { round, seats } = live.game;
    if (round > 0 && (round === played || !seats[seat]?.playing))
      tell("Waiting for the next round.");
    const place = await remote.placeInRound(played, isPerson ? reportWait : undefined);
    played = place.round;
    await play(place);
    if (!flags.rematch && place.outcome?.reason !== "restarted") return;
  }
}
