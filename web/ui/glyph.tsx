import type { VNode } from "preact";

/** A button's face: strokes on a square of 20. */
export function Glyph({ path }: { path: string }): VNode {
  return (
    <svg class="glyph" viewBox="0 0 20 20" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
