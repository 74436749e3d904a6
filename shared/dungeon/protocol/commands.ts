import { refuseLine } from "../../bad-line.ts";
import { ok, type Result, refuse } from "../../game/result.ts";
import { LIMITS } from "../../limits.ts";
import { listed, oneLine } from "../../text.ts";
import { DIRECTIONS } from "../grid.ts";
import type { DungeonAction } from "../schemas.ts";
import type { Dialect } from "../variants.ts";

// The text protocol's commands, with their reader and their writer.

export type Command =
  | DungeonAction
  | { type: "hello" | "shout"; text: string }
  | { type: "apget" }
  | { type: "gold" }
  | { type: "quit" };

/** The first word of a command, in lower case. */
export type Verb = Exclude<Command["type"], "wait">;

export function parseCommand(
  line: string,
  { verbs, aliases, forbidden, hasNames }: Dialect,
): Result<Command> {
  const [word = "", ...rest] = line.trim().split(/\s+/);
  const text = oneLine(rest.join(" "));
  const verb = verbs.find((each) => each === word.toLowerCase());
  const type = verb && (aliases[verb] ?? verb);
  const malformed = (why: string): Result<never> =>
    refuse("malformed", `${word.toUpperCase()} ${why}`);
  const isUpTo = (length: number): boolean => text !== "" && text.length <= length;
  switch (type) {
    case undefined: {
      if (forbidden.includes(word.toLowerCase())) return malformed("is not allowed");
      const known = listed(
        verbs.map((each) => each.toUpperCase()),
        "or",
      );
      return refuseLine(word, "a command", `use ${known}`);
    }
    case "move":
    case "attack":
    case "gift": {
      const direction = DIRECTIONS.find((each) => each === text.toUpperCase());
      return direction ? ok({ type, direction }) : malformed("takes one of N, E, S or W");
    }
    case "shout":
      return isUpTo(LIMITS.chatLength)
        ? ok({ type, text })
        : malformed(`takes a message of 1 to ${LIMITS.chatLength} characters`);
    case "hello":
      if (!hasNames) return text ? malformed("takes nothing after it") : ok({ type, text });
      return isUpTo(LIMITS.nameLength)
        ? ok({ type, text })
        : malformed(`takes a name of 1 to ${LIMITS.nameLength} characters in the arena`);
    default:
      return text ? malformed("takes nothing after it") : ok({ type });
  }
}

export function makeCommand(command: Command): string {
  const rest = "direction" in command ? command.direction : "text" in command ? command.text : "";
  // Other referees of the chase know only QUIT, and none has a word for waiting.
  const verb = command.type === "wait" ? "hello" : command.type === "exit" ? "quit" : command.type;
  return `${verb.toUpperCase()} ${rest}`.trimEnd();
}
