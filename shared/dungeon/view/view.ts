import type { Viewer } from "../../game/rules.ts";
import { EXIT, GOLD, isSamePoint, type Point } from "../grid.ts";
import type { Deed, DungeonEvent, DungeonView, Score } from "../schemas.ts";
import { variantIn } from "../variants.ts";
import { foldChase } from "./chase.ts";
import { NO_MEMORY, recall, remember } from "./memory.ts";
import type { Situation } from "./obstacles.ts";

const DEEDS_KEPT = 12;

/** How far to either side a player sees, in the row that is `dy` from its own. */
export function sightAlong(dy: number, reach: number): number {
  return Math.abs(dy) > reach ? -1 : Math.min(reach, reach + 1 - Math.abs(dy));
}

export function isInSight([dx, dy]: Point, reach: number): boolean {
  return Math.abs(dx) <= sightAlong(dy, reach);
}

/** What someone who is not in the dungeon knows of it. */
export function outsideView(goal: number, scores: Score[]): DungeonView {
  return {
    look: [],
    gold: 0,
    goal,
    position: [0, 0],
    others: [],
    memory: NO_MEMORY,
    scores,
    arena: null,
    deeds: [],
  };
}

/** What a player should make for: gold while it needs some, and then an exit. */
export function neededTile({ gold, goal }: DungeonView): string {
  return gold < goal ? GOLD : EXIT;
}

export function situationIn(view: DungeonView): Situation {
  const { arena, position, gold, memory, others } = view;
  return {
    variant: variantIn(view),
    position,
    gold,
    items: arena?.items ?? "",
    tileAt: (point) => recall(memory, point),
    isOccupied: (point) => others.some((other) => isSamePoint(other.position, point)),
  };
}

/** Each witness counts for itself, so an id tells nothing of the deeds that it did not see. */
export function withDeed(deeds: DungeonView["deeds"], deed: Deed): DungeonView["deeds"] {
  return [...deeds.slice(1 - DEEDS_KEPT), { id: (deeds.at(-1)?.id ?? 0) + 1, ...deed }];
}

export function foldDungeon(view: DungeonView, event: DungeonEvent, viewer: Viewer): DungeonView {
  const next = foldAnyVariant(view, event, viewer);
  return next.chase ? foldChase(next, next.chase, event) : next;
}

function foldAnyVariant(view: DungeonView, event: DungeonEvent, viewer: Viewer): DungeonView {
  const scored = (seat: number, change: (score: Score) => Partial<Score>): Score[] =>
    view.scores.map((score, each) => (each === seat ? { ...score, ...change(score) } : score));

  switch (event.type) {
    case "saw": {
      const { position, look, others } = event;
      return { ...view, position, look, others, memory: remember(view.memory, position, look) };
    }
    case "moved":
      return { ...view, scores: scored(event.seat, ({ moves }) => ({ moves: moves + 1 })) };
    case "scored": {
      const { seat, gold } = event;
      return { ...view, ...(seat === viewer && { gold }), scores: scored(seat, () => ({ gold })) };
    }
    case "fared":
      return { ...view, arena: event.arena };
    case "did":
      return { ...view, deeds: withDeed(view.deeds, event.deed) };
    case "stood":
      return { ...view, others: event.others };
    case "laid":
      return { ...view, memory: remember(view.memory, event.position, [event.tile]) };
    default:
      return view;
  }
}
