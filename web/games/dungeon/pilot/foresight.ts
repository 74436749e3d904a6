import { FLOOR, GOLD, neighbour } from "#shared/dungeon/grid.ts";
import type { DungeonAction, DungeonGame, DungeonView } from "#shared/dungeon/schemas.ts";
import { pointsWith, variantOf } from "#shared/dungeon/variants.ts";
import { COVERED, recall, remember, UNSEEN } from "#shared/dungeon/view/memory.ts";
import { obstacleTo } from "#shared/dungeon/view/obstacles.ts";
import { situationIn } from "#shared/dungeon/view/view.ts";
import type { GameAction } from "#shared/game/actions.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { nextSeat } from "#shared/game/seats.ts";
import { isToMove } from "#shared/game/view.ts";
import { isTalk } from "#shared/session/session.ts";

/** The view after a step onto a known tile, or after picking up gold. */
function viewAfter(view: DungeonView, action: DungeonAction): DungeonView | undefined {
  const { memory, position, gold } = view;
  if (action.type === "move") return { ...view, position: neighbour(position, action.direction) };
  // What looks like a coin may be a pile in the arena. The server's answer puts that right.
  return recall(memory, position) === GOLD
    ? { ...view, gold: gold + 1, memory: remember(memory, position, [FLOOR]) }
    : undefined;
}

export function foresee(
  game: DungeonGame,
  action: DungeonAction | GameAction,
): Result<DungeonGame> | undefined {
  const { you, toMove, seats, options } = game;
  if (isTalk(action)) return ok(game);
  if (action.type !== "move" && action.type !== "pickup") return undefined;
  if (you === null || !isToMove(game)) return undefined;
  const { sharesTiles, costs, isBlind } = variantOf(options);
  if (isBlind) return undefined;
  const obstacle = obstacleTo(action, situationIn(game.view));
  // Walls stay where they are, but whoever was in the way, and whatever they could take, may not have.
  if (obstacle) return !sharesTiles && obstacle.error.code !== "wall" ? undefined : obstacle;
  const view = viewAfter(game.view, action);
  if (!view || [UNSEEN, COVERED].includes(recall(view.memory, view.position))) return undefined;

  const points = view.arena ? view.arena.points - (costs[action.type] ?? 0) : 0;
  // Bots reply within the same answer, so the turn seems to go straight to the next person.
  const people = seats.map(({ kind, playing }) => playing && kind === "human");
  const next = points > 0 ? you : nextSeat(you, people);
  const arena = view.arena && {
    ...view.arena,
    points: points === 0 && next === you ? pointsWith(view.arena.items) : points,
  };
  return ok({
    ...game,
    toMove: options.pace === "live" ? toMove : [next],
    view: { ...view, arena },
  });
}
