import "./piece.css";
import type { VNode } from "preact";

const PEBBLE_OUTLINES = [
  "M5 26C4 15 14 8 26 8s19 8 18 18-9 15-20 15S6 36 5 26Z",
  "M4 27c0-9 9-17 19-18s21 5 21 15-7 16-19 16S4 36 4 27Z",
  "M7 21c3-9 12-14 21-12s15 10 14 18-10 15-20 14S4 31 7 21Z",
];

const TWIGS = ["m13 38 7-13", "m11 62-7-12", "m13 76 6-10"];

/** Each slot has its own look, the same at every drawing, and no two neighbours match. */
export function Piece({ kind, slot }: { kind: "pebble" | "stick"; slot: number }): VNode {
  const scatter = ((slot * 7) % 11) - 5;
  const colour = `var(--${kind}-${(slot * 2 + (slot >> 2)) % 5})`;
  if (kind === "stick") {
    return (
      <svg
        class="piece stick"
        viewBox="0 0 24 110"
        style={{ color: colour, rotate: `${scatter * 0.7}deg` }}
        aria-hidden="true"
      >
        <path class="twig" d={TWIGS[slot % TWIGS.length]} />
        <path class="body" d="M8 5q4-3 8 0c1 30-1 60 1 100q-5 3-10 0C9 70 7 35 8 5Z" />
        <path class="grain" d="M11 14v18m2 14v14m-2 12v22" />
      </svg>
    );
  }
  return (
    <svg
      class="piece pebble"
      viewBox="0 0 48 48"
      style={{ color: colour, rotate: `${scatter * 5}deg` }}
      aria-hidden="true"
    >
      <path class="body" d={PEBBLE_OUTLINES[slot % PEBBLE_OUTLINES.length]} />
      <path class="shade" d="M9 30c7 7 22 7 30-1-3 6-8 9-15 9s-12-3-15-8Z" />
      <path class="shine" d="M13 21q3-6 11-7" />
    </svg>
  );
}
