import type { Direction, Point } from "#shared/dungeon/grid.ts";
import type { Camera } from "./camera.ts";

/** What one finger, or the mouse, does from going down to coming up. Points are in CSS pixels. */
export interface Stroke {
  move(to: Point): void;
  end(): void;
  /** A second finger has come down, or the browser has taken the touch for itself. */
  cancel(): void;
}

/** With no stroke, a drag moves the map. */
export type BeginStroke = (at: Point, event: PointerEvent) => Stroke | undefined;

/** In CSS pixels: a press that strays no further than this is a tap. */
const SLOP = 12;
const PINCH_A_ZOOM = 1.3;
const WHEEL_A_ZOOM = 30;

export function distance([x, y]: Point, [otherX, otherY]: Point): number {
  return Math.hypot(x - otherX, y - otherY);
}

/** Drags the map, and calls `onTap` if it was no drag after all. */
export function panStroke(camera: Camera, from: Point, onTap?: (tile: Point) => void): Stroke {
  let last: Point | undefined;
  const tile = camera.tileAt(from);
  return {
    move(to): void {
      if (!last && distance(from, to) <= SLOP) return;
      const [x, y] = last ?? from;
      camera.pan([to[0] - x, to[1] - y]);
      last = to;
    },
    end: () => last ?? onTap?.(tile),
    cancel: () => undefined,
  };
}

/** One pointer makes a stroke. Two move and zoom the map, as does the wheel with Ctrl. */
export function listenForGestures(
  canvas: HTMLElement,
  camera: Camera,
  beginStroke: BeginStroke,
  signal: AbortSignal,
): void {
  const pointers = new Map<number, Point>();
  let stroke: Stroke | undefined;
  let span = 0;
  let wheeled = 0;

  function pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = canvas.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  function spanNow(): number {
    const [first, second] = pointers.values();
    return first && second ? distance(first, second) : 0;
  }

  function finish(how: "end" | "cancel"): void {
    stroke?.[how]();
    stroke = undefined;
  }

  function down(event: PointerEvent): void {
    const at = pointOf(event);
    canvas.setPointerCapture(event.pointerId);
    finish("cancel");
    pointers.set(event.pointerId, at);
    span = spanNow();
    if (pointers.size > 1) return;
    stroke = beginStroke(at, event) ?? panStroke(camera, at, (tile) => camera.lookAt(tile));
  }

  function move(event: PointerEvent): void {
    const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
    if (!from) return;
    pointers.set(event.pointerId, to);
    stroke?.move(to);
    if (pointers.size !== 2) return;
    camera.pan([(to[0] - from[0]) / 2, (to[1] - from[1]) / 2]);
    const stretch = spanNow() / span;
    if (stretch < PINCH_A_ZOOM && stretch > 1 / PINCH_A_ZOOM) return;
    camera.zoom(stretch > 1 ? 1 : -1);
    span = spanNow();
  }

  function up(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    finish(event.type === "pointerup" ? "end" : "cancel");
  }

  function wheel(event: WheelEvent): void {
    if (!event.ctrlKey) return;
    event.preventDefault();
    wheeled += event.deltaY;
    if (Math.abs(wheeled) < WHEEL_A_ZOOM) return;
    camera.zoom(wheeled < 0 ? 1 : -1);
    wheeled = 0;
  }

  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", up, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
  signal.addEventListener("abort", () => finish("cancel"));
}

export const ARROW_KEYS: Record<Direction, string> = {
  N: "ArrowUp",
  E: "ArrowRight",
  S: "ArrowDown",
  W: "ArrowLeft",
};
