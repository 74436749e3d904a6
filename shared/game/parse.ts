import * as z from "zod";
import { clip, listed, oneLine, quote, wholeNumberHint } from "../text.ts";
import { ok, type Refused, type Result, refuse } from "./result.ts";

const MOST_ISSUES_NAMED = 5;

export function parse<Value>(schema: z.ZodType<Value>, input: unknown): Result<Value> {
  const parsed = schema.safeParse(input);
  return parsed.success ? ok(parsed.data) : malformed(parsed.error);
}

function malformed(error: z.core.$ZodError): Refused {
  const causes = error.issues
    .slice(0, MOST_ISSUES_NAMED)
    .map(({ path, message }) => (path.length ? `${z.core.toDotPath(path)}: ${message}` : message));
  return refuse("malformed", clip(oneLine(causes.join(" ")), 1000));
}

export function wholeNumber(least: number, most: number): z.ZodInt {
  const error = wholeNumberHint(least, most);
  return z.int({ error, abort: true }).min(least, error).max(most, error);
}

export function oneOf<const Word extends string>(
  words: readonly Word[],
): z.ZodEnum<{ [Each in Word]: Each }> {
  return z.enum(words, `Use ${listed(words.map(quote), "or")}.`);
}

/** An object that refuses unknown fields, since ignoring a misspelt one would do the wrong thing. */
export function fields<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodObject<Shape, z.core.$strict> {
  const known = listed(Object.keys(shape), "and");
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === "unrecognized_keys"
        ? `There is no field ${quote(issue.keys[0] ?? "")}; the fields are ${known}.`
        : `Give a JSON object; its fields are ${known}.`,
  });
}
