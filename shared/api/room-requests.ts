import * as z from "zod";
import { fields, oneOf, wholeNumber } from "../game/parse.ts";
import { playerName } from "../game/schemas.ts";
import { LIMITS } from "../limits.ts";
import { ROOM_LIMITS } from "../room/limits.ts";
import { oneLine } from "../text.ts";
import { WORKSHOP_LIMITS } from "../workshop/limits.ts";
import { WORKSHOP_LANGUAGES } from "../workshop/record.ts";
import { createRequest, requestId } from "./requests.ts";

function line(what: string, most: number): z.ZodString {
  const error = `Give ${what} as text of at most ${most} characters.`;
  return z.string(error).overwrite(oneLine).max(most, error);
}

const title = line("a title", ROOM_LIMITS.titleLength);
const name = playerName.min(1, "Give a name.");
const member = z.int("Give a member's id.");
const yesOrNo = z.boolean("Give true or false.");
const points = z.number("Give a number from 0 to 100.").min(0).max(100);

export const newRoomRequest = fields({
  title,
  name: playerName.meta({ description: "The owner's." }),
  run: fields({
    game: line("the game's id", LIMITS.idLength),
    token: line("the seat's token", LIMITS.idLength),
    round: wholeNumber(1, LIMITS.roundsPerGame).optional(),
  }).meta({
    description:
      "A dungeon that you won alone, for friends to beat. The same run gives the same room.",
  }),
}).partial();
export type NewRoomRequest = z.infer<typeof newRoomRequest>;

export const roomJoinRequest = fields({
  name,
  id: requestId.meta({ description: "A secret. Sent again, it gets the same place and token." }),
  code: line("the code", LIMITS.idLength).meta({
    description: "In place of a name: takes back the place that the owner made this code for.",
  }),
})
  .partial()
  .refine((request) => request.name !== undefined || request.code !== undefined, "Give a name.");
export type RoomJoinRequest = z.infer<typeof roomJoinRequest>;

const ofAnyChallenge = {
  title: title.optional(),
  id: requestId.optional().meta({ description: "Sent twice, it sets one challenge." }),
};

export const challengeRequest = z.discriminatedUnion(
  "kind",
  [
    fields({
      kind: z.literal("game").optional(),
      ...createRequest.shape,
      counts: oneOf(["first", "best"]).optional(),
      ...ofAnyChallenge,
    }),
    fields({
      kind: z.literal("pairs"),
      ...createRequest.pick({ rules: true, options: true, settings: true }).shape,
      ...ofAnyChallenge,
    }),
    fields({
      kind: z.literal("lesson"),
      lesson: line("a lesson's id", LIMITS.idLength),
      ...ofAnyChallenge,
    }),
    fields({ kind: z.literal("bot"), ...ofAnyChallenge }),
  ],
  'A challenge is an object whose kind is "game" (the usual one), "pairs", "lesson" or "bot".',
);
export type ChallengeRequest = z.infer<typeof challengeRequest>;

/** What only the owner may do. Each does no more harm twice than once. */
export const ownerAction = z.discriminatedUnion(
  "type",
  [
    fields({
      type: z.literal("configure"),
      title: title.optional(),
      locked: yesOrNo.optional(),
      hidesResults: yesOrNo.optional(),
    }),
    fields({ type: z.literal("rename"), member, name }),
    fields({ type: z.literal("remove"), member }),
    fields({ type: z.literal("close"), challenge: line("a challenge's id", LIMITS.idLength) }),
  ],
  'An action is an object whose type is "configure", "rename", "remove" or "close".',
);
export type OwnerAction = z.infer<typeof ownerAction>;

const codeError = `Give the code as text of 1 to ${WORKSHOP_LIMITS.codeLength} characters.`;
export const handInRequest = fields({
  language: oneOf(WORKSHOP_LANGUAGES),
  code: z.string(codeError).min(1, codeError).max(WORKSHOP_LIMITS.codeLength, codeError),
  passed: yesOrNo.optional().meta({ description: "For a lesson: what its check said." }),
});
export type HandInRequest = z.infer<typeof handInRequest>;

const MOST_LEVELS = 16;
const routeError = `Give at most ${ROOM_LIMITS.ghostMoves} of the letters N, E, S and W.`;
export const scoreRequest = fields({
  member,
  handedIn: z.number("Give the hand-in's time.").meta({
    description: "The `at` of the hand-in that was run. A score for an older one is refused.",
  }),
  score: fields({
    seed: line("the seed", LIMITS.idLength),
    points,
    outOf: points,
    levels: z
      .record(line("a level's id", LIMITS.nameLength), points, "Give each level's points.")
      .refine((each) => Object.keys(each).length <= MOST_LEVELS, `Give at most ${MOST_LEVELS}.`),
    note: line("the note", LIMITS.chatLength).optional(),
  }),
  race: fields({
    won: yesOrNo,
    moves: wholeNumber(0, LIMITS.actionsPerRound),
    route: z
      .string(routeError)
      .max(ROOM_LIMITS.ghostMoves, routeError)
      .regex(/^[NESW]*$/, routeError),
  }).meta({ description: "Its round on the map that the seed gives for the race." }),
});
export type ScoreRequest = z.infer<typeof scoreRequest>;

/** The one message that a room's socket takes. */
export const roomHello = fields({
  type: z.literal("hello", 'The one message is {"type": "hello", "token": "…"}.'),
  token: z.string("Give the token as text."),
}).meta({ id: "RoomHello" });
