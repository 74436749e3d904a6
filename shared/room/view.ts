import * as z from "zod";
import { WORKSHOP_LANGUAGES } from "../workshop/record.ts";

// All that leaves a room. Whatever a token may not know is left out before it is sent.

const time = z.number().meta({ description: "Milliseconds since 1970." });
const memberId = z.int().meta({ description: "A member's id. It outlasts a new name or device." });
const language = z.enum(WORKSHOP_LANGUAGES);

const member = z.object({ id: memberId, name: z.string() });
export type Member = z.infer<typeof member>;

/** What a bot showed of the rubric in the owner's browser. */
const botScore = z.object({
  seed: z
    .string()
    .optional()
    .meta({ description: "Decides the maps of a run. Only the owner is told." }),
  points: z.number(),
  outOf: z.number(),
  levels: z.record(z.string(), z.number()).meta({ description: "The points for each level." }),
  note: z.string().optional().meta({ description: "Why it fell short, such as an error." }),
});

const result = z
  .object({
    member: memberId,
    name: z.string(),
    place: z.int().nullable().meta({
      description: "From 1; equal results share one. null while the others' are hidden.",
    }),
    won: z.boolean().meta({ description: "For a lesson, passed. For a bot, got out in the race." }),
    moves: z.int().nullable().meta({ description: "null for a lesson, or a bot not yet run." }),
    source: z.enum(["server", "browser"]).meta({
      description: "Whether the server refereed it, or a browser reported it.",
    }),
    at: time,
    tries: z.int().meta({ description: "The attempts that they have finished, or hand-ins." }),
    reason: z.string().optional().meta({ description: "The outcome's cause, or else its reason." }),
    gold: z.int().optional(),
    game: z.string().optional().meta({ description: "The game's id, where the token may see it." }),
    opponent: z.string().optional().meta({ description: "Between a pair, the other's name." }),
    language: language.optional(),
    score: botScore.optional().meta({ description: "Dropped when a new bot is handed in." }),
  })
  .meta({ id: "RoomResult" });
export type RoomResult = z.infer<typeof result>;

const challenge = z
  .object({
    id: z.string(),
    kind: z.enum(["game", "pairs", "lesson", "bot"]),
    title: z.string(),
    status: z.enum(["open", "closed"]),
    rules: z.string(),
    options: z.looseObject({}).optional().meta({ description: "As a game shows them." }),
    against: z.array(z.string()).optional().meta({ description: "The names of its house bots." }),
    clock: z.int().nullable().optional().meta({ description: "The seconds for a turn." }),
    counts: z.enum(["first", "best"]).optional().meta({ description: "Which attempt counts." }),
    lesson: z.string().optional(),
    pairs: z
      .array(z.tuple([memberId, memberId.nullable()]))
      .optional()
      .meta({ description: "The first of each opens. null is a house bot." }),
    playing: z.array(memberId).meta({ description: "Those with an attempt that is not over." }),
    results: z.array(result).meta({ description: "Each person's that counts, best first." }),
    hasGhosts: z.boolean().meta({ description: "Whether this token can get its ghosts now." }),
  })
  .meta({ id: "Challenge" });
export type Challenge = z.infer<typeof challenge>;

/** All that somebody without a token is told. */
export const roomDoor = z.object({ id: z.string(), title: z.string() }).meta({ id: "RoomDoor" });
export type RoomDoor = z.infer<typeof roomDoor>;

export const roomView = roomDoor
  .extend({
    kind: z.enum(["class", "friends"]).meta({ description: "One made from a run is friends'." }),
    version: z.int().meta({ description: "Grows with every change." }),
    owner: z.string().meta({ description: "The owner's name, if they gave one." }),
    isOwner: z.boolean(),
    you: memberId.nullable().meta({ description: "null for a class's owner, who is no member." }),
    locked: z.boolean(),
    hidesResults: z.boolean().meta({ description: "A member sees no result but their own." }),
    code: z
      .object({ code: z.string(), expires: time })
      .nullable()
      .meta({ description: "The latest short code, for the owner. It may have expired." }),
    expires: time.nullable().meta({ description: "When it is deleted, unless it changes first." }),
    members: z.array(member).meta({ description: "In the order of joining." }),
    challenges: z.array(challenge).meta({ description: "Oldest first." }),
  })
  .meta({ id: "Room" });
export type RoomView = z.infer<typeof roomView>;

export const roomUpdate = roomView
  .extend({
    members: z.array(member).meta({ description: "Those who are new, or have a new name." }),
    removed: z.array(memberId),
    challenges: z
      .array(
        challenge.extend({
          about: z.array(memberId).optional().meta({
            description: "With this, playing and results tell only of these members.",
          }),
        }),
      )
      .meta({ description: "Those that are new, or have changed." }),
  })
  .meta({ id: "RoomUpdate" });
export type RoomUpdate = z.infer<typeof roomUpdate>;

const ghost = z.object({
  member: memberId,
  name: z.string(),
  won: z.boolean(),
  moves: z.int(),
  route: z.string().meta({ description: "Its steps, as N, E, S and W. A long one is cut short." }),
});
export type Ghost = z.infer<typeof ghost>;

export const ghostRace = z
  .object({
    rows: z.array(z.string()),
    goal: z.int(),
    start: z.tuple([z.int(), z.int()]).readonly(),
    ghosts: z.array(ghost).meta({ description: "In the order of the results." }),
  })
  .meta({ id: "GhostRace" });
export type GhostRace = z.infer<typeof ghostRace>;

const handIn = z.object({
  member: memberId,
  name: z.string(),
  language,
  code: z.string(),
  at: time,
});
export type HandIn = z.infer<typeof handIn>;

export const handInPage = z.object({
  handIns: z.array(handIn).meta({ description: "Each member's latest, in the order of joining." }),
  next: memberId.nullable().meta({ description: "Give it as `from` to get the rest." }),
});
export type HandInPage = z.infer<typeof handInPage>;
