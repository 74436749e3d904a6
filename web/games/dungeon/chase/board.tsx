import "./chase.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { GOLD } from "#shared/dungeon/grid.ts";
import type { ChaseView, DungeonGame, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { turnsSince } from "#shared/dungeon/view/chase.ts";
import type { Seat } from "#shared/game/rules.ts";
import { isInPlay, isToMove } from "#shared/game/view.ts";
import { capitalised, grouped } from "#shared/text.ts";
import { useSound } from "../../../browser/sound.ts";
import type { Cue } from "../../../browser/synth.ts";
import type { BoardProps } from "../../../play/game-ui.ts";
import { Glyph } from "../../../ui/controls.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { useJumps, usePilot } from "../board/hooks.ts";
import { Window } from "../board/window.tsx";
import { Camera } from "../picture/camera.ts";
import { Playfield, SceneCanvas } from "../picture/scene-canvas.tsx";
import { Icon, TILE_SHAPES } from "../picture/shapes.tsx";
import { ZoomButtons } from "../picture/zoom-buttons.tsx";
import { strokesFor } from "../pilot/steering.ts";
import { Controls, EYE } from "./controls.tsx";
import { Ending } from "./ending.tsx";
import { gapIn, wordGap } from "./gap.ts";
import { isWithinAStep, lastSeen, otherRole, ownTurns, whereabouts } from "./knowledge.ts";
import { Narrator } from "./narrator.tsx";
import { ChasePilot } from "./pilot.ts";
import { rememberedScene } from "./scene.ts";
import { describeKnown, hintFor, wordAge, wordFailure } from "./words.ts";

type Props = BoardProps<DungeonShapes>;

export function ChaseBoard(props: Props): VNode | null {
  const { chase } = props.game.view;
  return chase ? <Board {...props} chase={chase} /> : null;
}

function Board({ chase, ...props }: Props & { chase: ChaseView }): VNode {
  const { game, notice } = props;
  const { view, you, reveal } = game;
  const seatsPilot = usePilot(ChasePilot, props, chase.role !== null);
  const pilot = isInPlay(game) ? seatsPilot : undefined;
  const jumps = useJumps(props);
  const isInside = you !== null && chase.role !== null && !reveal;
  const turns = ownTurns(chase);
  const failure = pilot && wordFailure(chase);
  const gap = isInside || game.outcome ? undefined : gapIn(view);
  useSound(pilot && turns, () => pilot && soundOf(game));

  return (
    <section class="dungeon-board chase-board" aria-label="The board">
      <div class="cave">
        <div class="purse">
          <p>
            <Icon shape={TILE_SHAPES[GOLD]} />
            <strong>
              {isInside ? `${view.gold} of ${view.goal} gold` : `${view.goal} gold needed`}
            </strong>
          </p>
          <p aria-live={pilot && "polite"}>
            {pilot ? hintFor(view, chase) : gap ? wordGap(gap) : `Turn ${grouped(turns)}`}
          </p>
        </div>
        {game.outcome && reveal && props.act && (
          <Ending game={game} chase={chase} reveal={reveal} />
        )}
        {isInside ? (
          <Remembered {...{ game, chase, you, pilot, jumps }} />
        ) : (
          <Window game={game} pilot={undefined} jumps={jumps} />
        )}
        <div class="captions">
          <p class="latest-deed" aria-hidden="true">
            {failure && <span key={turns}>{failure}</span>}
          </p>
          <Notice message={pilot?.notice.value ?? notice} />
        </div>
      </div>
      {pilot && <Controls pilot={pilot} view={view} isToMove={isToMove(game)} />}
    </section>
  );
}

/** Of the player's own latest turn, and so never of the other's. */
function soundOf({ view: { chase, others } }: DungeonGame): Cue | undefined {
  const { action, succeeded } = chase?.latest ?? {};
  if (!succeeded) return action && "refusal";
  if (action?.type === "look") return others.length > 0 ? "sighting" : "look";
  return action?.type === "pickup" ? "coin" : "step";
}

interface RememberedProps {
  game: DungeonGame;
  chase: ChaseView;
  you: Seat;
  pilot: ChasePilot | undefined;
  jumps: number;
}

/** The dungeon as one player last saw it. */
function Remembered({ game, chase, you, pilot, jumps }: RememberedProps): VNode {
  const { view } = game;
  const camera = useMemo(() => new Camera(false), []);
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
