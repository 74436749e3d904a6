import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { oneLine } from "../text.ts";
import { fields, wholeNumber } from "./parse.ts";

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
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}]*$/u;
export const playerName = z
  .string(nameError)
  .overwrite((name) => oneLine(name).replace(INVISIBLE, ""))
  .max(LIMITS.nameLength, nameError);

export const botId = z.string('Name a bot, such as "random".');

export const seatRequest = z.discriminatedUnion(
  "kind",
  [fields({ kind: z.literal("human") }), fields({ kind: z.literal("bot"), bot: botId })],
  'A seat is {"kind": "human"} or {"kind": "bot", "bot": "random"}.',
);
export type SeatRequest = z.infer<typeof seatRequest>;

const person = z.int().meta({
  description: "Tells the people of one game apart. It outlasts a new name, device or seat.",
});

const grant = z.int().meta({
  description: "Changes with the seat's token, so a device can tell its seat without sending that.",
});

const earlierHolder = z.object({
  name: z.string(),
  until: z.int().meta({ description: "The steps that the round had had when they left." }),
});
export type EarlierHolder = z.infer<typeof earlierHolder>;

export const seatView = z
  .object({
    kind: seatKind,
    name: z.string(),
    bot: botId.optional(),
    person: person.optional(),
    grant: grant.optional(),
    standsInFor: z.object({ person, grant: grant.optional(), name: z.string() }).optional().meta({
      description: "The person whose seat this bot was handed. They may take it back.",
    }),
    earlier: z.array(earlierHolder).optional().meta({
      description: "Those who held the seat before in the latest round, oldest first.",
    }),
    taken: z.boolean(),
    inRound: z.boolean().meta({ description: "Its holder began the latest round." }),
    playing: z.boolean().meta({ description: "It is in that round, and not yet out of it." }),
    watches: z.boolean().meta({ description: "Its holder sits out each new round." }),
    wins: z.int().meta({ description: "The rounds that its holder has won at this link." }),
  })
  .meta({ id: "Seat" });
export type SeatView = z.infer<typeof seatView>;

export const passCause = z.enum(["timed_out", "forfeited"]);
export type PassCause = z.infer<typeof passCause>;

export const outcome = z
  .object({
    winners: z.array(seat),
    reason: z.string().meta({
      description:
        "Such as took_last, escaped, caught, quit_early, stalemate, resigned, forfeited, timed_out, abandoned, restarted, stopped, too_long or rules_changed.",
    }),
    cause: passCause.optional().meta({
      description:
        "With resigned or abandoned: what put the last player out, if they did not give up.",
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

const yesOrNo = z.boolean("Give true or false.");
const settingFields = {
  clock: wholeNumber(1, LIMITS.longestClock)
    .nullable()
    .meta({ description: "The seconds that a person has for a turn; null for no clock." }),
  chat: yesOrNo.meta({ description: "Once off, it stays off." }),
  open: yesOrNo.meta({ description: "Spectators see the whole round, hidden parts too." }),
  hints: yesOrNo.meta({
    description: "Clients offer hints between people too, and not only against a bot.",
  }),
  waitForHost: yesOrNo.meta({ description: "Taking the last seat does not start the game." }),
};

/** How a game is run, whatever its rules. */
const settings = z.object(settingFields).meta({ id: "Settings" });
export type Settings = z.infer<typeof settings>;

export const settingsRequest = fields(settingFields).partial();

/** Who is connected. It is no part of a game's log, and changes with no new version. */
export const presence = z.object({
  here: z.array(seat),
  host: seat.meta({
    description: "Of the people who are here, the first who sat down and may host.",
  }),
});
export type Presence = z.infer<typeof presence>;

const deadline = z.object({
  seat,
  at: z.number().meta({ description: "Milliseconds since 1970, by the server's clock." }),
  passes: z.int().meta({ description: "The turns in a row that the seat has already missed." }),
});
export type Deadline = z.infer<typeof deadline>;

const chatLine = z.object({
  id: z.int(),
  seat,
  person: person.optional(),
  name: z.string(),
  text: z.string(),
});
export type ChatLine = z.infer<typeof chatLine>;

const attemptView = z.object({
  room: z.string(),
  challenge: z.string(),
  isSealed: z.boolean().meta({
    description:
      "Until its challenge is closed, it has no reveal, and only the owner has its replay.",
  }),
});
export type AttemptView = z.infer<typeof attemptView>;

/** The part of a game's view that is the same for all rules. */
export const gameFrame = standing.extend({
  id: z.string(),
  rules: z.string(),
  seats: z.array(seatView),
  ...presence.shape,
  you: seat.nullable().meta({ description: "null for a spectator." }),
  settings,
  deadlines: z.array(deadline),
  chat: z.array(chatLine),
  attempt: attemptView.optional().meta({ description: "Only in a game that a room made." }),
});
export type GameFrame = z.infer<typeof gameFrame>;

/** The game's own events that carry nothing of the rules. */
export const tableEvent = z.union([
  z.object({ type: z.literal("joined"), seat, name: z.string(), person, grant }),
  z.object({ type: z.literal("reseated"), seat, as: seatView }),
  z.object({ type: z.literal("configured"), settings }),
  z.object({ type: z.enum(["resigned", "eliminated", "passed", "agreed", "declined"]), seat }),
  z.object({ type: z.literal("dropped") }),
  z.object({ type: z.literal("timed"), deadlines: z.array(deadline) }),
  chatLine.extend({ type: z.literal("said") }),
]);
export type TableEvent = z.infer<typeof tableEvent>;
