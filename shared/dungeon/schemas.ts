import * as z from "zod";
import { fields, oneOf } from "../game/parse.ts";
import { first, seat } from "../game/schemas.ts";
import type { GameView } from "../game/view.ts";
import { DIRECTIONS } from "./grid.ts";
import type { DungeonState } from "./rules/state.ts";
import { PACES, ROLES, VARIANT_NAMES } from "./variants.ts";

const pointError = "Give [x, y], two whole numbers counted from 0 at the top left.";
const point = z.tuple([z.int(pointError), z.int(pointError)], pointError).readonly();

const variant = oneOf(VARIANT_NAMES);
const pace = oneOf(PACES).meta({
  description: "In turns, or with everyone moving when they like. Only classic can be live.",
});

/** A map that exists is a valid map: its rows are a rectangle of tiles, and it can be won. */
const dungeonMap = z.object({ name: z.string(), win: z.int(), rows: z.array(z.string()) });
export type DungeonMap = z.infer<typeof dungeonMap>;

export const dungeonRequest = fields({
  variant,
  pace,
  map: z.string('Give the id of a bundled map, "random" or "daily".'),
  mapText: z.string("Give the text of a map file."),
  fileName: z.string("Give the map file's name.").meta({
    description: "Names the map when mapText has no name line.",
  }),
  start: point.meta({
    description:
      "Where everyone starts; in the arena, the first seat; in the chase, the hero. Left out, by chance.",
  }),
  first,
}).partial();
export type DungeonRequest = z.infer<typeof dungeonRequest>;

export const dungeonOptions = z.object({
  variant,
  pace,
  mapId: z.string().nullable(),
  map: dungeonMap,
  start: point.nullable(),
  first,
  day: z.int().nullish(),
});
export type DungeonOptions = z.infer<typeof dungeonOptions>;

export const dungeonShown = z
  .object({
    variant,
    pace,
    map: z
      .string()
      .nullable()
      .meta({ description: "A bundled map's id, random or daily; null for an uploaded map." }),
    name: z.string(),
    first,
    day: z.int().optional().meta({
      description: "For the daily map from its own start: its day, in whole days since 1970 (UTC).",
    }),
  })
  .meta({ id: "DungeonOptions" });
export type DungeonShown = z.infer<typeof dungeonShown>;

const direction = oneOf(DIRECTIONS);

export const dungeonActions = [
  fields({ type: z.literal("move"), direction }),
  fields({ type: z.literal("pickup") }),
  fields({ type: z.literal("attack"), direction }),
  fields({ type: z.literal("gift"), direction }),
  fields({ type: z.literal("endturn") }),
  fields({ type: z.literal("look") }),
  fields({ type: z.literal("wait") }),
  fields({ type: z.literal("exit") }),
] as const;
export type DungeonAction = z.infer<(typeof dungeonActions)[number]>;

const items = z.string().meta({ description: "S for a sword, A for armour, L for a lantern." });

const figure = z.object({
  seat,
  position: point,
  health: z.int().optional(),
  items: items.optional(),
});
export type Figure = z.infer<typeof figure>;

const sight = z.object({
  position: point.meta({
    description: "From this seat's start, as all positions in a seat's view are.",
  }),
  look: z.array(z.string()).meta({ description: "The rows of a LOOKREPLY; none for a spectator." }),
  others: z.array(figure).meta({ description: "Players in sight." }),
});
export type Sight = z.infer<typeof sight>;

const fighter = z.object({
  health: z.int(),
  items,
  points: z.int().meta({ description: "Action points left; 0 outside its turn." }),
  turns: z.int().meta({ description: "The turns that it has finished." }),
  misses: z.int().meta({ description: "Its attacks that have missed." }),
});
export type Fighter = z.infer<typeof fighter>;

const amount = z.int();
const deed = z.union([
  z.object({ type: z.literal("hit"), seat, target: seat, amount }),
  z.object({ type: z.literal("missed"), seat, target: seat }),
  z.object({ type: z.literal("gave"), seat, target: seat }),
  z.object({ type: z.literal("took"), seat, tile: z.string(), amount }),
  z.object({ type: z.enum(["fell", "left"]), seat, amount }),
]);
export type Deed = z.infer<typeof deed>;

