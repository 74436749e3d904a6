import type { Seat } from "../../game/rules.ts";
import { BOT, FLOOR, GOLD, neighbour, PERSON, type Point, WALL } from "../grid.ts";
import type { Attempt, ChaseView, DungeonEvent, DungeonView, Glance } from "../schemas.ts";
import { CHASE, REACH, type Role } from "../variants.ts";
import { NO_MEMORY, recall, remember } from "./memory.ts";

// What a player in the chase knows: its own looks, and what follows from its own tries.

/** How each shows in a look. */
export const ROLE_TILES: Record<Role, string> = { hero: PERSON, villain: BOT };

/** The view at the start of a chase. A player knows only that it stands on no wall. */
export function enterChase(
  outside: DungeonView,
  seats: Pick<ChaseView, "hero" | "villain" | "role">,
): DungeonView {
  const turns = { hero: 0, villain: 0 };
  return {
    ...outside,
    memory: seats.role ? remember(NO_MEMORY, [0, 0], [PERSON]) : NO_MEMORY,
    chase: { ...seats, turns, latest: null, looks: [], sighting: null },
  };
}

export function roleIn({ hero }: Pick<ChaseView, "hero">, seat: Seat): Role {
  return seat === hero ? "hero" : "villain";
}

/** The turns that this player has taken. An onlooker counts the hero's. */
export function ownTurns({ turns, role }: ChaseView): number {
  return turns[role ?? "hero"];
}

/** The turns that a player has taken since one of its looks. */
export function turnsSince({ turn }: Glance, chase: ChaseView): number {
  return ownTurns(chase) - turn;
}

/** A look in the chase shows a whole square, with its corners. */
export function isInLook(from: Point, tile: Point): boolean {
  return Math.abs(tile[0] - from[0]) <= REACH && Math.abs(tile[1] - from[1]) <= REACH;
}

/** What an event adds in the chase to what it means in every variant. */
export function foldChase(view: DungeonView, chase: ChaseView, event: DungeonEvent): DungeonView {
  const changed = (changes: Partial<ChaseView>): DungeonView => ({
    ...view,
    chase: { ...chase, ...changes },
  });
  switch (event.type) {
    case "turned":
      return changed({
        turns: { ...chase.turns, [event.role]: chase.turns[event.role] + 1 },
        // A turn that was passed has no action.
        latest: event.role === chase.role ? null : chase.latest,
      });
    case "alone":
      return changed({ villain: null });
    case "tried": {
      const latest = { action: event.action, succeeded: event.succeeded };
      return { ...changed({ latest }), ...learntFrom(latest, view) };
    }
    case "saw": {
      const other = event.others[0]?.position ?? null;
      const glance = { turn: ownTurns(chase), from: event.position, other };
      const looks = [...chase.looks.slice(1 - CHASE.looksKept), glance];
      return changed({ looks, sighting: other ? glance : chase.sighting });
    }
    default:
      return view;
  }
}

function learntFrom(
  { action, succeeded }: Attempt,
  { position, memory }: DungeonView,
): Partial<DungeonView> {
  const knowing = (point: Point, tile: string): Partial<DungeonView> => ({
    memory: remember(memory, point, [tile]),
  });
  if (action.type === "move") {
    const next = neighbour(position, action.direction);
    return succeeded ? { position: next, ...knowing(next, PERSON) } : knowing(next, WALL);
  }
  // A pickup that fails where a coin was seen means that the other player has had it.
  const wasGold = action.type === "pickup" && (succeeded || recall(memory, position) === GOLD);
  return wasGold ? knowing(position, FLOOR) : {};
}
