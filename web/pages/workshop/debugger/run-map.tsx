import "../../../games/dungeon/board/dungeon.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Point, sizeOf } from "#shared/dungeon/grid.ts";
import { overviewOf } from "#shared/dungeon/view/overview.ts";
import { counted } from "#shared/text.ts";
import { Vitals } from "../../../games/dungeon/arena/vitals.tsx";
import { Purse } from "../../../games/dungeon/board/purse.tsx";
import { type Brush, colour } from "../../../games/dungeon/picture/brush.ts";
import { Camera } from "../../../games/dungeon/picture/camera.ts";
import { boxRound, type Scene } from "../../../games/dungeon/picture/scene.ts";
import { SceneCanvas } from "../../../games/dungeon/picture/scene-canvas.tsx";
import { ZoomButtons } from "../../../games/dungeon/picture/zoom-buttons.tsx";
import { overviewScene } from "../../lab/overview-scene.ts";
import type { Sightings } from "./sightings.ts";
import type { Timeline } from "./timeline.ts";

/** On a map with a longer side than this, the camera begins by following the bot. */
const LONGEST_WHOLE = 64;
/** The same in a loop, whose few tiles would be lost under the bot. */
const LONGEST_WHOLE_IN_LOOP = 24;

interface RunMapProps {
  timeline: Timeline;
  sightings: Sightings;
  count: number;
}

/** The whole map, lit where the program's looks have shown it. */
export function RunMap({ timeline, sightings, count }: RunMapProps): VNode {
  const { playback } = sightings;
  const step = Math.min(count, timeline.steps);
  timeline.readTo(step);
  const taken = timeline.roundStepsAt(count);
  const game = playback.viewAfter(taken, 0);
  const overview = overviewOf({ game, overhead: playback.viewAfter(taken, null) });
  const { width, height } = sizeOf(overview.rows);
  const lap = lapAt(timeline, sightings, count);
  const isWhole = Math.max(width, height) <= (lap ? LONGEST_WHOLE_IN_LOOP : LONGEST_WHOLE);
  const camera = useMemo(() => new Camera(isWhole), [width, height, isWhole]);
  useLayoutEffect(() => camera.follow(), [timeline, String(overview.position)]);

  // Only the next step of the same run follows on from the picture before.
  const last = useRef({ timeline, count, jumps: 0 }).current;
  if (timeline !== last.timeline || Math.abs(count - last.count) > 1) last.jumps++;
  Object.assign(last, { timeline, count });

  const { seen, tiles } = sightings.seenAt(step);
  const { position, figures } = overview;
  // One that has got out or fallen is no longer on the map, but its trail is still wanted.
  const own = figures.some(({ seat }) => seat === 0)
    ? []
    : [{ seat: 0, position, gold: game.view.gold, isBot: true, isOut: true }];
  const look = sightings.lookAt(step);
  const scene: Scene = {
    ...overviewScene({ ...overview, seen, figures: [...own, ...figures] }, game.view),
    jumps: last.jumps,
    overlay: lap && ((brush, _, pixel): void => paintLap(brush, lap, pixel)),
    outlined:
      look &&
      boxRound(
        [look.from[0] - look.reach, look.from[1] - look.reach],
        [look.from[0] + look.reach, look.from[1] + look.reach],
      ),
  };
  const share = `${Math.floor((100 * tiles) / (width * height))}%`;
  const label = [
    `The whole map. Your bot is in column ${position[0] + 1}, row ${position[1] + 1}.`,
    `Its looks have shown it ${counted(tiles, "tile")}.`,
    lap && `Its loop is drawn through ${counted(new Set(lap.map(String)).size, "tile")}.`,
  ];
  return (
    <div class="cave run-map">
      <div class="purse">
        <div>
          <Purse view={game.view} isInside />
          <span>{share} seen</span>
        </div>
        <ZoomButtons camera={camera} hasKeys={false} />
      </div>
      {game.view.arena && <Vitals {...game.view.arena} />}
      <div class="window">
        <SceneCanvas scene={scene} label={label.filter(Boolean).join(" ")} camera={camera} />
      </div>
    </div>
  );
}

/** The places of one lap, once the bot is in its loop. */
function lapAt(timeline: Timeline, sightings: Sightings, count: number): Point[] | undefined {
  const { lap } = timeline;
  if (!lap || count < lap.first) return undefined;
  timeline.readTo(lap.first + lap.length);
  return Array.from({ length: lap.length }, (_, index) => sightings.placeAt(lap.first + index));
}

/** Shaded and edged, so that it shows under the trail, and on a single tile. */
function paintLap(brush: Brush, places: Point[], pixel: number): void {
  const tiles = new Path2D();
  for (const [x, y] of places) tiles.rect(x, y, 1, 1);
  brush.save();
  brush.fillStyle = brush.strokeStyle = colour("blood");
  brush.lineWidth = 2 * pixel;
  brush.stroke(tiles);
  brush.globalAlpha = 0.6;
  brush.fill(tiles);
  brush.restore();
}
