import { ok, type Result, refuse } from "../game/result.ts";
import { quote } from "../text.ts";
import { DIRECTIONS } from "./grid.ts";
import type { DungeonAction, DungeonView } from "./schemas.ts";

// The classic text protocol: commands and their replies, each with its reader and its writer.

export type Command = DungeonAction | { type: "hello" } | { type: "look" } | { type: "quit" };

const BARE_COMMANDS = ["hello", "look", "pickup", "quit"] as const;

export function parseCommand(line: string): Result<Command> {
  const [word = "", ...rest] = line.trim().split(/\s+/);
  const verb = word.toLowerCase();
  if (verb === "move") {
    const direction = DIRECTIONS.find((each) => each === rest.join(" ").toUpperCase());
    return direction
      ? ok({ type: "move", direction })
      : refuse("malformed", "MOVE takes one of N, E, S or W");
  }
  const type = BARE_COMMANDS.find((each) => each === verb);
  if (!type)
    return refuse(
      "malformed",
      `${quote(word)} is not a command; use HELLO, LOOK, MOVE, PICKUP or QUIT`,
    );
  return rest.length
    ? refuse("malformed", `${type.toUpperCase()} takes nothing after it`)
    : ok({ type });
}

export function makeCommand(command: Command): string {
  return command.type === "move" ? `MOVE ${command.direction}` : command.type.toUpperCase();
}

/** The reply to a command that succeeded, from the view after it. A move reads no view. */
export function makeReply(
  { type }: Exclude<Command, { type: "quit" }>,
  place: { readonly view: DungeonView },
): string {
  switch (type) {
    case "hello":
      return `GOLD ${place.view.goal}`;
    case "look":
      return `LOOKREPLY\n${place.view.look.join("\n")}`;
    case "move":
      return "SUCCESS";
    case "pickup":
      return `SUCCESS, GOLD COINS: ${place.view.gold}`;
  }
}

export type ReplyLine =
  | { type: "verdict"; succeeded: boolean }
  | { type: "gold"; goal: number }
  | { type: "row"; tiles: string }
  | { type: "end" };

/** Lenient, since other referees word things a little differently. Lines of no use give nothing. */
export function parseReplyLine(line: string): ReplyLine | undefined {
  const text = line.trim().toUpperCase();
  if (/^(WIN|LOSE)\b/.test(text)) return { type: "end" };
  if (/^(SUCCESS|FAIL)/.test(text))
    return { type: "verdict", succeeded: text.startsWith("SUCCESS") };
  const goal = /^GOLD\D*(\d+)$/.exec(text)?.[1];
  if (goal) return { type: "gold", goal: Number(goal) };
  return /^[#.GEXPBSALH]{5}$/.test(text) ? { type: "row", tiles: text } : undefined;
}
