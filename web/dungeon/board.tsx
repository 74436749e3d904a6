import "./dungeon.css";
import type { VNode } from "preact";
import { EXIT, GOLD, ITEM_NAMES } from "../../shared/dungeon/grid.ts";
import { recall } from "../../shared/dungeon/memory.ts";
import type { DungeonView } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { capitalised } from "../../shared/text.ts";
import { deferred } from "../frame/deferred.tsx";
import type { BoardProps } from "../frame/kit.ts";
import { Notice } from "../frame/notice.tsx";
import { Controls } from "./controls.tsx";
import { LatestDeed } from "./deeds.tsx";
import { describeSurroundings } from "./describe.ts";
import { exploredScene, overheadScene, revealedScene } from "./scene.ts";
import { SceneCanvas } from "./scene-canvas.tsx";
import { Vitals } from "./vitals.tsx";

const Par = deferred(async () => (await import("./par.tsx")).Par);

function hintFor({ memory, position, gold, goal, arena }: DungeonView): string {
  const here = recall(memory, position);
  const item = arena?.items.includes(here) ? undefined : ITEM_NAMES[here];
  if (item) return `${capitalised(item)} lies here`;
  if (gold >= goal) return "Now find an exit";
  if (here === GOLD) return "Gold! Pick it up";
  return here === EXIT ? `This exit needs ${goal - gold} more gold` : "Look for gold";
}

function Picture({ game }: Pick<BoardProps<DungeonShapes>, "game">): VNode {
  const { view, reveal, you, seats } = game;
  if (reveal) {
    return (
      <SceneCanvas
        scene={revealedScene(game, reveal)}
        label="The whole map, with each route walked"
      />
    );
  }
  if (you !== null && view.look.length > 0) {
    const label = describeSurroundings(view, (seat) => seats[seat]?.name ?? "");
    return <SceneCanvas scene={exploredScene(game, you)} label={label} />;
  }
  return view.memory.rows.length > 0 ? (
    <SceneCanvas scene={overheadScene(game)} label="The whole map, with everyone on it" />
  ) : (
    <p class="darkness">
      Only those inside can see the dungeon. The whole map shows when the round ends.
    </p>
  );
}

export function DungeonBoard(props: BoardProps<DungeonShapes>): VNode | null {
  const { game, notice, act } = props;
  const { view, you, status, seats } = game;
  if (status === "waiting") return null;
  const isInside = you !== null && view.look.length > 0;
  const isPlaying = isInside && status === "playing" && seats[you]?.playing;
  return (
    <section class={`dungeon-board ${game.options.variant}`} aria-label="The dungeon">
      <div class="cave">
        <div class="purse">
          <p>
            <span class="coin" aria-hidden="true" />
            {isInside ? (
              <strong key={view.gold}>{`${view.gold} of ${view.goal} gold`}</strong>
            ) : (
              <strong>{`${view.goal} gold needed`}</strong>
            )}
          </p>
          <p aria-live="polite">{isPlaying && act && hintFor(view)}</p>
        </div>
        {view.arena && !game.reveal && <Vitals {...view.arena} />}
        <Picture game={game} />
        <LatestDeed {...props} />
      </div>
      {isPlaying && act && <Controls game={game} you={you} act={act} />}
      {game.outcome && game.reveal && game.options.variant === "classic" && (
        <Par reveal={game.reveal} goal={view.goal} />
      )}
      <Notice message={notice} />
    </section>
  );
}
