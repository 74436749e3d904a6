import { ARMOUR, BOT, LANTERN, PERSON, SWORD } from "./grid.ts";
import type { Command } from "./protocol/commands.ts";
import type { DungeonAction, DungeonView } from "./schemas.ts";

export const VARIANT_NAMES = ["classic", "arena"] as const;
export type Variant = (typeof VARIANT_NAMES)[number];
export const USUAL_VARIANT: Variant = "classic";

export const PACES = ["turns", "live"] as const;

/** How a variant is spoken in the text protocol. */
export interface Dialect {
  verbs: readonly Command["type"][];
  /** Commands of the original game that Parlour will not obey. */
  forbidden: readonly string[];
  /** HELLO gives a name. Otherwise it asks for the goal. */
  hasNames: boolean;
  /** The referee tells a player unasked of its turn, and of what befalls it. FAIL then says why. */
  hasNotices: boolean;
  /** How another player shows in a look, when it is a bot. */
  botTile: string;
}

/** All that tells one variant from another. */
export interface VariantRules {
  title: string;
  /** The actions that it has, each with its cost in points. */
  costs: Partial<Record<DungeonAction["type"], number>>;
  /** Otherwise any action is a whole turn. */
  hasPoints: boolean;
  /** Players have health, and can fall. */
  hasFights: boolean;
  /** Otherwise items are read as floor. */
  hasItems: boolean;
  /** What one player takes is gone for all. Otherwise each coin is there for each of them. */
  sharesGold: boolean;
  /** Players start together, and walk through each other. */
  sharesTiles: boolean;
  /** Everyone may move at once. */
  canBeLive: boolean;
  dialect: Dialect;
  defaultMap: string;
  /** How the house bots play it. */
  tactics: "race" | "fight";
  /** The bots that the lab measures, and those that they meet, unless others are named. */
  lab: { bots: string[]; against: string[] };
}

/** Other code reads the property that it needs here, and never asks which variant it has. */
export const VARIANTS: Record<Variant, VariantRules> = {
  classic: {
    title: "Dungeon",
    costs: { move: 1, pickup: 1 },
    hasPoints: false,
    hasFights: false,
    hasItems: false,
    sharesGold: false,
    sharesTiles: true,
    canBeLive: true,
    dialect: {
      verbs: ["hello", "look", "move", "pickup", "quit"],
      forbidden: [],
      hasNames: false,
      hasNotices: false,
      botTile: BOT,
    },
    defaultMap: "cellar",
    tactics: "race",
    lab: { bots: ["clever", "explorer"], against: [] },
  },
  arena: {
    title: "Arena",
    costs: { move: 1, attack: 1, gift: 1, pickup: 0, endturn: 0 },
    hasPoints: true,
    hasFights: true,
    hasItems: true,
    sharesGold: true,
    sharesTiles: false,
    canBeLive: false,
    dialect: {
      verbs: [
        "hello",
        "look",
        "apget",
        "move",
        "attack",
        "gift",
        "pickup",
        "endturn",
        "shout",
        "quit",
      ],
      forbidden: ["setplayerpos"],
      hasNames: true,
      hasNotices: true,
      botTile: PERSON,
    },
    defaultMap: "pit",
    tactics: "fight",
    lab: { bots: ["clever", "hunter"], against: ["clever", "hunter"] },
  },
};

/** The variant of a round's state, or of its options, which a program in JavaScript may leave it out of. */
export function variantOf({ variant = USUAL_VARIANT }: { variant?: Variant }): VariantRules {
  return VARIANTS[variant];
}

/** The variant of a player's own view, which is all that a bot is given. */
export function variantIn({ arena }: DungeonView): VariantRules {
  return arena ? VARIANTS.arena : VARIANTS.classic;
}

/** The arena's numbers. */
export const ARENA = {
  health: 3,
  points: 6,
  /** An attack misses one time in this many. */
  missesOneIn: 4,
} as const;

const REACH = 2;

/** How far a player with these items sees. Walls hide nothing. */
export function reachWith(items: string): number {
  return REACH + Number(items.includes(LANTERN));
}

export function pointsWith(items: string): number {
  return ARENA.points - items.length;
}

export function damageBetween(attackerItems: string, targetItems: string): number {
  return 1 + Number(attackerItems.includes(SWORD)) - Number(targetItems.includes(ARMOUR));
}
