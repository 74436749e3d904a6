import * as z from "zod";
import type { Definition } from "../game/definition.ts";
import type { Replay } from "../game/replay.ts";
import type { Refusal } from "../game/result.ts";
import type { Shapes } from "../game/rules.ts";
import type { Verdict } from "../game/run.ts";
import {
  gameFrame,
  outcome,
  seat,
  seatEvent,
  seatKind,
  seatView,
  standing,
} from "../game/schemas.ts";
import type { GameView, Update } from "../game/view.ts";
import { DEFINITIONS } from "../registry.ts";

// Each schema here is declared with the engine's type, so the compiler keeps the two alike.

export interface Seated<T extends Shapes> extends GameView<T> {
  token: string;
  url: string;
}

export interface ActReply<T extends Shapes> extends Update<T>, Verdict {
  /** False for a repeat, whose events were told the first time. */
  changed: boolean;
}

export type ServerMessage<T extends Shapes> =
  | { type: "game"; game: GameView<T> }
  | ({ type: "update" } & Update<T>)
  | ({ type: "reply"; id?: string } & ActReply<T>)
  | { type: "error"; id?: string; error: Refusal };

function ofAnyRules<Value>(
  pick: (schemas: Definition<Shapes>["schemas"]) => z.ZodType<Value> | readonly z.ZodType<Value>[],
): z.ZodType<Value> {
  return z.union([...new Set(DEFINITIONS.flatMap(({ schemas }) => pick(schemas)))]);
}

export const anyOptionsRequest = ofAnyRules(({ request }) => request);
const shown = ofAnyRules(({ shown }) => shown);
const view = ofAnyRules(({ view }) => view);
const reveal = ofAnyRules(({ reveal }) => reveal).nullable();

const refusal = z
  .object({
    code: z.string(),
    message: z.string(),
    faults: z
      .array(
        z.object({ message: z.string(), line: z.int().optional(), column: z.int().optional() }),
      )
      .optional(),
  })
  .meta({ id: "Refusal" }) satisfies z.ZodType<Refusal>;

export const errorReply = z.object({ error: refusal }).meta({ id: "Error" });

const game = gameFrame.extend({
  options: shown,
  view,
  proposal: z.object({ id: z.int(), options: shown, agreed: z.array(seat) }).nullable(),
  reveal,
});
export const gameReply: z.ZodType<GameView<Shapes>> = game.meta({ id: "Game" });

export const seatedReply: z.ZodType<Seated<Shapes>> = game
  .extend({ token: z.string(), url: z.string() })
  .meta({ id: "SeatedGame" });

const event = z
  .union([
    seatEvent,
    z.object({ type: z.literal("began"), seats: z.array(seatView), options: shown, view }),
    z.object({ type: z.literal("proposed"), id: z.int(), seat, options: shown }),
    z.object({ type: z.literal("ended"), outcome, reveal }),
    ofAnyRules(({ event }) => event),
  ])
  .meta({ id: "Event" });

const update = standing.extend({ events: z.array(event) });
const acted = update.extend({
  accepted: z.int(),
  refused: refusal.optional(),
  changed: z.boolean(),
});
export const actReply: z.ZodType<ActReply<Shapes>> = acted.meta({ id: "ActReply" });

export const serverMessage: z.ZodType<ServerMessage<Shapes>> = z
  .union([
    z.object({ type: z.literal("game"), game: gameReply }),
    update.extend({ type: z.literal("update") }),
    acted.extend({ type: z.literal("reply"), id: z.string().optional() }),
    z.object({ type: z.literal("error"), id: z.string().optional(), error: refusal }),
  ])
  .meta({ id: "ServerMessage" });

export const replayReply: z.ZodType<Replay<Shapes>> = z
  .object({
    format: z.int(),
    rules: z.string(),
    revision: z.int(),
    round: z.int(),
    seats: z.array(seatView.pick({ kind: true, name: true, bot: true })),
    lineup: z.array(seatKind.nullable()),
    options: ofAnyRules(({ options }) => options),
    seed: z.string(),
    steps: z.array(
      z.union([
        z.object({ type: z.literal("play"), seat, action: ofAnyRules(({ actions }) => actions) }),
        z.object({ type: z.literal("pass"), seat }),
        z.object({ type: z.literal("resign"), seat }),
      ]),
    ),
    outcome,
  })
  .meta({ id: "Replay" });
