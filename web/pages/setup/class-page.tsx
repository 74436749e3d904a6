import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { clip } from "#shared/text.ts";
import { useFragment } from "../../browser/hooks.ts";
import { listingOf } from "../../games/registry.ts";
import { NameField } from "../../play/link/name-fields.tsx";
import { useStartGame } from "../../play/link/server.ts";
import { Button, Form } from "../../ui/controls.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import { NoSuchPage, UnopenedPage, useTitle } from "../../ui/page.tsx";
import { parseClassLink } from "./class-link.ts";

const LONGEST_ABOUT = 300;

export default function ClassPage(): VNode {
  const listing = listingOf(useRoute().params.rules ?? "");
  const startGame = useStartGame();
  const fragment = useFragment();
  const link = useLoaded(() => parseClassLink(fragment), fragment);
  const { busy, notice, send } = useRequest();
  useTitle(listing?.title);
  if (!listing) return <NoSuchPage />;
  if (!link?.ok) return <UnopenedPage refused={link} />;

  const start = (): Promise<void> => send(() => startGame(listing, link.value));

  return (
    <main class="setup">
      <Form class="listing card" aria-busy={busy} onSend={start}>
        <div class={`listing-art ${listing.rules}`} aria-hidden="true">
          {listing.art}
        </div>
        <h1>{listing.title}</h1>
        <p class="about">{clip(link.value.about, LONGEST_ABOUT)}</p>
        <div class="stack">
          {!link.value.sharesScreen && <NameField />}
          <Button text="Start my game" type="submit" isPrimary />
          <small>Everyone who opens this link gets a game of their own.</small>
          {notice && <Notice message={notice} />}
        </div>
      </Form>
    </main>
  );
}
