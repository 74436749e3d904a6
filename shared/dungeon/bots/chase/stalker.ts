import type { Random } from "../../../game/random.ts";
import { isSamePoint, neighbour, offsetFrom } from "../../grid.ts";
import type { DungeonAction, DungeonView } from "../../schemas.ts";
import { REACH } from "../../variants.ts";
import { turnsSince } from "../../view/chase.ts";
import { recall, UNSEEN } from "../../view/memory.ts";
import { wayTo } from "../../view/paths.ts";
import { blunder } from "./random.ts";

const STEPS_A_LOOK = 3;
/** After this many turns, a look says little of where the hero is. */
const [WARM, STALE] = [6, 40];

/** Makes for where it last saw the hero, and then for the nearest place that it has not searched lately. */
export function stalk(view: DungeonView, random: Random): DungeonAction {
  const { memory, position, chase } = view;
  const latest = chase?.looks.at(-1);
  if (!chase || !latest || turnsSince(latest, chase) >= STEPS_A_LOOK) return { type: "look" };
  const trail = chase.sighting && turnsSince(chase.sighting, chase) < WARM && chase.sighting.other;
  if (trail && isSamePoint(trail, position)) return { type: "look" };
  const recent = chase.looks.filter((look) => turnsSince(look, chase) < STALE);
  const way = wayTo(memory, position, (_, x, y) =>
    trail
      ? isSamePoint(trail, [x, y])
      : recent.every(({ from }) => offsetFrom(from, [x, y]).some((gap) => Math.abs(gap) > REACH)),
  );
  if (!way) return blunder(view, random);
  return recall(memory, neighbour(position, way.firstStep)) === UNSEEN
    ? { type: "look" }
    : { type: "move", direction: way.firstStep };
}
