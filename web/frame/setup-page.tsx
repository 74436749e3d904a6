import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation, useRoute } from "preact-iso/router";
import { ok, type Result } from "../../shared/game/result.ts";
import { wordSeconds } from "../../shared/text.ts";
import { listingOf } from "../registry.ts";
import { Choices } from "./choices.tsx";
import { makeClassLink } from "./class-link.ts";
import { Invitation } from "./invitation.tsx";
import type { Listing } from "./kit.ts";
import { LoadingPage, NoSuchPage, RefusalPage } from "./message-page.tsx";
import { NameField } from "./name-field.tsx";
import { type Recipe, recipeFor, startGame } from "./server.ts";
import { SettingFields, USUAL_SETTINGS } from "./setting-fields.tsx";
import { SettingsForm } from "./settings-form.tsx";
import { useLoaded } from "./use-loaded.ts";
import { useTitle } from "./use-title.ts";

export function SetupPage(): VNode {
  const listing = listingOf(useRoute().params.rules ?? "");
  return listing ? <Setup key={listing.rules} listing={listing} /> : <NoSuchPage />;
}

function Setup({ listing }: { listing: Listing }): VNode {
  const { route } = useLocation();
  // A fragment brings something from another page, to be played with friends.
  const [opponent, setOpponent] = useState(location.hash ? listing.byLink : listing.opponents[0]);
  const [settings, setSettings] = useState(USUAL_SETTINGS);
  const [classLink, setClassLink] = useState<string>();
  const kit = useLoaded(async () => {
    const loaded = await listing.load();
    return ok({ ...loaded, ...(await loaded.loadSettings()) });
  }, listing.rules);
  useTitle(listing.title);
  if (!kit) return <LoadingPage />;
  if (!kit.ok) return <RefusalPage refusal={kit.error} />;

  const recipeWith = (options: object): Recipe => recipeFor(opponent, options, settings);

  async function start(options: object): Promise<Result<string>> {
    const started = await startGame(listing, recipeWith(options));
    if (started.ok) route(started.value);
    return started;
  }

  async function makeLink(options: object, summary: string): Promise<Result<void>> {
    const clock = settings.clock === null ? "" : ` You have ${wordSeconds(settings.clock)} a turn.`;
    const about = `${summary && `${summary}. `}Opponent: ${opponent.label}.${clock}`;
    return ok(setClassLink(await makeClassLink(listing.rules, { ...recipeWith(options), about })));
  }

  return (
    <main class="setup">
      <h1>{listing.title}</h1>
      <p class="lead">{listing.tagline}</p>
      <div class="card">
        <SettingsForm
          kit={kit.value}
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
          after={<SettingFields kit={kit.value} settings={settings} onChange={setSettings} />}
          submits={[
            { label: "Start the game", run: start },
            { label: "Class link", run: makeLink },
          ]}
          onInput={() => setClassLink(undefined)}
        />
      </div>
      {classLink && (
        <section class="card stack" ref={(card) => card?.scrollIntoView({ block: "center" })}>
          <h2>A link for a class</h2>
          <p>Each visitor starts a game of their own from it, with the settings above.</p>
          <Invitation url={classLink} label="The class’s link" isUrgent showsQr />
        </section>
      )}
    </main>
  );
}
