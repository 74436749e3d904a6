import type { z } from "zod";
import { listed, quote } from "../text.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { Bot, Rules, Seat, Shapes } from "./rules.ts";
import type { SeatRequest } from "./schemas.ts";
import type { SeedAndTime } from "./world.ts";

/** The options that a game has already. */
export interface Base<T extends Shapes> {
  options: T["options"];
  /** Their secrets are not yet revealed, so no refusal may depend on them. */
  isHidden: boolean;
}

/** What a seat has done in a round, as a room's results show it. */
export interface Tally {
  moves: number;
  gold?: number;
  /** Its steps, as N, E, S and W, for its ghost. */
  route?: string;
}

/** Rules joined to their schemas and bots: all that it takes to host them. */
export interface Definition<T extends Shapes = Shapes> {
  readonly id: string;
  readonly title: string;
  readonly rules: Rules<T>;
  /** By the id that a seat asks for. */
  readonly bots: ReadonlyMap<string, Bot<T>>;
  readonly defaultSeats: readonly SeatRequest[];
  readonly schemas: {
    /** Options as a caller gives them. */
    readonly request: z.ZodType<object>;
    readonly actions: readonly ActionSchema<T["action"]>[];
    readonly options: z.ZodType<T["options"]>;
    readonly shown: z.ZodType<T["shown"]>;
    readonly event: z.ZodType<T["event"]>;
    readonly view: z.ZodType<T["view"]>;
    readonly reveal: z.ZodType<T["reveal"]>;
  };
  /** Checks a caller's options, and fills what they leave out from `base` or the defaults. */
  configure(request: unknown, seedAndTime: SeedAndTime, base?: Base<T>): Result<T["options"]>;
  /** What a request that `configure` took would change, beyond what `rules.show` tells. */
  wordUnshown?(request: unknown, base: T["options"]): string[];
  /** Checks what `schemas.options` cannot, in options that a file has brought. */
  checkOptions?(options: T["options"]): Result<unknown>;
  /** Left out, a seat's moves are its turns. */
  tally?(state: T["state"], seat: Seat): Tally;
  /** Follows a name: "takes 2". `after` is the view of the seat that has just taken it. */
  wordAction(action: T["action"], after: T["view"]): string;
}

type ActionSchema<Action> = z.ZodType<Action> & z.ZodObject<{ type: z.ZodLiteral<string> }>;

export function findBot<T extends Shapes>(
  bots: ReadonlyMap<string, Bot<T>>,
  id: string,
  rules: string,
): Result<Bot<T>> {
  const bot = bots.get(id);
  if (bot) return ok(bot);
  return refuse(
    "unknown_bot",
    `There is no bot ${quote(id)} for ${rules}. Use ${listed([...bots.keys()], "or")}.`,
  );
}
