import * as z from "zod";
import { LIMITS } from "../limits.ts";
import { oneLine } from "../text.ts";
import { fields } from "./parse.ts";
import { botId, playerName, settingsRequest } from "./schemas.ts";

const options = z.record(z.string(), z.unknown(), "Give the options as a JSON object.").optional();

const seatError = "Give a seat, counted from 0.";
const seat = z.int(seatError).min(0, seatError);

const chatError = `Give text of 1 to ${LIMITS.chatLength} characters.`;
const chatText = z
  .string(chatError)
  .overwrite(oneLine)
  .min(1, chatError)
  .max(LIMITS.chatLength, chatError);

/** The actions that every game takes, whatever its rules. */
export const gameActions = [
  fields({ type: z.literal("start") }),
  fields({ type: z.literal("resign") }),
  fields({
    type: z.literal("restart"),
    options,
    proposal: z
      .int("Give a proposal's id.")
      .optional()
      .meta({ description: "Refuse unless this is the open proposal." }),
    bot: botId.optional().meta({ description: "The bot for every bot's seat from now on." }),
  }),
  fields({ type: z.literal("decline") }),
  fields({ type: z.literal("chat"), text: chatText }),
  fields({ type: z.literal("rename"), name: playerName.min(1, "Give a name.") }),
  fields({ type: z.literal("configure"), options, settings: settingsRequest.optional() }),
  fields({
    type: z.literal("addbot"),
    bot: botId,
    seat: seat.optional().meta({ description: "Left out, a free one." }),
  }),
  fields({ type: z.literal("free"), seat }),
  fields({ type: z.literal("watch"), watches: z.boolean("Give true or false.") }),
] as const;
export type GameAction = z.infer<(typeof gameActions)[number]>;
export type ActionOf<Type extends GameAction["type"]> = Extract<GameAction, { type: Type }>;
