import { dungeon } from "./dungeon/definition.ts";
import type { Definition } from "./game/definition.ts";
import type { Shapes } from "./game/rules.ts";
import { pebbles, sticks } from "./heap/definition.ts";

/** Every kind of game that Parlour hosts. */
export const DEFINITIONS: readonly Definition<Shapes>[] = [pebbles, sticks, dungeon];

/** For an id that a schema has checked, or that Parlour itself stored. */
export function definitionOf(id: string): Definition<Shapes> {
  const definition = DEFINITIONS.find((each) => each.id === id);
  if (!definition) throw new Error(`No rules are registered as ${id}`);
  return definition;
}
