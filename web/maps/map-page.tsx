import "../frame/game.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { hasItems } from "../../shared/dungeon/bundled.ts";
import { describeMap } from "../../shared/dungeon/map/survey.ts";
import type { DungeonMap } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import type { Variant } from "../../shared/dungeon/variants.ts";
import { ok } from "../../shared/game/result.ts";
import { checkGround } from "../../shared/lab/experiment.ts";
import { dungeonKit } from "../dungeon/kit.ts";
import { HowToPlay } from "../frame/how-to-play.tsx";
import { Invitation } from "../frame/invitation.tsx";
import type { BoardProps } from "../frame/kit.ts";
import { LoadingPage, NoSuchPage, RefusalPage } from "../frame/message-page.tsx";
import { useSound } from "../frame/sound.ts";
import { statusOf } from "../frame/status.ts";
import { useCounter } from "../frame/use-counter.ts";
import { useTitle } from "../frame/use-title.ts";
import { useLinkedMap } from "./map-link.ts";
import { MapLinks } from "./map-links.tsx";
import { RIVAL, Tryout } from "./tryout.ts";

/** Plays the map that its link carries, with no server. */
export function MapPage(): VNode {
  const map = useLinkedMap();
  if (map === null) return <NoSuchPage />;
  if (!map) return <LoadingPage />;
  return map.ok ? <MapScreen map={map.value} /> : <RefusalPage refusal={map.error} />;
}

function MapScreen({ map }: { map: DungeonMap }): VNode {
  const hasArena = useMemo(
    () => hasItems(map) && !checkGround({ label: "", map }, "arena", [RIVAL]),
    [],
  );
  const [tryout, setTryout] = useState(() => new Tryout(map, hasArena ? "arena" : "classic"));
  const [, redraw] = useCounter();
  const [notice, setNotice] = useState<string | null>(null);
  const { game, variant } = tryout;
  const { headline, detail, tone } = statusOf(game, dungeonKit, 0);
  useTitle(map.name);
  useSound(tone, () => (tone === "won" || tone === "lost") && tone);

  const board: BoardProps<DungeonShapes> = {
    game,
    nameOf: (seat) => game.seats[seat]?.name ?? "",
    notice: game.outcome ? null : notice,
    async act(action) {
      const verdict = tryout.act(action);
      setNotice(verdict.ok ? null : verdict.error.message);
      redraw();
      return verdict.ok ? ok(tryout.game) : verdict;
    },
  };
  const again = (label: string, as: Variant, isPrimary = false): VNode => (
    <button
      type="button"
      class={isPrimary ? "button primary" : "button"}
      onClick={() => setTryout(new Tryout(map, as))}
    >
      {label}
    </button>
  );

  return (
    <main class="game">
      <div class="game-main">
        <h1>
          <bdi>{map.name}</bdi> <small>{describeMap(map)}</small>
        </h1>
        <section class={`status ${tone}`}>
          <p role="status">
            <strong>{headline}</strong> <span>{detail}</span>
          </p>
          {game.outcome && again("Play again", variant, true)}
        </section>
        <dungeonKit.Board key={tryout.id} {...board} />
      </div>
      <div class="game-aside">
        <section class="card">
          <h2>This map</h2>
          <div class="row even">
            {again("Start again", variant)}
            {hasArena &&
              (variant === "arena" ? again("Go alone", "classic") : again("Fight a bot", "arena"))}
          </div>
          <MapLinks map={map} />
          <Invitation url={location.href} label="Link to this map" />
        </section>
        {dungeonKit.Aside && <dungeonKit.Aside {...board} />}
        <HowToPlay lines={dungeonKit.howToPlay(game)} />
      </div>
    </main>
  );
}
