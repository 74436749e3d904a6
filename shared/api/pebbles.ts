import * as z from "zod";
import { fields, oneOf } from "../game/parse.ts";
import { heapSize, takeCount } from "../heap/schemas.ts";

// Pebbles in the message form by which the exercise is known. The names are its own.

const difficultyLevel = oneOf(["Easy", "Hard"]).meta({ id: "DifficultyLevel" });
export type DifficultyLevel = z.infer<typeof difficultyLevel>;

const player = z.enum(["User", "Program"]);
export type PebblesPlayer = z.infer<typeof player>;

export const pebblesInit = fields({
  difficulty: difficultyLevel.optional(),
  pebbles_count: heapSize,
  max_pebbles_per_turn: heapSize,
}).meta({ id: "PebblesInit" });
export type PebblesInit = z.infer<typeof pebblesInit>;

export const pebblesAction = z
  .union(
    [
      z.strictObject({ Turn: takeCount }),
      z.literal("GiveUp"),
      z.strictObject({ Restart: pebblesInit }),
    ],
    {
      error: ({ errors }) =>
        // A message of a known kind deserves to hear what is wrong inside it.
        errors
          ?.find((issues) => issues.every(({ path }) => path.length > 0))
          ?.map(({ path, message }) => `${path.join(".")}: ${message}`)
          .join(" ") ?? 'Send {"Turn": 2}, "GiveUp" or {"Restart": {…}}.',
    },
  )
  .meta({ id: "PebblesAction" });
export type PebblesAction = z.infer<typeof pebblesAction>;

export const pebblesEvent = z
  .union([z.object({ CounterTurn: z.int() }), z.object({ Won: player })])
  .meta({ id: "PebblesEvent" });
export type PebblesEvent = z.infer<typeof pebblesEvent>;

export const gameState = z
  .object({
    pebbles_count: z.int(),
    max_pebbles_per_turn: z.int(),
    pebbles_remaining: z.int(),
    difficulty: difficultyLevel,
    first_player: player,
    winner: player.nullable(),
  })
  .meta({ id: "GameState" });
export type PebblesState = z.infer<typeof gameState>;
