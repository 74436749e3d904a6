import * as z from "zod";
import { gameActions } from "../game/actions.ts";
import { fields, oneOf } from "../game/parse.ts";
import { playerName, seatRequest, settingsRequest } from "../game/schemas.ts";
import { LIMITS } from "../limits.ts";
import { DEFINITIONS } from "../registry.ts";
import { listed } from "../text.ts";

const idError = `Give an id of 1 to ${LIMITS.idLength} characters.`;
export const requestId = z.string(idError).min(1, idError).max(LIMITS.idLength, idError);

export const createRequest = fields({
  rules: oneOf(DEFINITIONS.map(({ id }) => id)),
  // The rules that are named check the options, so the document only points to their schemas.
  options: z
    .looseObject({}, "Give the options as a JSON object.")
    .meta({ allOf: [{ $ref: "#/components/schemas/OptionsRequest" }] })
    .optional(),
  settings: settingsRequest.optional(),
  seats: z.array(seatRequest, "Give a list of seats.").optional(),
  name: playerName.optional(),
});
export type CreateRequest = z.infer<typeof createRequest>;

export const joinRequest = fields({
  name: playerName,
  id: requestId.meta({ description: "A secret. Sent again, it gets the same seat and token." }),
  mayHost: z.boolean("Give true or false.").meta({
    description:
      "False for a client that cannot run the table. It is then host only if no other is here.",
  }),
  code: z
    .string("Give the code as text.")
    .max(LIMITS.idLength, "Give the code alone.")
    .meta({ description: "Takes over the seat that this one-time code was made for." }),
  formerToken: z.string("Give the token as text.").meta({
    description: "That of a seat which you have lost, to come back as the same person.",
  }),
}).partial();
export type JoinRequest = z.infer<typeof joinRequest>;

const actionSchemas = [...new Set(DEFINITIONS.flatMap(({ schemas }) => schemas.actions))];
const actionTypes = [...actionSchemas, ...gameActions].map(({ shape }) => shape.type.value);
const action = z
  .discriminatedUnion(
    "type",
    [...gameActions, ...actionSchemas],
    `An action is an object whose type is ${listed(actionTypes, "or")}.`,
  )
  .meta({ id: "Action" });

const runError = `Give a list of 1 to ${LIMITS.actionsPerRun} actions.`;
const actFields = {
  id: requestId.meta({ description: "Sent twice by a seat, a request takes effect once." }),
  round: z.int("Give the round's number.").meta({ description: "Refuse in any other round." }),
  action,
  actions: z.array(action, runError).min(1, runError).max(LIMITS.actionsPerRun, runError),
};

export const actRequest = fields(actFields)
  .partial()
  .refine(
    (request) => (request.action === undefined) !== (request.actions === undefined),
    'Give either action or actions, such as {"action": {"type": "take", "count": 1}}.',
  );
export type ActRequest = z.infer<typeof actRequest>;

export const clientMessage = z
  .discriminatedUnion(
    "type",
    [
      fields({ type: z.literal("hello"), token: z.string("Give the token as text.").optional() }),
      actRequest.safeExtend({ type: z.literal("act") }),
      fields({ type: z.literal("rollcall") }),
    ],
    'A message is an object whose type is "hello", "act" or "rollcall".',
  )
  .meta({ id: "ClientMessage" });
export type ClientMessage = z.infer<typeof clientMessage>;
