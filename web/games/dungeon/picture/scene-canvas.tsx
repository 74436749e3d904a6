import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Camera } from "./camera.ts";
import { type BeginStroke, listenForGestures } from "./gestures.ts";
import { Painter } from "./painter.ts";
import type { Scene } from "./scene.ts";
import "./picture.css";

interface SceneCanvasProps {
  scene: Scene;
  label: string;
  /** Without one, the whole scene is shown, and cannot be moved. */
  camera?: Camera;
  beginStroke?: BeginStroke;
}

export function SceneCanvas({ scene, label, camera, beginStroke }: SceneCanvasProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [painter, setPainter] = useState<Painter>();
  const latest = useRef(beginStroke);
  latest.current = beginStroke;

  useLayoutEffect(() => {
    if (!canvas.current) return undefined;
    const made = new Painter(canvas.current, camera ?? new Camera(true));
    const listening = new AbortController();
    if (camera) {
      listenForGestures(
        canvas.current,
        camera,
        (...press) => latest.current?.(...press),
        listening.signal,
      );
    }
    setPainter(made);
    return () => {
      made.close();
      listening.abort();
    };
  }, [camera]);
  useLayoutEffect(() => painter?.show(scene), [painter, scene]);

  // A finger scrolls the page unless the picture has a use for it.
  const takesTouch = beginStroke || camera?.isOverview === false;
  return (
    <canvas
      ref={canvas}
      class={takesTouch ? "scene takes-touch" : "scene"}
      role="img"
      aria-label={label}
    />
  );
}

interface PlayfieldProps {
  label: string;
  /** Read after the label, when the focus arrives. */
  hint: string;
  children: ComponentChildren;
}

/** A picture that is worked by keys. Its role makes a screen reader pass them through. */
export function Playfield({ label, hint, children }: PlayfieldProps): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes keys, so it takes the focus
    <div role="application" tabIndex={0} aria-label={label} aria-description={hint} data-home>
      {children}
    </div>
  );
}
