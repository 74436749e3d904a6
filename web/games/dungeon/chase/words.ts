import {
  DIRECTION_NAMES,
  DIRECTIONS,
  EXIT,
  GOLD,
  neighbour,
  type Point,
  stepsBetween,
  WALL,
} from "#shared/dungeon/grid.ts";
import type { ChaseView, DungeonView } from "#shared/dungeon/schemas.ts";
import { REACH } from "#shared/dungeon/variants.ts";
import { ownTurns } from "#shared/dungeon/view/chase.ts";
import { COVERED, recall, UNSEEN } from "#shared/dungeon/view/memory.ts";
import { capitalised, counted, listed } from "#shared/text.ts";
import { thingOn, wordOffset } from "../pilot/describe.ts";
import { isSureToGetOut, isWithinAStep, lastSeen, otherRole, whereabouts } from "./knowledge.ts";

// All that a player's picture shows, in words.

const MOST_TOLD = 4;

export function wordAge(turns: number): string {
  return turns === 0 ? "just now" : `${counted(turns, "turn")} ago`;
}

export function hintFor(view: DungeonView, { looks, role, villain }: ChaseView): string {
  const { memory, position, gold, goal } = view;
  const here = recall(memory, position);
  if (looks.length === 0) return `You are the ${role}`;
  if (isSureToGetOut(view)) return "An exit! Now leave";
  if (role === "villain" && villain !== null) return "Step onto the hero";
  if (gold >= goal) return "Now find an exit";
  if (here === GOLD) return "Gold! Pick it up";
  return here === EXIT ? `This exit needs ${goal - gold} more gold` : "Find gold";
}

/** What came of a turn that failed. */
export function wordFailure({ latest }: ChaseView): string | undefined {
  if (latest?.succeeded !== false) return undefined;
  const { action } = latest;
  if (action.type === "move")
    return `You walked into a wall to the ${DIRECTION_NAMES[action.direction]}.`;
  return action.type === "pickup" ? "There was no gold here." : "You could not get out.";
}

/** What came of the latest turn. */
export function wordLatest({ gold, goal, others }: DungeonView, chase: ChaseView): string {
  const failure = wordFailure(chase);
  const action = chase.latest?.action;
  if (failure) return failure;
  if (!action) return ownTurns(chase) > 0 ? "Your turn passed." : "";
  if (action.type === "move") return `You went ${DIRECTION_NAMES[action.direction]}.`;
  if (action.type === "pickup") return `You have ${gold} of ${goal} gold.`;
  if (action.type !== "look") return "You waited.";
  return others.length || chase.villain === null ? "You looked." : "You looked, and saw nobody.";
}

function wordSides({ memory, position }: DungeonView): string[] {
  const sides = (isSo: (tile: string) => boolean): string =>
    listed(
      DIRECTIONS.filter((way) => isSo(recall(memory, neighbour(position, way)))).map(
        (way) => DIRECTION_NAMES[way],
      ),
      "and",
    );
  const [open, dark] = [
    sides((tile) => tile !== WALL && tile !== UNSEEN),
    sides((tile) => tile === UNSEEN),
  ];
  return [open && `It is open to the ${open}.`, dark && `It is dark to the ${dark}.`];
}

function wordThings({ memory, position }: DungeonView): string[] {
  const span = Array.from({ length: 2 * REACH + 1 }, (_, index) => index - REACH);
  return span
    .flatMap((dy) => span.map((dx): Point => [position[0] + dx, position[1] + dy]))
    .sort((a, b) => stepsBetween(position, a) - stepsBetween(position, b))
    .flatMap((tile) => {
      const thing = thingOn(recall(memory, tile));
      return thing ? `${capitalised(thing)} was seen ${wordOffset(position, tile)}.` : [];
    })
    .slice(0, MOST_TOLD);
}

/** Of the other player, while the trail is warm. */
function wordTrail(view: DungeonView, chase: ChaseView): string[] {
  const seen = lastSeen(chase);
  const tiles = whereabouts(view, chase);
  if (!seen || tiles.length === 0) return [];
  return [
    `The ${otherRole(chase)} was ${wordOffset(view.position, seen.position)}, ${wordAge(seen.age)}.`,
    isWithinAStep(view.position, tiles) ? "They could be one step away." : "",
  ];
}

export function describeKnown(view: DungeonView, chase: ChaseView): string {
  if (chase.looks.length === 0) return "It is pitch dark. Look, to see around you.";
  return [...wordTrail(view, chase), ...wordSides(view), ...wordThings(view)]
    .filter(Boolean)
    .join(" ");
}

/** Why leaving from here may fail. */
export function wordDoubt({ memory, position, gold, goal }: DungeonView): string {
  if (gold < goal) return `You have ${gold} of the ${goal} gold that you need.`;
  return recall(memory, position) === COVERED
    ? "You have not seen whether this tile is an exit."
    : "You are not on an exit.";
}
