import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { dungeon } from "#shared/dungeon/definition.ts";
import { containsItems } from "#shared/dungeon/map/bundled.ts";
import { makeMap } from "#shared/dungeon/map/parse.ts";
import { describeMap } from "#shared/dungeon/map/survey.ts";
import type { DungeonMap, DungeonRequest, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { type Result, unwrap } from "#shared/game/result.ts";
import type { SeatRequest } from "#shared/game/schemas.ts";
import { LocalSession } from "#shared/session/local-session.ts";
import type { Session } from "#shared/session/session.ts";
import { KeptPage, useKept } from "../../browser/kept.ts";
import { dungeonListing } from "../../games/dungeon/listing.tsx";
import { MapLinks, useLinkedMap } from "../../games/dungeon/maps/map-link.tsx";
import { dungeonUi } from "../../games/dungeon/ui.tsx";
import { GameScreen } from "../../play/game-screen.tsx";
import { againstBot, people } from "../../play/game-ui.ts";
import { Button, Card } from "../../ui/controls.tsx";
import { NoSuchPage, UnopenedPage } from "../../ui/page.tsx";
import { ShareLink } from "../../ui/share-link.tsx";

interface Way {
  label: string;
  options: DungeonRequest;
  seats: SeatRequest[];
}

const ALONE: Way = { label: "Go alone", options: { variant: "classic" }, seats: people(1) };
const FIGHT: Way = {
  label: "Fight a bot",
  options: { variant: "arena" },
  seats: againstBot("hunter"),
};
const CHASES: Way[] = [
  { label: "Be chased", options: { variant: "chase" }, seats: againstBot("stalker") },
  { label: "Chase a bot", options: { variant: "chase", first: 1 }, seats: againstBot("explorer") },
];

/** Plays the map that its link carries, with no server. */
export default function MapPage(): VNode {
  const map = useLinkedMap();
  if (map === null) return <NoSuchPage />;
  if (!map?.ok) return <UnopenedPage refused={map} />;
  // Somebody who goes back and forth from the editor chooses how to play only once.
  return (
    <KeptPage.Provider value="map">
      <MapScreen map={map.value} />
    </KeptPage.Provider>
  );
}

function start(map: DungeonMap, { options, seats }: Way): Result<Session<DungeonShapes>> {
  return LocalSession.start(dungeon, { options: { ...options, mapText: makeMap(map) }, seats });
}

function MapScreen({ map }: { map: DungeonMap }): VNode {
  const ways = useMemo(
    () =>
      [...(containsItems(map) ? [FIGHT] : []), ALONE, ...CHASES].filter(
        (way) => start(map, way).ok,
      ),
    [],
  );
  const [picked, setPicked] = useKept("way", "");
  const way = ways.find(({ label }) => label === picked) ?? ways[0] ?? ALONE;
  const session = useMemo(() => unwrap(start(map, way)), [way]);

  const cards = (
    <Card title="This map">
      <div class="row even">
        {ways.map(
          (other) =>
            other !== way && (
              <Button key={other.label} text={other.label} onClick={() => setPicked(other.label)} />
            ),
        )}
      </div>
      <MapLinks map={map} />
      <ShareLink url={location.href} label="Link to this map" />
    </Card>
  );
  const page = { title: map.name, detail: describeMap(map), cards };
  return <GameScreen listing={dungeonListing} ui={dungeonUi} source={session} page={page} />;
}
