export const MAP_STYLES = ["rooms", "maze", "caves"] as const;
export type MapStyle = (typeof MAP_STYLES)[number];

export const LEAST_SIDE = 5;
export const USUAL_SIZE = { width: 40, height: 20 } as const;

export interface MapRecipe {
  style: MapStyle;
  width: number;
  height: number;
  gold?: number;
  win?: number;
}

/** Ids that stand in for a bundled map's. */
export const RANDOM_MAP = "random";
export const DAILY_MAP = "daily";
