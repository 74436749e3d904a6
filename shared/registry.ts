import { dungeon } from "./dungeon/definition.ts";
import type { Definition } from "./game/definition.ts";
import { pebbles, sticks } from "./heap/definition.ts";
import type { LabGame } from "./lab/experiment.ts";
import { dungeonLab } from "./lab/games/dungeon.ts";
import { heapLab } from "./lab/games/heap.ts";

/** A game that the lab can measure has a `lab`. */
type Registered = Definition & { lab?: LabGame };

/** Every kind of game that Parlour hosts. */
export const DEFINITIONS: readonly Registered[] = [
  { ...pebbles, lab: heapLab(pebbles) },
  { ...sticks, lab: heapLab(sticks) },
  { ...dungeon, lab: dungeonLab },
];

/** For an id that a schema has checked, or that Parlour itself stored. */
export function definitionOf(id: string): Registered {
  const definition = DEFINITIONS.find((each) => each.id === id);
  if (!definition) throw new Error(`No rules are registered as ${id}`);
  return definition;
}

export function labOf({ rules }: { rules: string }): LabGame {
  const { lab } = definitionOf(rules);
  if (!lab) throw new Error(`The lab cannot measure ${rules}`);
  return lab;
}
