import { ARMOUR, LANTERN, POTION, SWORD } from "../../shared/dungeon/grid.ts";

/** Paths in a unit square, back to front, each with its colour's name. For canvas and SVG alike. */
export type Shape = [path: string, fill: string][];

export const HEART: Shape = [
  ["M.5 .86C.02 .52 .06 .17 .3 .17Q.44 .17 .5 .32Q.56 .17 .7 .17C.94 .17 .98 .52 .5 .86z", "blood"],
];

export const ITEM_SHAPES: Partial<Record<string, Shape>> = {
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
