import "./piece.css";
import type { VNode } from "preact";

export type PieceKind = "pebble" | "stick";

/** Each is an outline, and the shadow along its lower edge. */
const PEBBLE_SHAPES = [
  [
    "M5 26C4 15 14 8 26 8s19 8 18 18-9 15-20 15S6 36 5 26Z",
    "M5 26c6 12 31 13 39 0-1 10-9 15-20 15S6 36 5 26Z",
  ],
  [
    "M3 29c0-8 12-18 21-19s21 6 21 16-8 14-20 14S3 37 3 29Z",
    "M3 29c9 8 35 9 42-3 0 10-8 14-20 14S3 37 3 29Z",
  ],
  [
    "M7 21c3-9 12-14 21-12s15 10 14 18-10 15-20 14S4 31 7 21Z",
    "M6 27c5 11 27 13 36 0-1 8-10 15-20 14S6 34 6 27Z",
  ],
];
const VEINS = ["M21 11q7 12 3 28", "", "M9 20q14 7 31 2M9 23q14 6 20 5", "", ""];
const SPECKS = "M15 27h0m7-5h0m5 8h0m5-12h0m4 7h0m-16 7h0m10-7h0";

const TWIGS = ["m13 38 8-14", "m11 62-8-13", "m13 76 7-11", "m11 34-7-10"];

/** Each slot has its own look, the same at every drawing, and no two neighbours match. */
export function Piece({ kind, slot }: { kind: PieceKind; slot: number }): VNode {
  const scatter = ((slot * 7) % 11) - 5;
  const shade = (slot * 2 + (slot >> 2)) % 5;
  const [outline, shadow] = PEBBLE_SHAPES[slot % PEBBLE_SHAPES.length] ?? [];
  const isStick = kind === "stick";
  return (
    <svg
      class={`piece ${kind}`}
      viewBox={isStick ? "0 0 24 110" : "0 0 48 48"}
      style={{ color: `var(--${kind}-${shade})`, rotate: `${scatter * (isStick ? 0.9 : 6)}deg` }}
      aria-hidden="true"
    >
      {isStick ? (
        <>
          <path class="twig" d={TWIGS[slot % TWIGS.length]} />
          <path class="body" d="m7 8 11-3c2 30-3 60 1 100q-6 4-13 0C4 70 9 40 7 8Z" />
          <path class="shade" d="m14 6 4-1c2 30-3 60 1 100l-4 2c-4-40 1-70-1-101Z" />
          <path class="grain" d="M11 17v14m1 14q-4 5 0 10 3-5 0-10m-2 20v12m1 9v13" />
          <path class="cut" d="M7 8c0-5 10-7 11-3s-9 7-11 3Z" />
        </>
      ) : (
        <>
          <path class="body" d={outline} />
          <path class="shade" d={shadow} />
          <path class="shine" d="M12 22c1-7 14-12 21-7s-22 16-21 7Z" />
          {VEINS[shade] ? (
            <path class="vein" d={VEINS[shade]} />
          ) : (
            <path class="specks" d={SPECKS} />
          )}
        </>
      )}
    </svg>
  );
}
