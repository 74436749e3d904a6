import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import {
  DIRECTIONS,
  FLOOR,
  neighbour,
  type Point,
  sizeOf,
  tileAt,
  WALL,
} from "#shared/dungeon/grid.ts";
import { useKeys } from "../../browser/keys.ts";
import type { Camera } from "../../games/dungeon/picture/camera.ts";
import { ARROW_KEYS, type BeginStroke } from "../../games/dungeon/picture/gestures.ts";
import { boxRound, mapScene } from "../../games/dungeon/picture/scene.ts";
import { Playfield, SceneCanvas } from "../../games/dungeon/picture/scene-canvas.tsx";
import { ZoomButtons } from "../../games/dungeon/picture/zoom-buttons.tsx";
import type { Drawing } from "./drawing.ts";
import type { Inspection } from "./inspect.ts";
import { type InHand, Palette } from "./palette.tsx";
import { Mark, TILE_LABELS } from "./tools.ts";

const RIGHT_BUTTON = 2;

interface PaintAreaProps {
  drawing: Drawing;
  camera: Camera;
  inspection: Inspection | undefined;
}

/** The map as a picture, to paint on by mouse, finger or keyboard. */
export function PaintArea({ drawing, camera, inspection }: PaintAreaProps): VNode {
  const { rows } = drawing.sketch;
  const { width, height } = sizeOf(rows);
  const [inHand, setInHand] = useState<InHand>({ tile: WALL, tool: "Pencil" });
  const [wanted, setCursor] = useState<Point>([1, 1]);
  /** The mark that the keyboard is making, and whether it goes on without Shift. */
  const keyed = useRef<{ mark: Mark; isBox: boolean }>(null);
  const onMap = ([x, y]: Point): Point => [
    Math.min(Math.max(x, 0), width - 1),
    Math.min(Math.max(y, 0), height - 1),
  ];
  if (keyed.current?.mark.isOvertaken) keyed.current = null;
  const cursor = onMap(wanted);
  const markAt = (point: Point, tile = inHand.tile): Mark =>
    new Mark(drawing, inHand.tool, tile, point);
  const isMarked = (x: number, y: number): boolean =>
    inspection?.width === width && inspection.marks[y * width + x] === 1;

  const beginStroke: BeginStroke = (at, { button }) => {
    keyed.current = null;
    if (inHand.tool === "Move" || button === 1) return undefined;
    const mark = markAt(camera.tileAt(at), button === RIGHT_BUTTON ? FLOOR : inHand.tile);
    setCursor(mark.start);
    return {
      move(to): void {
        mark.extendTo(camera.tileAt(to));
        setCursor(camera.tileAt(to));
      },
      end: () => undefined,
      cancel: () => mark.abandon(),
    };
  };

  function moveCursor(key: string): void {
    const direction = DIRECTIONS.find((way) => key.endsWith(ARROW_KEYS[way]));
    const next = direction ? onMap(neighbour(cursor, direction)) : cursor;
    if (key.startsWith("Shift")) keyed.current ??= { mark: markAt(cursor), isBox: false };
    else if (!keyed.current?.isBox) keyed.current = null;
    keyed.current?.mark.extendTo(next);
    camera.bringIntoView(next);
    setCursor(next);
  }

  function press(): void {
    const closesBox = keyed.current?.isBox;
    const mark = closesBox ? undefined : markAt(cursor);
    keyed.current = mark && inHand.tool === "Box" ? { mark, isBox: true } : null;
  }

  function dropBox(): void {
    if (keyed.current?.isBox) keyed.current.mark.abandon();
    keyed.current = null;
  }

  function take(next: InHand): void {
    keyed.current = null;
    setInHand(next);
  }

  function type(tile: string): void {
    take({ ...inHand, tile });
    new Mark(drawing, "Pencil", tile, cursor);
  }

  const arrows = Object.values(ARROW_KEYS);
  useKeys([
    { keys: arrows, does: "Move the cursor", run: moveCursor },
    { keys: arrows.map((arrow) => `Shift+${arrow}`), does: "Paint as it moves", run: moveCursor },
    {
      keys: ["Space", "Enter"],
      does: "Paint here; a box, from here to the next press",
      run: press,
    },
    { keys: ["Escape"], does: "Give up a box", run: dropBox },
    { keys: [...TILE_LABELS.keys()], does: "Take up that tile, and put it here", run: type },
  ]);

  const where = `${TILE_LABELS.get(tileAt(rows, cursor))} at ${cursor.join(", ")}${isMarked(...cursor) ? ", marked" : ""}`;
  const scene = { ...mapScene(rows), isMarked, outlined: boxRound(cursor) };
  return (
    <>
      <Palette drawing={drawing} inHand={inHand} onChange={take} />
      <div class="cave easel">
        <div class="purse">
          <p role="status">{where}</p>
          <ZoomButtons camera={camera} />
        </div>
        <div class="window">
          <Playfield
            label="The map. Arrow keys move the cursor, Space paints, and ? lists the keys."
            hint={where}
          >
            <SceneCanvas
              scene={scene}
              label={`A map of ${width} by ${height}`}
              camera={camera}
              beginStroke={beginStroke}
            />
          </Playfield>
        </div>
      </div>
    </>
  );
}
