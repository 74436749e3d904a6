import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { ok, type Result } from "#shared/game/result.ts";
import { wordSeconds } from "#shared/text.ts";
import { listingOf } from "../../games/registry.ts";
import type { Listing } from "../../play/game-ui.ts";
import { NameField } from "../../play/link/join-form.tsx";
import { type NewGame, newGameFor, useStartGame } from "../../play/link/server.ts";
import { SettingFields, USUAL_SETTINGS } from "../../play/settings/setting-fields.tsx";
import { SettingsForm } from "../../play/settings/settings-form.tsx";
import { Choices } from "../../ui/choices.tsx";
import { useLoaded } from "../../ui/loading.tsx";
import { NoSuchPage, UnopenedPage, useTitle } from "../../ui/page.tsx";
import { ShareLink } from "../../ui/share-link.tsx";
import { makeClassLink } from "./class-link.ts";

export default function SetupPage(): VNode {
  const listing = listingOf(useRoute().params.rules ?? "");
  return listing ? <Setup key={listing.rules} listing={listing} /> : <NoSuchPage />;
}

function Setup({ listing }: { listing: Listing }): VNode {
  const startGame = useStartGame();
  // A fragment brings something from another page, to be played with friends.
  const [opponent, setOpponent] = useState(location.hash ? listing.byLink : listing.opponents[0]);
  const [settings, setSettings] = useState(USUAL_SETTINGS);
  const [classLink, setClassLink] = useState<string>();
  const ui = useLoaded(async () => {
    const loaded = await listing.load();
    return ok({ ...loaded, ...(await loaded.loadSettings()) });
  }, listing.rules);
  useTitle(listing.title);
  if (!ui?.ok) return <UnopenedPage refused={ui} />;

  const newGameWith = (options: object): NewGame => newGameFor(opponent, options, settings);

  async function makeLink(options: object, summary: string): Promise<Result<void>> {
    const clock = settings.clock === null ? "" : ` You have ${wordSeconds(settings.clock)} a turn.`;
    const about = `${summary && `${summary}. `}Opponent: ${opponent.label}.${clock}`;
    return ok(setClassLink(await makeClassLink(listing.rules, { ...newGameWith(options), about })));
  }

  return (
    <main class="setup">
      <h1>{listing.title}</h1>
      <p class="lead">{listing.tagline}</p>
      <div class="card">
        <SettingsForm
          ui={ui.value}
          before={
            <>
              <Choices
                legend="Opponent"
                choices={listing.opponents}
                chosen={opponent}
                onChoose={setOpponent}
              />
              {opponent === listing.byLink && <NameField />}
            </>
          }
          after={<SettingFields ui={ui.value} settings={settings} onChange={setSettings} />}
          submits={[
            { label: "Start the game", run: (options) => startGame(listing, newGameWith(options)) },
            { label: "Class link", run: makeLink },
          ]}
          onInput={() => setClassLink(undefined)}
        />
      </div>
      {classLink && (
        <section class="card stack" ref={(card) => card?.scrollIntoView({ block: "center" })}>
          <h2>A link for a class</h2>
          <p>Each visitor starts a game of their own from it, with the settings above.</p>
          <ShareLink url={classLink} label="The class’s link" isUrgent showsQr />
        </section>
      )}
    </main>
  );
}
