import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { ok, type Result } from "../../shared/game/result.ts";
import { listingOf } from "../registry.ts";
import { Choices } from "./choices.tsx";
import type { Listing } from "./kit.ts";
import { LoadingPage, NoSuchPage, RefusalPage } from "./message-page.tsx";
import { NameField } from "./name-field.tsx";
import { startGame } from "./server.ts";
import { SettingsForm } from "./settings-form.tsx";
import { useLoaded } from "./use-loaded.ts";
import { useTitle } from "./use-title.ts";

export function SetupPage(): VNode {
  const listing = listingOf(useRoute().params.rules ?? "");
  return listing ? <Setup key={listing.rules} listing={listing} /> : <NoSuchPage />;
}

function Setup({ listing }: { listing: Listing }): VNode {
  const { route } = useLocation();
  const [opponent, setOpponent] = useState(listing.opponents[0]);
  const kit = useLoaded(() => listing.load().then(ok), listing.rules);
  useTitle(listing.title);
  if (!kit) return <LoadingPage />;
  if (!kit.ok) return <RefusalPage refusal={kit.error} />;

  async function start(options: object): Promise<Result<string>> {
    const started = await startGame(listing, opponent, options);
    if (started.ok) route(started.value);
    return started;
  }

  const back = (
    <a class="button" href="/">
      Back
    </a>
  );
  return (
    <main class="setup">
      <h1>{listing.title}</h1>
      <p class="lead">{listing.tagline}</p>
      <div class="card">
        <SettingsForm kit={kit.value} submitLabel="Start the game" cancel={back} onSubmit={start}>
          <Choices
            legend="Opponent"
            choices={listing.opponents}
            chosen={opponent}
            onChoose={setOpponent}
          />
          {opponent === listing.byLink && <NameField />}
        </SettingsForm>
      </div>
    </main>
  );
}
