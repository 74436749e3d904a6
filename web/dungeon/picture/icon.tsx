import type { VNode } from "preact";
import type { Shape } from "./shapes.ts";

export function Icon({ shape }: { shape: Shape | undefined }): VNode {
  return (
    <svg class="icon" viewBox="0 0 1 1" aria-hidden="true">
      {shape?.map(([d, fill]) => (
        <path key={d} d={d} fill={`var(--${fill})`} />
      ))}
    </svg>
  );
}
