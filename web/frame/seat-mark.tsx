import type { VNode } from "preact";

export function SeatMark({ seat }: { seat: number }): VNode {
  return (
    <span class="seat-mark" style={{ background: `var(--seat-${seat})` }} aria-hidden="true">
      {seat + 1}
    </span>
  );
}
