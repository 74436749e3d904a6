import * as z from "zod";
import { errorReply } from "../../shared/api/replies.ts";

interface Json<Schema> {
  description: string;
  content: { "application/json": { schema: Schema } };
}

export function json<Schema extends z.ZodType>(schema: Schema, description: string): Json<Schema> {
  return { description, content: { "application/json": { schema } } };
}

export function body<Schema extends z.ZodType>(schema: Schema): Json<Schema> & { required: true } {
  return { ...json(schema, "JSON, whatever the Content-Type says."), required: true };
}

export const params = z.object({ id: z.string().meta({ description: "The game's id." }) });

export const refusals = {
  "4XX": json(
    errorReply,
    "Nothing changed. 400 malformed, 401 no or wrong token, 404 no such game, 409 against the rules, 413 too large, 429 too fast.",
  ),
};

export const NEEDS_TOKEN: Record<string, string[]>[] = [{ seatToken: [] }];
export const TAKES_TOKEN: Record<string, string[]>[] = [...NEEDS_TOKEN, {}];
