import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { dungeon } from "#shared/dungeon/definition.ts";
import { containsItems } from "#shared/dungeon/map/bundled.ts";
import { makeMap } from "#shared/dungeon/map/parse.ts";
import { describeMap } from "#shared/dungeon/map/survey.ts";
import type { DungeonMap, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { VARIANTS, type Variant } from "#shared/dungeon/variants.ts";
import { type Result, unwrap } from "#shared/game/result.ts";
import { LocalSession } from "#shared/session/local-session.ts";
import type { Session } from "#shared/session/session.ts";
import { dungeonListing } from "../../games/dungeon/listing.tsx";
import { MapLinks, useLinkedMap } from "../../games/dungeon/maps/map-link.tsx";
import { dungeonUi } from "../../games/dungeon/ui.tsx";
import { GameScreen } from "../../play/game-screen.tsx";
import { againstBot, people } from "../../play/game-ui.ts";
import { Button, Card } from "../../ui/controls.tsx";
import { NoSuchPage, UnopenedPage } from "../../ui/page.tsx";
import { ShareLink } from "../../ui/share-link.tsx";

const RIVAL = "hunter";

/** Plays the map that its link carries, with no server. */
export default function MapPage(): VNode {
  const map = useLinkedMap();
  if (map === null) return <NoSuchPage />;
  return map?.ok ? <MapScreen map={map.value} /> : <UnopenedPage refused={map} />;
}

function start(map: DungeonMap, variant: Variant): Result<Session<DungeonShapes>> {
  const seats = VARIANTS[variant].hasFights ? againstBot(RIVAL) : people(1);
  return LocalSession.start(dungeon, { options: { variant, mapText: makeMap(map) }, seats });
}

function MapScreen({ map }: { map: DungeonMap }): VNode {
  const canFight = useMemo(() => containsItems(map) && start(map, "arena").ok, []);
  const [isFighting, setFighting] = useState(canFight);
  const session = useMemo(() => unwrap(start(map, isFighting ? "arena" : "classic")), [isFighting]);

  const cards = (
    <Card title="This map">
      {canFight && (
        <Button
          text={isFighting ? "Go alone" : "Fight a bot"}
          onClick={() => setFighting(!isFighting)}
        />
      )}
      <MapLinks map={map} />
      <ShareLink url={location.href} label="Link to this map" />
    </Card>
  );
  const page = { title: map.name, detail: describeMap(map), cards };
  return <GameScreen listing={dungeonListing} ui={dungeonUi} source={session} page={page} />;
}
