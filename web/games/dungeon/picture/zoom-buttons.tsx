import type { VNode } from "preact";
import { leaveFocus } from "../../../browser/focus.ts";
import { useKeys } from "../../../browser/keys.ts";
import { Button } from "../../../ui/controls.tsx";
import type { Camera } from "./camera.ts";

interface ZoomButtonsProps {
  camera: Camera;
  /** Not on a page whose keys are for something else. */
  hasKeys?: boolean;
}

export function ZoomButtons({ camera, hasKeys = true }: ZoomButtonsProps): VNode {
  const controls = [
    { does: "Zoom in", keys: ["+", "="], path: "M4 10h12M10 4v12", run: () => camera.zoom(1) },
    { does: "Zoom out", keys: ["-"], path: "M4 10h12", run: () => camera.zoom(-1) },
    {
      does: "Overview",
      keys: ["O"],
      path: "M3 7V3h4m6 0h4v4m0 6v4h-4m-6 0H3v-4",
      run: () => camera.toggleOverview(),
      isPressed: camera.isOverview,
    },
  ];
  useKeys(hasKeys ? controls : []);
  return (
    <div class="zoom">
      {controls.map(({ does, path, run, isPressed }) => (
        <Button
          key={does}
          aria-label={does}
          title={does}
          aria-pressed={isPressed}
          onMouseDown={leaveFocus}
          onClick={run}
          glyph={path}
        />
      ))}
    </div>
  );
}
