import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { oneLine } from "../text.ts";
import { fields } from "./parse.ts";

export const seat = z.int().min(0).meta({ description: "A seat, counted from 0." });

const firstError = 'Give the seat that opens, counted from 0, or "random".';
export const first = z.union(
  [z.int(firstError).min(0, firstError), z.literal("random")],
  firstError,
);
export type First = z.infer<typeof first>;

export const seatKind = z.enum(["human", "bot"]);
export type SeatKind = z.infer<typeof seatKind>;

const nameError = `Give a name as text of at most ${LIMITS.nameLength} characters.`;
export const playerName = z.string(nameError).overwrite(oneLine).max(LIMITS.nameLength, nameError);

const botId = z.string('Name a bot, such as "random".');

export const seatRequest = z.discriminatedUnion(
  "kind",
  [z.object({ kind: z.literal("human") }), z.object({ kind: z.literal("bot"), bot: botId })],
  'A seat is {"kind": "human"} or {"kind": "bot", "bot": "random"}.',
);
export type SeatRequest = z.infer<typeof seatRequest>;

export const seatView = z
  .object({
    kind: seatKind,
    name: z.string(),
    bot: botId.optional(),
    taken: z.boolean(),
    playing: z.boolean().meta({ description: "It began this round, and has not resigned." }),
  })
  .meta({ id: "Seat" });
export type SeatView = z.infer<typeof seatView>;

export const outcome = z
  .object({
    winners: z.array(seat),
    reason: z.string().meta({
      description: "took_last, escaped, resigned, forfeited, abandoned, restarted or too_long.",
    }),
  })
  .meta({ id: "Outcome" });
export type Outcome = z.infer<typeof outcome>;

/** Where a game stands. Every view and every update has these fields. */
export const standing = z.object({
  version: z.int().meta({ description: "Grows by one with every accepted change." }),
  round: z.int().meta({ description: "Counts from 1; it is 0 while the game waits." }),
  status: z.enum(["waiting", "playing", "over"]),
  toMove: z.array(seat),
  outcome: outcome.nullable(),
});
export type Standing = z.infer<typeof standing>;

/** The part of a game's view that is the same for all rules. */
export const gameFrame = standing.extend({
  id: z.string(),
  rules: z.string(),
  seats: z.array(seatView),
  host: seat.meta({ description: "The seat that may start the game early." }),
  you: seat.nullable().meta({ description: "null for a spectator." }),
});
export type GameFrame = z.infer<typeof gameFrame>;

/** The actions that every game takes, whatever its rules. */
export const gameActions = [
  z.object({ type: z.literal("start") }),
  z.object({ type: z.literal("resign") }),
  fields({
    type: z.literal("restart"),
    options: z.record(z.string(), z.unknown(), "Give the options as a JSON object.").optional(),
    proposal: z
      .int("Give a proposal's id.")
      .optional()
      .meta({ description: "Refuse unless this is the open proposal." }),
    bot: botId.optional().meta({ description: "The bot for every bot's seat from now on." }),
  }),
  z.object({ type: z.literal("decline") }),
] as const;
export type GameAction = z.infer<(typeof gameActions)[number]>;
export type Restart = Extract<GameAction, { type: "restart" }>;

/** The game's own events that carry nothing of the rules. */
export const seatEvent = z.union([
  z.object({ type: z.literal("joined"), seat, name: z.string() }),
  z.object({ type: z.enum(["resigned", "passed", "agreed", "declined"]), seat }),
]);
export type SeatEvent = z.infer<typeof seatEvent>;
