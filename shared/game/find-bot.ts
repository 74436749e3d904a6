import { listed, quote } from "../text.ts";
import { ok, type Result, refuse } from "./result.ts";
import type { Bot, Shapes } from "./rules.ts";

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
