import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso/router";
import type { Result } from "../../../shared/game/result.ts";
import { clip } from "../../../shared/text.ts";
import { useFragment } from "../../browser/fragment.ts";
import { listingOf } from "../../games/registry.ts";
import { NameField } from "../../play/link/join-form.tsx";
import { startGame } from "../../play/link/server.ts";
import { useLoaded } from "../../ui/loading.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import { LoadingPage, NoSuchPage, RefusalPage, useTitle } from "../../ui/page.tsx";
import { parseClassLink } from "./class-link.ts";

const LONGEST_ABOUT = 300;

export default function ClassPage(): VNode {
  const listing = listingOf(useRoute().params.rules ?? "");
  const { route } = useLocation();
  const fragment = useFragment();
  const link = useLoaded(() => parseClassLink(fragment), fragment);
  const { busy, notice, send } = useRequest();
  useTitle(listing?.title);
  if (!listing) return <NoSuchPage />;
  if (!link) return <LoadingPage />;
  if (!link.ok) return <RefusalPage refusal={link.error} />;

  const start = (event: Event): void => {
    event.preventDefault();
    void send(async (): Promise<Result<string>> => {
      const started = await startGame(listing, link.value);
      if (started.ok) route(started.value);
      return started;
    });
  };

  return (
    <main class="setup">
      <form class="listing card" aria-busy={busy} onSubmit={start}>
        <div class={`listing-art ${listing.rules}`} aria-hidden="true">
          {listing.art}
        </div>
        <h1>{listing.title}</h1>
        <p class="about">{clip(link.value.about, LONGEST_ABOUT)}</p>
        <div class="stack">
          {!link.value.sharesScreen && <NameField />}
          <button type="submit" class="button primary">
            Start my game
          </button>
          <small>Everyone who opens this link gets a game of their own.</small>
          {notice && <Notice message={notice} />}
        </div>
      </form>
    </main>
  );
}
