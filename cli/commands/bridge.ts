import { createServer } from "node:net";
import { type Link, parseLink } from "#shared/api/link.ts";
import { DIALECTS, type DialectName } from "#shared/dungeon/protocol/dialects.ts";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import type { Dialect } from "#shared/dungeon/variants.ts";
import { foldDungeon } from "#shared/dungeon/view/view.ts";
import { hasWon, isInPlay, lastLine } from "#shared/game/view.ts";
import { hasLostSeat } from "#shared/session/one-round.ts";
import { oneLine, quote } from "#shared/text.ts";
import { converse } from "../games/dungeon/converse.ts";
import { ClientSeats } from "../link/client-seats.ts";
import { Rounds } from "../link/rounds.ts";
import { Connection } from "../program/connection.ts";
import { addressesOf, type ListenFlags, listen } from "../program/listen.ts";
import { Silence } from "../program/silence.ts";
import { InputError, messageOf, orExit } from "../terminal/exit.ts";
import { print, tell } from "../terminal/output.ts";

/** Room for a full table, and for others to be told that it is full. */
const MOST_CONNECTIONS = 64;
const KEEP_ALIVE_MS = 30_000;

interface BridgeFlags extends ListenFlags {
  dialect?: DialectName;
}

export async function bridge(url: string, flags: BridgeFlags): Promise<void> {
  const link = orExit(parseLink(url));
  const game = orExit(await link.client.read(link.id));
  if (game.rules !== "dungeon") {
    throw new InputError(`This is a game of ${quote(game.rules)}. A bridge is for the dungeon.`);
  }
  if (game.attempt) {
    throw new InputError(
      "This game is part of a room's challenge, so it has no seat for a client. Start a game of your own for the bridge.",
    );
  }
  const dialect = flags.dialect && DIALECTS[flags.dialect];
  const callers = new Map<string, ClientSeats>();
  const options = { allowHalfOpen: true, noDelay: true, keepAliveInitialDelay: KEEP_ALIVE_MS };
  const server = createServer({ ...options, keepAlive: true }, (socket) => {
    const address = socket.remoteAddress ?? "";
    const caller = callers.get(address) ?? new ClientSeats(link);
    callers.set(address, caller);
    const report = (news: string): void => tell(`${address}: ${news}`);
    const connection = new Connection(socket, new Silence(flags.dialect, report), dialect?.delays);
    caller
      .lendSeat(connection, (secret) => serveClient(link, connection, secret, dialect, report))
      .catch((error) => {
        report(messageOf(error));
        socket.destroy();
      });
  });
  server.maxConnections = MOST_CONNECTIONS;
  await listen(server, flags);

  const bound = server.address();
  const port = typeof bound === "object" ? bound?.port : flags.port;
  for (const address of addressesOf(flags.host)) print(`Clients connect to ${address}:${port}`);
  tell("Each connection takes a seat. Press Ctrl-C to stop.");
  await new Promise(() => undefined);
}

/** Plays one round with a client. True if its seat is still there for it to come back to. */
async function serveClient(
  link: Link,
  connection: Connection,
  secret: string,
  dialect: Partial<Dialect> | undefined,
  report: (news: string) => void,
): Promise<boolean> {
  const seated = await Rounds.sitDown<DungeonShapes>(
    link,
    { fold: foldDungeon },
    { id: secret },
    // The protocol has no way to ask a client, so it does not stand in the way of a restart.
    ({ status }) => status === "playing",
  );
  if (!seated.ok) {
    const why = seated.error.code === "game_full" ? "Every seat is taken." : seated.error.message;
    report(oneLine(why));
    connection.finish(`FAIL ${oneLine(why)}`);
    // A join that got no answer may have taken a seat.
    return seated.error.code !== "game_full";
  }

  const { session, seat } = seated.value;
  report(`took seat ${seat + 1}.`);
  let hasBegun = false;
  const next = seated.value.next().finally(() => {
    hasBegun = true;
  });
  // A client may send all its commands and half close. If its round is on, they are still played.
  void connection.hungUp.then(() =>
    setImmediate(() => hasBegun || session.act({ type: "free", seat })),
  );

  const round = await converse(connection, { session, next, dialect });
  if (round && isInPlay(round.game)) await round.act({ type: "resign" });
  const ending = round ? lastLine(hasWon(round.game)) : "FAIL The seat has been freed.";
  connection.finish(ending);
  report(round ? `seat ${seat + 1}: ${ending}` : `left seat ${seat + 1}.`);
  // The client has gone, so a round that has replaced its own must not wait for it.
  if (round?.game.outcome?.reason === "restarted") await session.act({ type: "resign" });
  session.close();
  return !hasLostSeat(session);
}
