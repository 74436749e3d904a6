// What `parlour check` finds out about a student's own game.

/**
 * `wording` is a right result in other words, and costs nothing.
 * `untested` is a rule that the check could not reach, and says nothing either way.
 */
export const VERDICTS = ["pass", "wording", "fail", "untested"] as const;
export type Verdict = (typeof VERDICTS)[number];

export const CHECKED_VARIANTS = ["classic", "chase"] as const;
export type CheckedVariant = (typeof CHECKED_VARIANTS)[number];

/** The course marks the reading of maps apart from the command line. */
export type Topic = "maps" | "commands";

/** In the order of a report. One with `only` is in no other variant's report. */
export const RULES = [
  { id: "map-tiles", topic: "maps", title: "Reads a map's tiles" },
  { id: "map-goal", topic: "maps", title: "Reads the gold that a map asks for" },
  { id: "map-sizes", topic: "maps", title: "Reads maps of other sizes" },
  { id: "look-shape", topic: "commands", title: "LOOK gives five rows of five" },
  { id: "look-contents", topic: "commands", title: "LOOK shows what is around the player" },
  { id: "move-north", topic: "commands", title: "MOVE N goes north" },
  { id: "move-east", topic: "commands", title: "MOVE E goes east" },
  { id: "move-south", topic: "commands", title: "MOVE S goes south" },
  { id: "move-west", topic: "commands", title: "MOVE W goes west" },
  { id: "walls", topic: "commands", title: "A wall stops a step" },
  { id: "edge", topic: "commands", title: "LOOK shows wall beyond the map's edge" },
  { id: "open-edge", topic: "commands", title: "The edge of an unwalled map stops a step" },
  { id: "pickup", topic: "commands", title: "PICKUP takes gold, and only gold" },
  { id: "gold-once", topic: "commands", title: "Gold is taken once" },
  { id: "gold-owned", topic: "commands", title: "GOLD tells the gold owned", only: "chase" },
  { id: "goal", topic: "commands", title: "HELLO tells the goal" },
  { id: "win", topic: "commands", title: "Enough gold and an exit win" },
  { id: "lose", topic: "commands", title: "Nothing less wins" },
  { id: "letter-case", topic: "commands", title: "Commands may be in either case" },
  { id: "bad-command", topic: "commands", title: "The game goes on after a bad command" },
] as const satisfies readonly { id: string; topic: Topic; title: string; only?: CheckedVariant }[];

export type RuleId = (typeof RULES)[number]["id"];

export function rulesOf(variant: CheckedVariant): Pick<RuleReport, "id" | "title" | "topic">[] {
  return RULES.filter((rule) => !("only" in rule) || rule.only === variant).map(
    ({ id, title, topic }) => ({ id, title, topic }),
  );
}

/** A line that the check sent, and all that the game printed before the next. */
export interface Exchange {
  /** `null` for what the game printed as it started. */
  sent: string | null;
  /** Each is one printable line, without its colour. */
  printed: string[];
}

export interface RuleReport {
  id: RuleId;
  title: string;
  topic: Topic;
  verdict: Verdict;
  /** A sentence or two, for every verdict but `pass`. */
  why?: string;
  /** The reply that the rules give, wherever there are `exchanges`. A look has several lines. */
  expected?: string;
  /** The lines that led up to a `fail`, a `wording` or a doubt, with the one in question last. */
  exchanges?: Exchange[];
  /** The text of the map that was being played. */
  map?: string;
}

/** Why a game could not be played. */
export interface Trouble {
  /** Only `timed_out` can be the fault of a busy computer. */
  cause: "cannot_run" | "crashed" | "stuck" | "timed_out" | "flooded";
  /** What happened, and what to try. */
  message: string;
  /** For `stuck`: what the game was asking. */
  question?: string;
  exchanges: Exchange[];
  /** The end of what it wrote to stderr. */
  stderr: string[];
}

export interface Report {
  /** No rule failed, and at least one was tested. */
  ok: boolean;
  variant: CheckedVariant;
  /** The same seed gives the same maps. */
  seed: string;
  rules: RuleReport[];
  /** What stopped the check. The rules that it had not yet reached are `untested`. */
  trouble?: Trouble;
  /** What else the game did that its author should know of, and that is no rule's fault. */
  notes: string[];
  /** Some wait ran out, so on a busy computer the check is worth running again alone. */
  timedOut: boolean;
  /** How many times the game was started. */
  starts: number;
}
