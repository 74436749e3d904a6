import { ok, type Refusal, type Result, refuse } from "../game/result.ts";
import { LIMITS } from "../limits.ts";
import { listed, oneLine, quote } from "../text.ts";
import { DIRECTIONS } from "./grid.ts";
import type { DungeonAction, DungeonView } from "./schemas.ts";
import { type Dialect, variantIn } from "./variants.ts";

// The text protocol's commands in both dialects, with their reader and their writer.

export type Command =
  | DungeonAction
  | { type: "hello" | "shout"; text: string }
  | { type: "look" }
  | { type: "apget" }
  | { type: "quit" };

export function parseCommand(
  line: string,
  { verbs, forbidden, hasNames }: Dialect,
): Result<Command> {
  const [word = "", ...rest] = line.trim().split(/\s+/);
  const text = oneLine(rest.join(" "));
  const type = verbs.find((each) => each === word.toLowerCase());
  const malformed = (why: string): Result<never> =>
    refuse("malformed", `${word.toUpperCase()} ${why}`);
  const isUpTo = (length: number): boolean => text !== "" && text.length <= length;
  switch (type) {
    case undefined: {
      if (forbidden.includes(word.toLowerCase())) return malformed("is not allowed");
      const known = listed(
        verbs.map((verb) => verb.toUpperCase()),
        "or",
      );
      return refuse("malformed", `${quote(word)} is not a command; use ${known}`);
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
  return `${command.type.toUpperCase()} ${rest}`.trimEnd();
}

export function makeGoal({ goal }: DungeonView): string {
  return `GOLD ${goal}`;
}

export function makeLook({ look }: DungeonView): string {
  return `LOOKREPLY\n${look.join("\n")}`;
}

export function makeFailure({ message }: Refusal): string {
  return `FAIL ${oneLine(message)}`;
}

/** From the views on either side of the action. Only notices answer ENDTURN. */
export function makeReply(
  { type }: DungeonAction,
  verdict: Result<unknown>,
  before: DungeonView,
  after: DungeonView,
): string | undefined {
  const { hasNotices } = variantIn(after).dialect;
  if (!verdict.ok) return hasNotices ? makeFailure(verdict.error) : "FAIL";
  if (type === "pickup" && !hasNotices) return `SUCCESS, GOLD COINS: ${after.gold}`;
  if (type === "endturn") return undefined;
  const hasMissed = type === "attack" && after.arena?.misses !== before.arena?.misses;
  return hasMissed ? "FAIL The attack missed." : "SUCCESS";
}

/** The arena's notices for what has befallen a player between two of its views. */
export function makeNotices(before: DungeonView, after: DungeonView): string[] {
  const [was, is] = [before.arena, after.arena];
  if (!was || !is) return [];
  const signed = (notice: string, change: number): string | false =>
    change !== 0 && `${notice} ${change > 0 ? "+" : ""}${change}`;
  const hasEndedTurn = is.turns > was.turns;
  return [
    signed("HITMOD", is.health - was.health),
    signed("TREASUREMOD", after.gold - before.gold),
    hasSceneChanged(before, after) && "CHANGE",
    hasEndedTurn && was.points > 0 && "ENDTURN",
    is.points > 0 && (was.points === 0 || hasEndedTurn) && "STARTTURN",
  ].filter((notice) => notice !== false);
}

/** A player's own steps and pickups change its look too, but are no news to it. */
function hasSceneChanged(before: DungeonView, after: DungeonView): boolean {
  const around = ({ look }: DungeonView): string => {
    const tiles = look.join("");
    return tiles.slice(0, tiles.length >> 1) + tiles.slice((tiles.length >> 1) + 1);
  };
  const isSameWindow =
    before.position.join() === after.position.join() && before.look.length === after.look.length;
  return isSameWindow && around(before) !== around(after);
}

const NUMBERED = ["gold", "ap", "hitmod", "treasuremod"] as const;

export type ReplyLine =
  | { type: "verdict"; succeeded: boolean }
  | { type: (typeof NUMBERED)[number]; number: number }
  | { type: "row"; tiles: string }
  | { type: "startturn" | "endturn" | "end" };

/** Lenient, since other referees word things a little differently. Lines of no use give nothing. */
export function parseReplyLine(line: string): ReplyLine | undefined {
  const text = line.trim().toUpperCase();
  if (/^(WIN|LOSE)\b/.test(text)) return { type: "end" };
  if (/^(SUCCESS|FAIL)/.test(text))
    return { type: "verdict", succeeded: text.startsWith("SUCCESS") };
  if (text === "STARTTURN") return { type: "startturn" };
  if (text === "ENDTURN") return { type: "endturn" };
  const [, word, number] = /^([A-Z]+)[^\d+-]*([+-]?\d+)$/.exec(text) ?? [];
  const type = NUMBERED.find((each) => each === word?.toLowerCase());
  if (type && Number.isSafeInteger(Number(number))) return { type, number: Number(number) };
  return /^([#.GEXPBSALH]{5}|[#.GEXPBSALH]{7})$/.test(text)
    ? { type: "row", tiles: text }
    : undefined;
}
