import type { RouteConfig } from "@hono/zod-openapi";
import { bodyLimit } from "hono/body-limit";
import * as z from "zod";
import { errorReply } from "#shared/api/replies.ts";
import { parse } from "#shared/game/parse.ts";
import type { Refusal } from "#shared/game/result.ts";
import { LIMITS } from "#shared/limits.ts";
import { type Json, readJson } from "../json.ts";
import { TOO_LARGE, WRONG_TOKEN } from "../refusals.ts";
import { errorResponse, orRefuse, refusalError, respond } from "../responses.ts";
import type { App, Call } from "./call-game.ts";

// A route is declared once: its schemas check the input, type the handler and make the OpenAPI
// document. Hono's own validators would read each body twice, and word refusals their own way.

const MOST_DISCARDED_BYTES = 8 * LIMITS.messageBytes;

/** An unread body can reset the connection before the refusal arrives, so a modest one is read. */
export async function refuseUnread(c: Call, refusal: Refusal): Promise<Response> {
  const length = Number(c.req.header("Content-Length") ?? Number.POSITIVE_INFINITY);
  if (length <= MOST_DISCARDED_BYTES) await c.req.raw.body?.pipeTo(new WritableStream());
  return errorResponse(refusal);
}

const limitBody = bodyLimit({
  maxSize: LIMITS.messageBytes,
  onError: (c) => refuseUnread(c, TOO_LARGE.error),
});

const SECURITY: Record<"needed" | "optional" | "room" | "roomOptional", RouteConfig["security"]> = {
  needed: [{ seatToken: [] }],
  optional: [{ seatToken: [] }, {}],
  room: [{ roomToken: [] }],
  roomOptional: [{ roomToken: [] }, {}],
};

const PARAMETER = /\{(\w+)\}/g;
const PARAMETERS: Partial<Record<string, string>> = {
  challenge: "The challenge's id.",
  member: "The member's id.",
  code: "A short code, in any case, with or without its dash.",
};

interface Described {
  /** With `{id}` for the id of a game or a room, and so for the other `PARAMETERS`. */
  path: string;
  summary: string;
  token?: keyof typeof SECURITY;
}

interface Route<Reply> extends Described {
  reply: { status?: 201; schema: z.ZodType<Reply>; description: string };
  /** What it means when the handler gives `null`. */
  noContent?: string;
}

type Handler<Input, Reply> = (
  c: Call,
  input: Input,
) => Promise<Reply | Json<Reply> | null> | Reply | Json<Reply>;

export function addGet<Query, Reply extends object>(
  app: App,
  route: Route<Reply> & { query?: z.ZodObject & z.ZodType<Query> },
  handle: Handler<Query | undefined, NoInfer<Reply>>,
): void {
  const { query } = route;
  app.get(describe(app, "get", route, responsesOf(route), { query }), async (c) =>
    respond(await handle(c, query && orRefuse(parse<Query>(query, c.req.query()))), 200),
  );
}

export function addPost<Body, Reply extends object>(
  app: App,
  route: Route<Reply> & { body: z.ZodType<Body> },
  handle: Handler<Body, NoInfer<Reply>>,
): void {
  const body = json(route.body, "JSON, whatever the Content-Type says. None is read as {}.");
  const required = !route.body.safeParse({}).success;
  const request = { body: { ...body, required } };
  app.post(describe(app, "post", route, responsesOf(route), request), limitBody, async (c) => {
    const input = orRefuse(
      parse(route.body, orRefuse(readJson((await c.req.text()).trim() || "{}"))),
    );
    return respond(await handle(c, input), route.reply.status ?? 200);
  });
}

/** Adds a route to the OpenAPI document, and gives its path as Hono writes it. */
export function describe(
  app: App,
  method: RouteConfig["method"],
  { path, summary, token }: Described,
  responses: RouteConfig["responses"],
  request?: RouteConfig["request"],
): string {
  const ofId = /^\/(api\/rooms|r)\//.test(path) ? "The room's id." : "The game's id.";
  const params = Array.from(path.matchAll(PARAMETER), ([, name = ""]) => [
    name,
    z.string().meta({ description: PARAMETERS[name] ?? ofId }),
  ]);
  app.openAPIRegistry.registerPath({
    method,
    path,
    summary,
    security: token && SECURITY[token],
    request: {
      ...request,
      ...(params.length > 0 && { params: z.object(Object.fromEntries(params)) }),
    },
    responses,
  });
  return path.replace(PARAMETER, ":$1");
}

export const REFUSALS: RouteConfig["responses"] = {
  "4XX": json(
    errorReply,
    "Nothing changed. 400 malformed, 401 no or wrong token, 403 not for this token, 404 no such game or room, 409 against the rules, 413 too large, 429 too fast.",
  ),
  "5XX": json(errorReply, "It may have taken effect. Send it again later, with the same id."),
};

/** A whole number in a query. */
export function queryNumber(least: number): z.ZodOptional<z.ZodCoercedNumber> {
  const error = `Give a whole number, ${least} or more.`;
  return z.coerce.number(error).int(error).min(least, error).optional();
}

export const NO_BODY = z.object({}, "Send no body, or {}.");

export function tokenOf(c: Call): string | undefined {
  const header = c.req.header("Authorization");
  if (header === undefined) return undefined;
  const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (token) return token;
  throw refusalError({
    ...WRONG_TOKEN.error,
    message: 'Send "Authorization: Bearer <token>".',
  });
}

function responsesOf({ reply, noContent }: Route<object>): RouteConfig["responses"] {
  return {
    [reply.status ?? 200]: json(reply.schema, reply.description),
    ...(noContent && { 204: { description: noContent } }),
    ...REFUSALS,
  };
}

function json(
  schema: z.ZodType,
  description: string,
): { description: string; content: { "application/json": { schema: z.ZodType } } } {
  return { description, content: { "application/json": { schema } } };
}
