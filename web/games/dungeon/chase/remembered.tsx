import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ChaseView, DungeonGame } from "#shared/dungeon/schemas.ts";
import { ownTurns, turnsSince } from "#shared/dungeon/view/chase.ts";
import type { Seat } from "#shared/game/rules.ts";
import { capitalised } from "#shared/text.ts";
import { Glyph } from "../../../ui/controls.tsx";
import { Camera } from "../picture/camera.ts";
import { Playfield, SceneCanvas } from "../picture/scene-canvas.tsx";
import { ZoomButtons } from "../picture/zoom-buttons.tsx";
import { strokesFor } from "../pilot/steering.ts";
import { EYE } from "./controls.tsx";
import { isWithinAStep, lastSeen, otherRole, whereabouts } from "./knowledge.ts";
import { Narrator } from "./narrator.tsx";
import type { ChasePilot } from "./pilot.ts";
import { rememberedScene } from "./scene.ts";
import { describeKnown, wordAge } from "./words.ts";

/** More than in a race, so that a ghost stays in view for the first steps away from it. */
const TILES_IN_VIEW = 9;

interface RememberedProps {
  game: DungeonGame;
  chase: ChaseView;
  you: Seat;
  pilot: ChasePilot | undefined;
  jumps: number;
}

/** The dungeon as one player last saw it. */
export function Remembered({ game, chase, you, pilot, jumps }: RememberedProps): VNode {
  const { view } = game;
  const camera = useMemo(() => new Camera(false, TILES_IN_VIEW), []);
  useLayoutEffect(() => camera.follow(), [String(view.position)]);
  const { latest, looks } = chase;
  const bump = useMemo(
    () =>
      latest?.action.type === "move" && !latest.succeeded
        ? { direction: latest.action.direction }
        : undefined,
    [ownTurns(chase)],
  );
  const route = pilot?.route.value;
  const known = describeKnown(view, chase);
  const isNear = isWithinAStep(view.position, whereabouts(view, chase));
  const picture = (
    <SceneCanvas
      scene={{ ...rememberedScene(game, chase, you, route), bump, jumps }}
      label={`The dungeon as you last saw it. ${known}`}
      camera={camera}
      beginStroke={pilot && strokesFor(pilot, camera)}
    />
  );
  return (
    <>
      <Ages chase={chase} isNear={isNear} />
      <div class={`window ${chase.role}`} data-near={isNear || undefined}>
        {pilot ? (
          <Playfield
            label="The chase. Space looks, arrow keys move, and ? lists the keys. Each takes a turn."
            hint={known}
          >
            {picture}
          </Playfield>
        ) : (
          picture
        )}
        {pilot && looks.length === 0 && !pilot.notice.value && latest?.succeeded !== false && (
          <p class="first-look">
            <strong>It is pitch dark.</strong> Press Look to see.
          </p>
        )}
        <ZoomButtons camera={camera} />
        {pilot && <Narrator view={view} chase={chase} isWalking={route?.isWalked === true} />}
      </div>
    </>
  );
}

/** How old the picture is. */
function Ages({ chase, isNear }: { chase: ChaseView; isNear: boolean }): VNode {
  const look = chase.looks.at(-1);
  const seen = lastSeen(chase);
  const other = capitalised(otherRole(chase));
  return (
    <div class="ages">
      <p>
        <Glyph path={EYE} />
        <span class="spoken">Last look:</span>
        {look ? capitalised(wordAge(turnsSince(look, chase))) : "No look yet"}
      </p>
      <p class={isNear ? `near ${chase.role}` : undefined}>
        {chase.villain === null
          ? "No villain"
          : seen
            ? `${other}: ${wordAge(seen.age)}`
            : `${other}: not seen`}
      </p>
    </div>
  );
}
