import * as z from "zod";
import type { Definition } from "../game/definition.ts";
import type { RefusalCode } from "../game/refusal-codes.ts";
import type { Replay } from "../game/replay/replay.ts";
import { replaySchema } from "../game/replay/replay-file.ts";
import type { Refusal } from "../game/result.ts";
import type { Shapes } from "../game/rules.ts";
import type { Verdict } from "../game/run.ts";
import {
  gameFrame,
  outcome,
  type Presence,
  presence,
  seat,
  seatView,
  standing,
  tableEvent,
} from "../game/schemas.ts";
import type { GameView, Update } from "../game/view.ts";
import { DEFINITIONS } from "../registry.ts";

// Each schema here is declared with the engine's type, so the compiler keeps the two alike.

export interface Seated<T extends Shapes = Shapes> extends GameView<T> {
  token: string;
  url: string;
}

export interface ActReply<T extends Shapes = Shapes> extends Update<T>, Verdict {
  /** False for a repeat, whose events were told the first time. */
  changed: boolean;
}

export const codeReply = z.object({
  code: z
    .string()
    .meta({ description: "Joining with it moves the seat, and voids the old token." }),
  expires: z.number().meta({ description: "Milliseconds since 1970." }),
});
export type CodeReply = z.infer<typeof codeReply>;

export type ServerMessage<T extends Shapes = Shapes> =
  | { type: "game"; game: GameView<T> }
  | ({ type: "update" } & Update<T>)
  | ({ type: "presence" } & Presence)
  | ({ type: "reply"; id?: string } & ActReply<T>)
  | { type: "error"; id?: string; error: Refusal };

function ofAnyRules<Value>(
  pick: (schemas: Definition["schemas"]) => z.ZodType<Value> | readonly z.ZodType<Value>[],
): z.ZodType<Value> {
  return z.union([...new Set(DEFINITIONS.flatMap(({ schemas }) => pick(schemas)))]);
}

export const anyOptionsRequest = ofAnyRules(({ request }) => request);
const shown = ofAnyRules(({ shown }) => shown);
const view = ofAnyRules(({ view }) => view);
const reveal = ofAnyRules(({ reveal }) => reveal).nullable();

const refusal = z
  .object({
    // Any string, so that a client which is made from the document outlasts a new code.
    code: z.string().pipe(z.custom<RefusalCode>()),
    message: z.string(),
    faults: z
      .array(
        z.object({ message: z.string(), line: z.int().optional(), column: z.int().optional() }),
      )
      .optional(),
    retryMs: z.int().optional(),
  })
  .meta({ id: "Refusal" }) satisfies z.ZodType<Refusal>;

export const errorReply = z.object({ error: refusal }).meta({ id: "Error" });

const offer = z.object({
  id: z.int(),
  options: shown,
  details: z
    .array(z.string())
    .meta({ description: "What it changes that the options do not show, in words." }),
});

const game = gameFrame.extend({
  options: shown,
  view,
  proposal: offer.extend({ agreed: z.array(seat), declined: z.array(seat) }).nullable(),
  reveal,
});
export const gameReply: z.ZodType<GameView> = game.meta({ id: "Game" });

export const seatedReply: z.ZodType<Seated> = game
  .extend({ token: z.string(), url: z.string() })
  .meta({ id: "SeatedGame" });

const event = z
  .union([
    tableEvent,
    z.object({ type: z.literal("prepared"), options: shown, view }),
    z.object({ type: z.literal("began"), seats: z.array(seatView), options: shown, view }),
    offer.extend({ type: z.literal("proposed"), seat }),
    z.object({ type: z.literal("ended"), outcome, reveal }),
    z.object({ type: z.literal("unsealed"), reveal }),
    ofAnyRules(({ event }) => event),
  ])
  .meta({ id: "Event" });

const update = standing.extend({ events: z.array(event) });
const acted = update.extend({
  accepted: z.int(),
  refused: refusal.optional(),
  changed: z.boolean(),
});
export const actReply: z.ZodType<ActReply> = acted.meta({ id: "ActReply" });

export const serverMessage: z.ZodType<ServerMessage> = z
  .union([
    z.object({ type: z.literal("game"), game: gameReply }),
    update.extend({ type: z.literal("update") }),
    presence.extend({ type: z.literal("presence") }),
    acted.extend({ type: z.literal("reply"), id: z.string().optional() }),
    z.object({ type: z.literal("error"), id: z.string().optional(), error: refusal }),
  ])
  .meta({ id: "ServerMessage" });

export const replayReply: z.ZodType<Replay> = replaySchema<Shapes>(
  ofAnyRules(({ options }) => options),
  ofAnyRules(({ actions }) => actions),
).meta({ id: "Replay" });
