import * as z from "zod";
import { fields, wholeNumber } from "../game/parse.ts";
import { first, seat } from "../game/schemas.ts";
import { LIMITS } from "../limits.ts";

export const heapSize = wholeNumber(1, LIMITS.heap);

const optionFields = { count: heapSize, maxTake: heapSize, first };
export const heapOptions = z.object(optionFields).meta({ id: "HeapOptions" });
export type HeapOptions = z.infer<typeof heapOptions>;

export const heapRequest = fields(optionFields).partial();

/** The rules check the number, since only they can say what would have been accepted. */
export const takeCount = z
  .number("Give a whole number, from 1 up to the most allowed in a move.")
  .meta({ type: "integer" });

export const take = fields({ type: z.literal("take"), count: takeCount });
export type Take = z.infer<typeof take>;

const heapMove = z.object({ seat, count: z.int() });

export const took = heapMove.extend({ type: z.literal("took") });
export type Took = z.infer<typeof took>;

export const heapView = z
  .object({
    remaining: z.int(),
    maxTake: z.int(),
    lastWins: z.boolean(),
    opener: seat.nullable(),
    moveCount: z.int(),
    moves: z.array(heapMove).meta({ description: "The latest 100 moves, oldest first." }),
  })
  .meta({ id: "HeapView" });
export type HeapView = z.infer<typeof heapView>;
