import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Point } from "../../shared/dungeon/grid.ts";
import { paintScene } from "./paint-scene.ts";
import type { Scene } from "./scene.ts";

const GLIDE_MS = 110;

function centreOf({ framing }: Scene): Point {
  return "centre" in framing ? framing.centre : [(framing.width - 1) / 2, (framing.height - 1) / 2];
}

/** Draws a scene, and glides the camera from where it last was. */
export function SceneCanvas({ scene, label }: { scene: Scene; label: string }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const camera = useRef<Point>(centreOf(scene));

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const [fromX, fromY] = camera.current;
    const [toX, toY] = centreOf(scene);
    const glides =
      "centre" in scene.framing && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const began = performance.now();
    let frame = 0;

    const paint = (): void => {
      cancelAnimationFrame(frame);
      const left = glides ? Math.max(1 - (performance.now() - began) / GLIDE_MS, 0) ** 2 : 0;
      camera.current = [toX + (fromX - toX) * left, toY + (fromY - toY) * left];
      paintScene(element, scene, camera.current);
      if (left > 0) frame = requestAnimationFrame(paint);
    };
    // It reports the size at once, which paints the first frame.
    const resizing = new ResizeObserver(paint);
    resizing.observe(element);
    return () => {
      cancelAnimationFrame(frame);
      resizing.disconnect();
    };
  }, [scene]);

  return <canvas ref={canvas} role="img" aria-label={label} />;
}
