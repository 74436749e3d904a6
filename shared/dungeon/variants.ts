import { ARMOUR, BOT, LANTERN, PERSON, SWORD } from "./grid.ts";
import type { Command, Verb } from "./protocol/commands.ts";
import type { DungeonAction, DungeonView } from "./schemas.ts";

export const VARIANT_NAMES = ["classic", "arena", "chase"] as const;
export type Variant = (typeof VARIANT_NAMES)[number];
export const USUAL_VARIANT: Variant = "classic";

/** In the chase, whoever opens is the hero. */
export const ROLES = ["hero", "villain"] as const;
export type Role = (typeof ROLES)[number];

export const PACES = ["turns", "live"] as const;

/** How a variant is spoken in the text protocol. */
export interface Dialect {
  verbs: readonly Verb[];
  /** The verbs that stand for an action of another name. */
  aliases: Partial<Record<Verb, Command["type"]>>;
  /** Commands of the original game that Parlour will not obey. */
  forbidden: readonly string[];
  /** HELLO gives a name. Otherwise it asks for the goal. */
  hasNames: boolean;
  /** The referee tells a player unasked of its turn, and of what befalls it. FAIL then says why. */
  hasNotices: boolean;
  /** How another player shows in a look, when it is a bot. */
  botTile: string;
  /** Begins the reply to a line that is no command. */
  failure: string;
  /** A line that comes before all others, and one that follows each look. */
  greeting?: string;
  afterLook?: string;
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
  /** A hero opens, and a villain may hunt them. There is room for nobody else. */
  hasVillain: boolean;
  /** A player sees only by looking, and hears nothing of the others. Any try takes a turn. */
  isBlind: boolean;
  /** Everyone may move at once. */
  canBeLive: boolean;
  dialect: Dialect;
  defaultMap: string;
  /** How the house bots play it. */
  tactics: "race" | "fight" | "chase";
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
    hasVillain: false,
    isBlind: false,
    canBeLive: true,
    dialect: {
      verbs: ["hello", "look", "move", "pickup", "quit"],
      aliases: {},
      forbidden: [],
      hasNames: false,
      hasNotices: false,
      botTile: BOT,
      failure: "FAIL",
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
    hasVillain: false,
    isBlind: false,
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
      aliases: {},
      forbidden: ["setplayerpos"],
      hasNames: true,
      hasNotices: true,
      botTile: PERSON,
      failure: "FAIL",
    },
    defaultMap: "pit",
    tactics: "fight",
    lab: { bots: ["clever", "hunter"], against: ["clever", "hunter"] },
  },
  chase: {
    title: "Chase",
    costs: { move: 1, pickup: 1, look: 1, wait: 1, exit: 1 },
    hasPoints: false,
    hasFights: false,
    hasItems: false,
    sharesGold: true,
    sharesTiles: false,
    hasVillain: true,
    isBlind: true,
    canBeLive: false,
    dialect: {
      verbs: ["hello", "gold", "look", "move", "pickup", "quit", "exit"],
      aliases: { hello: "wait", quit: "exit" },
      forbidden: [],
      hasNames: false,
      hasNotices: false,
      botTile: BOT,
      failure: "Fail.",
    },
    defaultMap: "ballroom",
    tactics: "chase",
    lab: { bots: ["clever", "explorer"], against: [] },
  },
};

/** The variant of a round's state, or of its options, which a program in JavaScript may leave it out of. */
export function variantOf({ variant = USUAL_VARIANT }: { variant?: Variant }): VariantRules {
  return VARIANTS[variant];
}

/** The variant of a player's own view, which is all that a bot is given. */
export function variantIn({ arena, chase }: DungeonView): VariantRules {
  return arena ? VARIANTS.arena : chase ? VARIANTS.chase : VARIANTS.classic;
}

/** The arena's numbers. */
export const ARENA = {
  health: 3,
  points: 6,
  /** An attack misses one time in this many. */
  missesOneIn: 4,
} as const;

/** The chase's numbers. */
export const CHASE = {
  /** When the hero and a villain have each had this many turns, the round is a draw. */
  turns: 5000,
  /** The latest looks that a view lists. */
  looksKept: 32,
} as const;

/** How far a player with no lantern sees. */
export const REACH = 2;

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