const role = z.enum(ROLES);

const attempt = z.object({ action: z.union(dungeonActions), succeeded: z.boolean() });
export type Attempt = z.infer<typeof attempt>;

const glance = z.object({
  turn: z.int().meta({ description: "The turns that this seat had taken, the look included." }),
  from: point,
  other: point.nullable().meta({ description: "Where the other player stood, if in sight." }),
});
export type Glance = z.infer<typeof glance>;

const chaseView = z.object({
  hero: seat,
  villain: seat.nullable().meta({ description: "null while the hero is alone." }),
  role: role.nullable().meta({ description: "This seat's; null for a spectator." }),
  turns: z.record(role, z.int()).meta({ description: "The turns that each has taken." }),
  latest: attempt
    .nullable()
    .meta({ description: "The action of this seat's latest turn, and how it went." }),
  looks: z.array(glance).meta({ description: "Its latest looks, oldest first." }),
  sighting: glance
    .nullable()
    .meta({ description: "Its latest look that showed the other player." }),
});
export type ChaseView = z.infer<typeof chaseView>;

export const dungeonEvent = z.union([
  z.object({ type: z.literal("moved"), seat }),
  z.object({ type: z.literal("scored"), seat, gold: z.int() }),
  sight.extend({ type: z.literal("saw") }),
  z.object({ type: z.literal("fared"), arena: fighter }),
  z.object({ type: z.literal("did"), deed }),
  z.object({ type: z.literal("stood"), others: z.array(figure) }),
  z.object({ type: z.literal("laid"), position: point, tile: z.string() }),
  z.object({ type: z.literal("turned"), role }),
  attempt.extend({ type: z.literal("tried") }),
  z.object({ type: z.literal("alone") }),
]);
export type DungeonEvent = z.infer<typeof dungeonEvent>;

const memory = z.object({ left: z.int(), top: z.int(), rows: z.array(z.string()) }).meta({
  description: "Every tile seen so far: rows[y - top][x - left]. A space is a tile not yet seen.",
});
export type Memory = z.infer<typeof memory>;

const score = z.object({ gold: z.int(), moves: z.int() });
export type Score = z.infer<typeof score>;

export const dungeonView = sight
  .extend({
    gold: z.int(),
    goal: z.int(),
    memory,
    scores: z.array(score),
    arena: fighter
      .nullable()
      .meta({ description: "How this seat stands; null outside the arena." }),
    deeds: z
      .array(deed.and(z.object({ id: z.int() })))
      .meta({ description: "The latest that it saw in the arena, oldest first." }),
    chase: chaseView.optional().meta({
      description:
        "Only in the chase, where look and others are as of the latest look, and the other seat's score stays 0.",
    }),
  })
  .meta({ id: "DungeonView" });
export type DungeonView = z.infer<typeof dungeonView>;

const nearest = z.object({
  steps: z.int().meta({ description: "The shortest walk between hero and villain." }),
  turn: z.int().meta({ description: "The turns that the hero had taken when it was first so." }),
});
export type Nearest = z.infer<typeof nearest>;

export const dungeonReveal = z
  .object({
    rows: z.array(z.string()),
    routes: z.array(z.object({ start: point, moves: z.string() }).nullable()).meta({
      description:
        "For each seat that played: its start on the map, and its moves as N, E, S and W.",
    }),
    chase: z
      .object({
        gold: z.array(z.int()).meta({ description: "By seat." }),
        nearest: nearest.nullable().meta({ description: "null if the hero began alone." }),
      })
      .optional(),
  })
  .meta({ id: "DungeonReveal" });
export type DungeonReveal = z.infer<typeof dungeonReveal>;

export interface DungeonShapes {
  options: DungeonOptions;
  shown: DungeonShown;
  state: DungeonState;
  action: DungeonAction;
  event: DungeonEvent;
  view: DungeonView;
  reveal: DungeonReveal;
}

export type DungeonGame = GameView<DungeonShapes>;
