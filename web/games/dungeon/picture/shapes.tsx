import type { VNode } from "preact";
import { ARMOUR, EXIT, GOLD, LANTERN, POTION, SWORD } from "#shared/dungeon/grid.ts";

/** Paths in a unit square, back to front, each with its colour's name. For canvas and SVG alike. */
export type Shape = [path: string, fill: string][];

export const HEART: Shape = [
  ["M.5 .86C.02 .52 .06 .17 .3 .17Q.44 .17 .5 .32Q.56 .17 .7 .17C.94 .17 .98 .52 .5 .86z", "blood"],
];

/** What stands on the floor of each tile that holds something. */
export const TILE_SHAPES: Partial<Record<string, Shape>> = {
  [GOLD]: [
    ["M.5 .27a.26 .26 0 1 0 .001 0z", "gold-edge"],
    ["M.5 .21a.26 .26 0 1 0 .001 0z", "gold"],
    ["M.5 .34 .59 .47 .5 .6 .41 .47z", "flame"],
  ],
  [EXIT]: [
    ["M.1 .93V.45a.4 .4 0 0 1 .8 0v.48z", "steel"],
    ["M.22 .93V.46a.28 .28 0 0 1 .56 0v.47z", "dungeon-exit"],
    ["M.22 .93v-.12h.14V.68h.14V.55h.14V.42h.14v.51z", "dungeon-wall"],
  ],
  [SWORD]: [
    ["M.86 .14 .83 .33 .44 .7 .3 .56 .67 .17z", "steel"],
    ["M.24 .46 .54 .76 .46 .84 .36 .74 .23 .87 .13 .77 .26 .64 .16 .54z", "gold"],
  ],
  [ARMOUR]: [
    [
      "M.5 .13Q.64 .23 .81 .22C.83 .58 .72 .77 .5 .89C.28 .77 .17 .58 .19 .22Q.36 .23 .5 .13z",
      "steel",
    ],
    ["M.5 .13Q.64 .23 .81 .22C.83 .58 .72 .77 .5 .89z", "seat-0"],
  ],
  [LANTERN]: [
    ["M.33 .34h.34l.05 .42h-.44z", "flame"],
    ["M.28 .35 .42 .22V.12h.16v.1l.14 .13zM.25 .76h.5v.11h-.5z", "steel"],
  ],
  [POTION]: [
    ["M.41 .24h.18v.16a.26 .26 0 1 1-.18 0z", "blood"],
    ["M.38 .12h.24v.13h-.24z", "steel"],
  ],
};

/** By seat: a wizard's hat, horns, a crown, ears, a top hat, a plume, a jester's cap and a brim. */
const HEADGEAR = [
  "M.23 .31 .37 .24 .56-.05 .63 .24 .77 .31z",
  "M.31 .31Q.1 .26 .15 0 .22 .17 .36 .18 .5 .08 .64 .18 .78 .17 .85 0 .9 .26 .69 .31z",
  "M.31 .29 .26 .04 .4 .15 .5 .01 .6 .15 .74 .04 .69 .29z",
  "M.31 .31C.2 0 .34-.12 .41 0L.46 .19h.08L.59 0C.66-.12 .8 0 .69 .31z",
  "M.24 .31V.24h.11L.33 0h.34L.65 .24h.11v.07z",
  "M.3 .32Q.3 .17 .46 .15C.42-.06 .76-.07 .88 .18Q.68 .02 .57 .16 .7 .2 .7 .32z",
  "M.32 .3Q.26 .16 .1 .28 .14 0 .42 .13L.5-.03 .58 .13Q.86 0 .9 .28 .74 .16 .68 .3z",
  "M.08 .32 .5 .07 .92 .32z",
];

/** Seats differ in their headgear as well as their colour, and a bot has a square head. */
export function figureShape(seat: number, isBot = false, headgear = seat): Shape {
  const own = `seat-${seat}`;
  return [
    ["M.21 .93Q.22 .5 .5 .5T.79 .93z", own],
    isBot ? ["M.32 .26h.36v.29H.32z", "steel"] : ["M.5 .21a.18 .18 0 1 0 .001 0z", "skin"],
    ["M.43 .39v.04M.57 .39v.04", own],
    [HEADGEAR[headgear] ?? "", own],
  ];
}

export function Icon({ shape }: { shape: Shape | undefined }): VNode {
  return (
    <svg class="icon" viewBox="0 0 1 1" aria-hidden="true">
      {shape?.map(([d, fill]) => (
        <path key={d} d={d} fill={`var(--${fill})`} />
      ))}
    </svg>
  );
}
