import type { VNode } from "preact";
import { EXIT, tileAt } from "#shared/dungeon/grid.ts";
import type { ChaseView, DungeonGame, DungeonReveal } from "#shared/dungeon/schemas.ts";
import { wayTo } from "#shared/dungeon/view/paths.ts";
import { counted, grouped } from "#shared/text.ts";
import { mapScene, walk } from "../picture/scene.ts";
import { wordGap } from "./gap.ts";

interface EndingProps {
  game: DungeonGame;
  chase: ChaseView;
  reveal: DungeonReveal;
}

/** How near the hero was to getting out. */
function wordShortfall({ game, chase: { hero }, reveal }: EndingProps): string {
  const { goal } = game.view;
  const gold = reveal.chase?.gold[hero] ?? 0;
  const route = reveal.routes[hero];
  if (gold < goal || !route) return `The hero had ${gold} of ${goal} gold.`;
  const { position } = walk(route.start, route.moves);
  if (tileAt(reveal.rows, position) === EXIT) return "The hero had the gold, and stood on an exit.";
  const way = wayTo(mapScene(reveal.rows).tiles, position, (tile) => tile === EXIT);
  return `The hero had the gold${way ? `, ${counted(way.length, "step")} from an exit` : ""}.`;
}

/** How close a thing it was, for either side. */
export function Ending(props: EndingProps): VNode | null {
  const { game, chase, reveal } = props;
  const nearest = reveal.chase?.nearest;
  const hasEscaped = game.outcome?.winners.includes(chase.hero);
  const when = nearest?.turn ? `on turn ${grouped(nearest.turn)}` : "at the start";
  const sentences = [
    !hasEscaped && wordShortfall(props),
    nearest?.steps && `At their nearest they were ${wordGap(nearest.steps)}, ${when}.`,
  ].filter(Boolean);
  return sentences.length > 0 ? <p class="ending">{sentences.join(" ")}</p> : null;
}
