import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { ok, type Refusal, type Result, refuse } from "#shared/game/result.ts";
import { type GameView, hasWon } from "#shared/game/view.ts";
import { RemoteSession } from "#shared/session/remote-session.ts";
import type { Session } from "#shared/session/session.ts";
import type * as Sharing from "#shared/session/shared-screen.ts";
import { useWindowEvent } from "../../browser/hooks.ts";
import { read } from "../../browser/storage.ts";
import { listingFor } from "../../games/registry.ts";
import { GameScreen } from "../../play/game-screen.tsx";
import type { GameUi, Listing } from "../../play/game-ui.ts";
import {
  bringsTokens,
  joinSecret,
  rememberGame,
  roomOfKey,
  savedName,
  savedTokens,
  saveTokens,
  standInOf,
} from "../../play/link/saved.ts";
import { client, type GameLink } from "../../play/link/server.ts";
import { useGame } from "../../play/screen-session.ts";
import { deferred, useLoaded } from "../../ui/loading.tsx";
import { UnopenedPage } from "../../ui/page.tsx";

const Solo = deferred(async () => (await import("./solo.tsx")).Solo);
const GoneAttempt = deferred(async () => (await import("./gone-attempt.tsx")).GoneAttempt);

/** A game as one of this browser's tokens sees it; with none, as a spectator does. */
interface Seating {
  game: GameView;
  token: string | undefined;
}

interface Opened {
  listing: Listing;
  ui: GameUi;
  seatings: [Seating, ...Seating[]];
  Screen: typeof GameScreen;
  /** Only for friends at one screen. */
  sharing: typeof Sharing | undefined;
}

const EXPIRED = refuse("expired", "The server no longer keeps it. A new one is a click away.");
/** After any of these, a socket may have died without a word. */
const UPHEAVALS = ["visibilitychange", "online", "offline"];

const isGone = (refusal: Refusal | null): boolean => refusal?.code === "no_such_game";

async function sit(id: string, token?: string): Promise<Result<Seating>> {
  const game = await client.read(id, token);
  if (game.ok) return ok({ game: game.value, token });
  return game.error.code === "wrong_token" ? sit(id) : game;
}

async function open(id: string): Promise<Result<Opened>> {
  const [token, ...otherTokens] = savedTokens(id);
  const first = await sit(id, token);
  if (!first.ok) return first;
  const seatings: Opened["seatings"] = [first.value];
  for (const other of await Promise.all(otherTokens.map((each) => sit(id, each)))) {
    if (!other.ok) return other;
    seatings.push(other.value);
  }

  const { game } = first.value;
  const listing = listingFor(game);
  if (!listing)
    return refuse("not_loaded", "This page is older than the game. Try again to renew it.");
  const [ui, room, sharing] = await Promise.all([
    listing.load(),
    game.attempt && import("./attempt-screen.tsx"),
    otherTokens[0] ? import("#shared/session/shared-screen.ts") : undefined,
  ]);
  await ui.prepare?.(game.options);
  return ok({ listing, ui, seatings, Screen: room?.AttemptScreen ?? GameScreen, sharing });
}

function connect(ui: GameUi, seating: Seating, signal: AbortSignal): Session {
  const isWatched = (): boolean => !document.hidden;
  const session = new RemoteSession({
    client,
    rules: ui,
    foresee: ui.foresee,
    isWatched,
    ...seating,
  });
  for (const type of UPHEAVALS) {
    addEventListener(type, () => isWatched() && session.checkConnection(), {
      capture: true,
      signal,
    });
  }
  signal.addEventListener("abort", () => session.close());
  return session;
}

export function GamePage(): VNode {
  const id = useRoute().params.id ?? "";
  const opened = useLoaded(() => open(id), id);
  if (opened?.ok) return <OpenGame key={id} id={id} {...opened.value} />;
  const wasHere = opened && isGone(opened.error) && (savedTokens(id)[0] || read(roomOfKey(id)));
  return wasHere ? <GoneGame id={id} /> : <UnopenedPage refused={opened} />;
}

function GoneGame({ id }: { id: string }): VNode {
  const room = read(roomOfKey(id));
  return room ? <GoneAttempt roomId={room} /> : <UnopenedPage refused={EXPIRED} />;
}

function OpenGame({ id, listing, ui, Screen, sharing, ...opened }: Opened & { id: string }): VNode {
  const [[first, ...others], setSeatings] = useState(opened.seatings);
  const [session, leaving] = useMemo(() => {
    const controller = new AbortController();
    const own = connect(ui, first, controller.signal);
    const friends = others.map((other) => connect(ui, other, controller.signal));
    return [
      sharing && friends.length ? new sharing.SharedScreen([own, ...friends]) : own,
      controller,
    ];
  }, [first]);
  const game = useGame(session);
  const { you } = game;
  const standIn = you === null ? standInOf(game) : undefined;

  useEffect(() => {
    const seats = [first, ...others].flatMap((seating) => seating.game.you ?? []);
    if (you !== null && !game.attempt)
      rememberGame({ id, seats }, first.game.seats[seats[0] ?? you]?.grant);
  }, [session, you]);

  useWindowEvent("storage", async (event) => {
    if (!bringsTokens(event, id)) return;
    const seating = await sit(id, savedTokens(id)[0]);
    if (seating.ok) setSeatings([seating.value]);
  });

  const link: GameLink = {
    url: `${location.origin}/g/${id}`,
    token: first.token,
    standIn,
    forMover: others[0] && sharing?.forMover,
    close: () => leaving.abort(),
    async join(code) {
      const [formerToken] = savedTokens(id);
      const request = { name: savedName(), id: joinSecret(id, code), code, formerToken };
      const joined = await client.join(id, request);
      if (joined.ok) {
        const { token } = joined.value;
        saveTokens(id, [token]);
        history.replaceState(history.state, "", location.pathname);
        setSeatings([{ game: joined.value, token }]);
      }
      return joined;
    },
  };

  if (isGone(session.trouble)) return <GoneGame id={id} />;
  const hasMore = game.rules === "dungeon" && ("day" in game.options || hasWon(game));
  return (
    <Screen listing={listingFor(game) ?? listing} ui={ui} source={session} link={link}>
      {hasMore && <Solo game={game} />}
    </Screen>
  );
}
