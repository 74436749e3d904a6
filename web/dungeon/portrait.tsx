import type { VNode } from "preact";
import type { Seat } from "../../shared/game/rules.ts";
import { Icon } from "./picture/icon.tsx";
import { figureShape } from "./picture/shapes.ts";

export function Portrait({ seat, isBot }: { seat: Seat; isBot?: boolean }): VNode {
  return (
    <span class="portrait">
      <Icon shape={figureShape(seat, isBot)} />
    </span>
  );
}
