// Writes the referee's lines. parse-reply.ts reads them.
import type { Refusal, Result } from "../../game/result.ts";
import { oneLine } from "../../text.ts";
import type { DungeonAction, DungeonView } from "../schemas.ts";
import { type Dialect, variantIn } from "../variants.ts";

export function makeGoal({ goal }: DungeonView): string {
  return `GOLD ${goal}`;
}

export function makeLook({ look }: DungeonView): string {
  return `LOOKREPLY\n${look.join("\n")}`;
}

export function makeOwnedGold({ gold }: DungeonView): string {
  return `Gold owned: ${gold}`;
}

export function makeFailure({ message }: Refusal, { failure }: Dialect): string {
  return `${failure} ${oneLine(message)}`;
}

/** From the views on either side of the action. Only notices answer ENDTURN. */
export function makeReply(
  { type }: DungeonAction,
  verdict: Result<unknown>,
  before: DungeonView,
  after: DungeonView,
): string | undefined {
  const { dialect } = variantIn(after);
  const { hasNotices } = dialect;
  if (after.chase) return makeChaseReply(type, verdict.ok && after.chase.latest?.succeeded, after);
  if (!verdict.ok) return hasNotices ? makeFailure(verdict.error, dialect) : "FAIL";
  if (type === "pickup" && !hasNotices) return `SUCCESS, GOLD COINS: ${after.gold}`;
  if (type === "endturn") return undefined;
  const hasMissed = type === "attack" && after.arena?.misses !== before.arena?.misses;
  return hasMissed ? "FAIL The attack missed." : "SUCCESS";
}

/** Only the round's last line answers QUIT. */
function makeChaseReply(
  type: DungeonAction["type"],
  succeeded: boolean | undefined,
  after: DungeonView,
): string | undefined {
  if (type === "exit") return undefined;
  const verdict = succeeded ? "Success" : "Fail";
  if (type === "pickup") return `${verdict}. ${makeOwnedGold(after)}`;
  if (type === "move" || !succeeded) return verdict;
  return type === "look" ? after.look.join("\n") : `Gold to win: ${after.goal}`;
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
