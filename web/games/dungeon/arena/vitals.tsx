import type { VNode } from "preact";
import { ITEM_NAMES } from "#shared/dungeon/grid.ts";
import type { Fighter } from "#shared/dungeon/schemas.ts";
import { ARENA, pointsWith } from "#shared/dungeon/variants.ts";
import { counted } from "#shared/text.ts";
import { HEART, Icon, TILE_SHAPES } from "../picture/shapes.tsx";

/** `full` of `slots` marks, the rest of them dim. */
function Gauge(props: { full: number; slots: number; label: string; mark: VNode }): VNode {
  return (
    <span class="gauge" role="img" aria-label={props.label}>
      {Array.from({ length: Math.max(props.slots, props.full) }, (_, index) => (
        <span key={index} class={index < props.full ? undefined : "spent"}>
          {props.mark}
        </span>
      ))}
    </span>
  );
}

/** How a player in the arena stands. */
export function Vitals({ health, items, points }: Fighter): VNode {
  const isCounted = health > 2 * ARENA.health;
  return (
    <div class="vitals">
      <Gauge
        full={isCounted ? 1 : health}
        slots={isCounted ? 1 : ARENA.health}
        label={counted(health, "hit point")}
        mark={<Icon shape={HEART} />}
      />
      {isCounted && <span aria-hidden="true">{health}</span>}
      {[...items].map((item) => (
        <span key={item} role="img" aria-label={ITEM_NAMES[item]} title={ITEM_NAMES[item]}>
          <Icon shape={TILE_SHAPES[item]} />
        </span>
      ))}
      <small aria-hidden="true">Actions</small>
      <Gauge
        full={points}
        slots={pointsWith(items)}
        label={`${counted(points, "action point")} left`}
        mark={<span class="pip" />}
      />
    </div>
  );
}
