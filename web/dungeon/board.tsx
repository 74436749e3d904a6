import "./dungeon.css";
import type { VNode } from "preact";
import { EXIT, GOLD } from "../../shared/dungeon/grid.ts";
import { recall } from "../../shared/dungeon/memory.ts";
import type { DungeonView } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import type { BoardProps } from "../frame/kit.ts";
import { Notice } from "../frame/notice.tsx";
import { Controls } from "./controls.tsx";
import { describeSurroundings } from "./describe.ts";
import { exploredScene, revealedScene } from "./scene.ts";
import { SceneCanvas } from "./scene-canvas.tsx";

function hintFor({ memory, position, gold, goal }: DungeonView): string {
  const here = recall(memory, position);
  if (gold >= goal) return "Now find an exit";
  if (here === GOLD) return "Gold! Pick it up";
  return here === EXIT ? `This exit needs ${goal - gold} more gold` : "Look for gold";
}

export function DungeonBoard({ game, notice, act }: BoardProps<DungeonShapes>): VNode {
  const { view, reveal, you, status, seats, toMove } = game;
  const isInside = you !== null && view.look.length > 0;
  const isPlaying = isInside && status === "playing" && seats[you]?.playing;
  const isRace = seats.filter(({ taken }) => taken).length > 1;
  return (
    <section class="dungeon-board" aria-label="The dungeon">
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
          <p aria-live="polite">{isPlaying && hintFor(view)}</p>
        </div>
        {reveal ? (
          <SceneCanvas
            scene={revealedScene(reveal, isRace)}
            label="The whole map, with each route walked"
          />
        ) : isInside ? (
          <SceneCanvas
            scene={exploredScene(view, you, isRace)}
            label={describeSurroundings(view)}
          />
        ) : (
          <p class="darkness">
            {status === "waiting"
              ? "The torches are lit when the game starts."
              : "Only those inside can see the dungeon. The whole map shows when the round ends."}
          </p>
        )}
      </div>
      {isPlaying && (
        <Controls
          isWaiting={!toMove.includes(you)}
          isOnGold={recall(view.memory, view.position) === GOLD}
          act={act}
        />
      )}
      <Notice message={notice} />
    </section>
  );
}
