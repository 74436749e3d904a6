import * as z from "zod";
import { fields, oneOf } from "../game/parse.ts";
import { first, seat } from "../game/schemas.ts";
import { DIRECTIONS } from "./grid.ts";

const pointError = "Give [x, y], two whole numbers counted from 0 at the top left.";
const point = z.tuple([z.int(pointError), z.int(pointError)], pointError).readonly();

const variant = oneOf(["classic"]);

/** A map that exists is a valid map: its rows are a rectangle of tiles, and it can be won. */
const dungeonMap = z.object({ name: z.string(), win: z.int(), rows: z.array(z.string()) });
export type DungeonMap = z.infer<typeof dungeonMap>;

export const dungeonRequest = fields({
  variant,
  map: z.string("Give the id of a bundled map."),
  mapText: z.string("Give the text of a map file."),
  fileName: z.string("Give the map file's name.").meta({
    description: "Names the map when mapText has no name line.",
  }),
  start: point.meta({ description: "Where everyone starts. Left out, it is drawn by chance." }),
  first,
}).partial();
export type DungeonRequest = z.infer<typeof dungeonRequest>;

export const dungeonOptions = z.object({
  variant,
  mapId: z.string().nullable(),
  map: dungeonMap,
  start: point.nullable(),
  first,
});
export type DungeonOptions = z.infer<typeof dungeonOptions>;

export const dungeonShown = z
  .object({
    variant,
    map: z
      .string()
      .nullable()
      .meta({ description: "A bundled map's id; null for an uploaded map." }),
    name: z.string(),
    first,
  })
  .meta({ id: "DungeonOptions" });
export type DungeonShown = z.infer<typeof dungeonShown>;

export const dungeonActions = [
  z.object({ type: z.literal("move"), direction: oneOf(DIRECTIONS) }),
  z.object({ type: z.literal("pickup") }),
] as const;
export type DungeonAction = z.infer<(typeof dungeonActions)[number]>;

const sight = z.object({
  position: point.meta({ description: "Relative to this seat's start, as all positions are." }),
  look: z.array(z.string()).meta({ description: "The rows of a LOOKREPLY; none for a spectator." }),
  others: z.array(z.object({ seat, position: point })).meta({ description: "Players in sight." }),
});
export type Sight = z.infer<typeof sight>;

export const dungeonEvent = z.union([
  z.object({ type: z.enum(["moved", "picked"]), seat }),
  sight.extend({ type: z.literal("saw") }),
]);
export type DungeonEvent = z.infer<typeof dungeonEvent>;

const memory = z.object({ left: z.int(), top: z.int(), rows: z.array(z.string()) }).meta({
  description: "Every tile seen so far: rows[y - top][x - left]. A space is a tile not yet seen.",
});
export type Memory = z.infer<typeof memory>;

const score = z.object({ gold: z.int(), moves: z.int() });
export type Score = z.infer<typeof score>;

export const dungeonView = sight
  .extend({ gold: z.int(), goal: z.int(), memory, scores: z.array(score) })
  .meta({ id: "DungeonView" });
export type DungeonView = z.infer<typeof dungeonView>;

export const dungeonReveal = z
  .object({
    rows: z.array(z.string()),
    routes: z.array(z.object({ start: point, moves: z.string() }).nullable()).meta({
      description:
        "For each seat that played: its start on the map, and its moves as N, E, S and W.",
    }),
  })
  .meta({ id: "DungeonReveal" });
export type DungeonReveal = z.infer<typeof dungeonReveal>;
