// What the page and a sandbox say to each other. The page is trusted, and the sandbox is not.
import * as z from "zod";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { RoundOrder } from "#shared/workshop/order.ts";

/** The page's first message: the runtime's files, gzipped. */
export type RuntimeFiles = Uint8Array<ArrayBuffer>[];

/** Each of its later ones. */
export interface Job {
  code: string;
  order: RoundOrder;
  /** Otherwise neither frames nor prints come back. */
  isTraced: boolean;
}

// Each is far more than an interpreter gives. A page that drew much more would stall.
const MOST_LISTED = 200;
const LONGEST_TEXT = 10_000;

const text = z.string().transform((whole) => whole.slice(0, LONGEST_TEXT));
const place = z.int().min(0);

const frames = z
  .array(
    z.object({
      name: text,
      line: place,
      variables: z.array(z.object({ name: text, value: text })),
    }),
  )
  .transform((all) =>
    all
      .slice(-MOST_LISTED)
      .map((frame) => ({ ...frame, variables: frame.variables.slice(0, MOST_LISTED) })),
  );

const problem = z.object({
  kind: z.enum(["error", "ended", "loop", "limit", "stopped"]),
  message: text,
  advice: text.optional(),
  line: place.optional(),
  column: place.optional(),
  traceback: text.optional(),
  isTimeout: z.literal(true).optional(),
});

const report = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready") }),
  z.object({ type: z.literal("print"), text: z.string() }),
  z.object({
    type: z.literal("lines"),
    lines: z
      .array(z.object({ sent: z.string(), frames }))
      .min(1)
      .max(WORKSHOP_LIMITS.linesAReport),
  }),
  z.object({
    type: z.literal("exit"),
    frames,
    problem: problem.optional(),
    thinkingMs: z.number().min(0),
    /** The runtime crashed or filled its memory, and should play no more. */
    isSpent: z.boolean(),
  }),
]);

/** A message from a sandbox. It travels as JSON, whose size is known before it is read. */
export type Report = z.infer<typeof report>;

/** What a program does while its round goes on. */
export type Output = Extract<Report, { type: "lines" | "print" }>;

export function parseReport(data: unknown): Report | undefined {
  if (typeof data !== "string" || data.length > WORKSHOP_LIMITS.messageLength) return undefined;
  try {
    return report.parse(JSON.parse(data), { jitless: true });
  } catch {
    return undefined;
  }
}
