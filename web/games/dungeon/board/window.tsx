import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { DungeonGame } from "#shared/dungeon/schemas.ts";
import { Camera } from "../picture/camera.ts";
import { boxRound, exploredScene, overheadScene, revealedScene } from "../picture/scene.ts";
import { Playfield, SceneCanvas } from "../picture/scene-canvas.tsx";
import { ZoomButtons } from "../picture/zoom-buttons.tsx";
import { describeSurroundings } from "../pilot/describe.ts";
import type { Pilot } from "../pilot/pilot.ts";
import { gesturesFor, strokesFor } from "../pilot/steering.ts";
import { Narrator } from "./narrator.tsx";

interface WindowProps {
  game: DungeonGame;
  /** For a player who is in the round. */
  pilot: Pilot | undefined;
  jumps: number;
}

/** As much of the dungeon as this viewer may see. */
export function Window({ game, pilot, jumps }: WindowProps): VNode {
  const { view, reveal, you, seats } = game;
  const isInside = !reveal && you !== null && view.look.length > 0;
  const camera = useMemo(() => new Camera(!isInside), [isInside]);
  useLayoutEffect(() => camera.follow(), [String(view.position)]);

  if (!isInside && !reveal && view.memory.rows.length === 0) {
    return (
      <p class="darkness">
        Only those inside can see the dungeon. The whole map shows when the{" "}
        {game.attempt?.isSealed ? "challenge closes" : "round ends"}.
      </p>
    );
  }
  if (!isInside) {
    const scene = reveal ? revealedScene(game, reveal) : overheadScene(game);
    const label = `The whole map, with ${reveal ? "each route walked" : "everyone on it"}`;
    return (
      <div key="whole" class="window">
        <SceneCanvas scene={{ ...scene, jumps }} label={label} camera={camera} />
        <ZoomButtons camera={camera} />
      </div>
    );
  }

  const walk = pilot?.walk.value;
  const surroundings = describeSurroundings(view, (seat) => seats[seat]?.name ?? "");
  const picture = (
    <SceneCanvas
      scene={{
        ...exploredScene(game, you),
        outlined: walk && boxRound(walk.destination),
        bump: pilot?.bump.value,
        jumps,
      }}
      label={`The dungeon around you. ${surroundings}`}
      camera={camera}
      beginStroke={pilot && strokesFor(gesturesFor(pilot), camera)}
    />
  );
  return (
    <div class="window">
      {pilot ? (
        <Playfield
          label="The dungeon. Arrow keys move, Space picks up, and ? lists the keys."
          hint={surroundings}
        >
          {picture}
        </Playfield>
      ) : (
        picture
      )}
      <ZoomButtons camera={camera} />
      {pilot && <Narrator view={view} surroundings={surroundings} isWalking={walk !== undefined} />}
    </div>
  );
}
