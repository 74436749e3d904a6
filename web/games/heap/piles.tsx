import "./piles.css";
import type { VNode } from "preact";
import { counted, grouped } from "#shared/text.ts";
import { Piece, type PieceKind } from "./piece.tsx";

/** Paths on a square of 24, back to front, each with its colour's name. */
type Layers = [path: string, fill: string][];

const pebbleAt = (x: number, y: number): string => `M${x} ${y}a4 3.3 0 1 0 0-.1z`;

const PILES: Record<PieceKind, Layers> = {
  pebble: [
    [pebbleAt(8, 8), "pebble-0"],
    [pebbleAt(4, 13) + pebbleAt(12, 13), "pebble-1"],
    [pebbleAt(0, 19) + pebbleAt(8, 19) + pebbleAt(16, 19), "pebble-4"],
  ],
  stick: [
    ["M3 3l4-1 6 20-4 1z", "stick-1"],
    ["M21 3l-4-1-6 20 4 1z", "stick-4"],
    ["M10 1h4v22h-4z", "stick-2"],
    ["M6 11h12v3H6z", "blood"],
  ],
};
const TOPS: Record<PieceKind, Layers> = {
  pebble: [[pebbleAt(8, 6) + pebbleAt(4, 10) + pebbleAt(12, 10), "pebble-0"]],
  stick: [["M6 13 3 4l4-1 3 10zM10 13V1h4v12zM14 13l3-10 4 1-3 9z", "stick-2"]],
};
const SACK: Layers = [["M3 11h18l-1 2q3 10-3 10H7q-6 0-3-10z", "dungeon-floor"]];
const CART: Layers = [
  ["M1 11h22l-3 8H4z", "seat-1"],
  ["M4 20a3 3 0 1 0 0-.1zM14 20a3 3 0 1 0 0-.1z", "steel"],
];

/** Piles from ten, sacks from a thousand, carts from a million, and hills from a billion. */
function Load({ kind, power }: { kind: PieceKind; power: number }): VNode {
  const hill: Layers = [
    ["M0 23 8 7l3 3 4-9 9 22z", `${kind}-0`],
    ["M15 1l9 22h-9l2-10z", `${kind}-3`],
  ];
  const drawings = [PILES[kind], [...TOPS[kind], ...SACK], [...TOPS[kind], ...CART], hill];
  // Of those that look alike, the one that holds more is larger.
  const scale = power < 9 ? 0.7 + 0.15 * (power % 3) : 1;
  return (
    <svg class="load" viewBox="0 0 24 24" style={{ scale: String(scale) }} aria-hidden="true">
      {drawings[Math.floor(power / 3)]?.map(([d, fill]) => (
        <path key={d} d={d} fill={`var(--${fill})`} />
      ))}
    </svg>
  );
}

/** A heap too large to lay out, counted as it is written: a row for each digit. All of it is there. */
export function Piles({ kind, count }: { kind: PieceKind; count: number }): VNode {
  const digits = [...String(count)].map(Number);
  return (
    <div class="piles" role="img" aria-label={`${counted(count, kind)}, in piles by powers of ten`}>
      {digits.map((digit, index) => {
        const power = digits.length - 1 - index;
        return (
          <p key={power}>
            <span>
              {digit} × {grouped(10 ** power)}
            </span>
            {Array.from({ length: digit }, (_, slot) =>
              power ? (
                <Load key={slot} kind={kind} power={power} />
              ) : (
                <Piece key={slot} kind={kind} slot={slot} />
              ),
            )}
          </p>
        );
      })}
    </div>
  );
}
