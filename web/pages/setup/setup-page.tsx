import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import { wordSeconds } from "#shared/text.ts";
import { KeptPage, useKept } from "../../browser/kept.ts";
import { useReveal } from "../../browser/reveal.ts";
import { listingOf } from "../../games/registry.ts";
import { type ChosenOptions, type Listing, pathOf } from "../../play/game-ui.ts";
import { NameField } from "../../play/link/name-fields.tsx";
import { type NewGame, newGameFor, useStartGame } from "../../play/link/server.ts";
import { SettingFields, USUAL_SETTINGS } from "../../play/settings/setting-fields.tsx";
import { SettingsForm, useSettingsUi } from "../../play/settings/settings-form.tsx";
import { Choices } from "../../ui/choices.tsx";
import { NOT_LOADED } from "../../ui/loading.tsx";
import { NoSuchPage, UnopenedPage, useTitle } from "../../ui/page.tsx";
import { ShareLink } from "../../ui/share-link.tsx";
import { makeClassLink } from "./class-link.ts";

const OFFLINE = refuse(
  "not_loaded",
  "Making a link needs the connection. Try again when it is back.",
);

export default function SetupPage(): VNode {
  const listing = listingOf(useRoute().params.rules ?? "");
  if (!listing) return <NoSuchPage />;
  return (
    <KeptPage.Provider key={listing.title} value={`new.${pathOf(listing)}`}>
      <Setup listing={listing} />
    </KeptPage.Provider>
  );
}

function Setup({ listing }: { listing: Listing }): VNode {
  const startGame = useStartGame();
  const [picked, setPicked] = useKept("opponent", "");
  const opponent = listing.opponents.find(({ label }) => label === picked) ?? listing.opponents[0];
  // A fragment brings something from another page, to be played with friends.
  useLayoutEffect(() => {
    if (location.hash) setPicked(listing.byLink.label);
  }, []);
  const [settings, setSettings] = useKept("settings", USUAL_SETTINGS);
  const [chosen, setChosen] = useState<ChosenOptions | null>(null);
  // A link shows only while the form is what it was made from.
  const form = JSON.stringify([opponent, chosen, settings]);
  const [made, setMade] = useState<{ form: string; url: string }>();
  const classLink = made?.form === form ? made : undefined;
  const linkCard = useReveal(classLink);
  const ui = useSettingsUi(listing);
  useTitle(listing.title);
  if (!ui?.ok) return <UnopenedPage refused={ui} />;

  const newGameWith = (options: object): NewGame =>
    newGameFor(
      { ...opponent, seats: opponent.seats.slice(0, chosen?.mostSeats) },
      options,
      settings,
    );

  async function makeLink(options: object, summary: string): Promise<Result<void>> {
    const game = newGameWith(options);
    if (!navigator.onLine) return OFFLINE;
    const checker = await import("./check-game.ts").catch(() => undefined);
    const checked = checker?.checkGame(listing.rules, game) ?? NOT_LOADED;
    if (!checked.ok) return checked;
    const clock = settings.clock === null ? "" : ` You have ${wordSeconds(settings.clock)} a turn.`;
    const about = `${summary && `${summary}. `}Opponent: ${opponent.label}.${clock}`;
    return ok(setMade({ form, url: await makeClassLink(pathOf(listing), { ...game, about }) }));
  }

  return (
    <main class="setup">
      <h1>{listing.title}</h1>
      <p class="lead">{listing.tagline}</p>
      <div class="card">
        <SettingsForm
          ui={ui.value}
          planned={{ seats: opponent.seats, variant: listing.path }}
          before={
            <>
              <Choices
                legend="Opponent"
                choices={listing.opponents}
                chosen={opponent}
                onChoose={({ label }) => setPicked(label)}
              />
              {opponent === listing.byLink && <NameField />}
            </>
          }
          after={<SettingFields ui={ui.value} settings={settings} onChange={setSettings} />}
          submits={[
            { label: "Start the game", run: (options) => startGame(listing, newGameWith(options)) },
            { label: "Class link", run: makeLink },
          ]}
          onOptions={setChosen}
        />
      </div>
      {classLink && (
        <div class="card stack" ref={linkCard}>
          <h2>A link for a class</h2>
          <p>Each visitor starts a game of their own from it, with the settings above.</p>
          <ShareLink url={classLink.url} label="The class’s link" isUrgent showsQr />
          <p>This link tells you no names and no results. A room gives you both.</p>
          <a class="button" href="/teach">
            Make a room instead
          </a>
        </div>
      )}
    </main>
  );
}
