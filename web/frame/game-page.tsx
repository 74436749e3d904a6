import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { ok, type Refusal, type Result, refuse } from "../../shared/game/result.ts";
import type { Shapes } from "../../shared/game/rules.ts";
import { listingOf } from "../registry.ts";
import { GameScreen } from "./game-screen.tsx";
import type { Kit, Listing } from "./kit.ts";
import { LoadingPage, RefusalPage } from "./message-page.tsx";
import {
  forgetGame,
  joinSecret,
  rememberGame,
  savedName,
  savedTokens,
  saveTokens,
} from "./saved.ts";
import { client } from "./server.ts";
import { type Sitting, Table } from "./table.ts";
import { useLoaded } from "./use-loaded.ts";

interface Opened {
  listing: Listing;
  kit: Kit<Shapes>;
  sittings: [Sitting, ...Sitting[]];
}

const EXPIRED = refuse("expired", "The server no longer keeps it. A new one is a click away.");

const isGone = (refusal: Refusal | null): boolean => refusal?.code === "no_such_game";

async function sit(id: string, token?: string): Promise<Result<Sitting>> {
  const game = await client.read(id, token);
  if (game.ok) return ok({ game: game.value, token });
  return game.error.code === "wrong_token" ? sit(id) : game;
}

async function open(id: string): Promise<Result<Opened>> {
  const [token, ...otherTokens] = savedTokens(id);
  const first = await sit(id, token);
  if (!first.ok) return token && isGone(first.error) ? EXPIRED : first;
  const sittings: Opened["sittings"] = [first.value];
  for (const other of await Promise.all(otherTokens.map((each) => sit(id, each)))) {
    if (!other.ok) return other;
    sittings.push(other.value);
  }
  const listing = listingOf(first.value.game.rules);
  if (!listing)
    return refuse("not_loaded", "This page is older than the game. Try again to renew it.");
  return ok({ listing, kit: await listing.load(), sittings });
}

export function GamePage(): VNode {
  const id = useRoute().params.id ?? "";
  const opened = useLoaded(() => open(id), id);
  if (!opened) return <LoadingPage />;
  return opened.ok ? (
    <OpenGame key={id} id={id} {...opened.value} />
  ) : (
    <RefusalPage refusal={opened.error} />
  );
}

function OpenGame({ id, listing, kit, sittings }: Opened & { id: string }): VNode {
  const [table, setTable] = useState(() => new Table(kit, sittings));
  useEffect(() => () => table.close(), [table]);

  const hasExpired = isGone(table.trouble.value);
  useEffect(() => (hasExpired ? table.close() : undefined), [hasExpired]);

  const { you } = table.shown.value;
  useEffect(() => {
    const shared = sittings.flatMap(({ game }) => game.you ?? []);
    if (you === null) forgetGame(id);
    else rememberGame({ id, seats: table.sharesScreen ? shared : [you] });
  }, [table, you]);

  async function join(code?: string): Promise<Result<unknown>> {
    const joined = await client.join(id, { name: savedName(), id: joinSecret(id, code), code });
    if (joined.ok) {
      const { token } = joined.value;
      saveTokens(id, [token]);
      history.replaceState(history.state, "", location.pathname);
      setTable(new Table(kit, [{ game: joined.value, token }]));
    }
    return joined;
  }

  if (hasExpired) return <RefusalPage refusal={EXPIRED.error} />;
  return <GameScreen listing={listing} kit={kit} table={table} join={join} />;
}
