import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { containsItems } from "../../shared/dungeon/bundled.ts";
import { dungeon } from "../../shared/dungeon/definition.ts";
import { makeMap } from "../../shared/dungeon/map/parse.ts";
import { describeMap } from "../../shared/dungeon/map/survey.ts";
import type { DungeonMap, DungeonShapes } from "../../shared/dungeon/schemas.ts";
import { VARIANTS, type Variant } from "../../shared/dungeon/variants.ts";
import { type Result, unwrap } from "../../shared/game/result.ts";
import { LocalSession } from "../../shared/session/local-session.ts";
import type { Session } from "../../shared/session/session.ts";
import { dungeonKit } from "../dungeon/kit.ts";
import { dungeonListing } from "../dungeon/listing.tsx";
import { GameScreen } from "../frame/game-screen.tsx";
import { Invitation } from "../frame/invitation.tsx";
import { LoadingPage, NoSuchPage, RefusalPage } from "../frame/message-page.tsx";
import { againstBot, people } from "../frame/opponents.ts";
import { useLinkedMap } from "./map-link.ts";
import { MapLinks } from "./map-links.tsx";

const RIVAL = "hunter";

/** Plays the map that its link carries, with no server. */
export function MapPage(): VNode {
  const map = useLinkedMap();
  if (map === null) return <NoSuchPage />;
  if (!map) return <LoadingPage />;
  return map.ok ? <MapScreen map={map.value} /> : <RefusalPage refusal={map.error} />;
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
    <section class="card">
      <h2>This map</h2>
      {canFight && (
        <button type="button" class="button" onClick={() => setFighting(!isFighting)}>
          {isFighting ? "Go alone" : "Fight a bot"}
        </button>
      )}
      <MapLinks map={map} />
      <Invitation url={location.href} label="Link to this map" />
    </section>
  );
  const page = { title: map.name, detail: describeMap(map), cards };
  return <GameScreen listing={dungeonListing} kit={dungeonKit} source={session} page={page} />;
}
