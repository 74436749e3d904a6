import type { VNode } from "preact";
import type { DungeonGame } from "#shared/dungeon/schemas.ts";
import type { Seat } from "#shared/game/rules.ts";
import { headgearOf } from "../picture/scene.ts";
import { figureShape, Icon } from "../picture/shapes.tsx";

export function Portrait({ game, seat }: { game: DungeonGame; seat: Seat }): VNode {
  const isBot = game.seats[seat]?.kind === "bot";
  return (
    <span class="portrait">
      <Icon shape={figureShape(seat, isBot, headgearOf(game.view, seat))} />
    </span>
  );
}
