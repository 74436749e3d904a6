import { FLOOR, GOLD, neighbour } from "#shared/dungeon/grid.ts";
import type {
  DungeonAction,
  DungeonGame,
  DungeonShapes,
  DungeonView,
} from "#shared/dungeon/schemas.ts";
import { pointsWith, variantOf } from "#shared/dungeon/variants.ts";
import { COVERED, recall, remember, UNSEEN } from "#shared/dungeon/view/memory.ts";
import { obstacleTo } from "#shared/dungeon/view/obstacles.ts";
import { foldDungeon, situationIn } from "#shared/dungeon/view/view.ts";
import type { GameAction } from "#shared/game/actions.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { nextSeat } from "#shared/game/seats.ts";
import { type AnyEvent, foldGame, isGameEvent, isToMove } from "#shared/game/view.ts";
import { isTalk } from "#shared/session/session.ts";
import type { Interlude } from "../../../play/game-ui.ts";

const STEP_MS = 170;
const DEED_MS = 650;
const LONGEST_SHOW_MS = 4000;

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
  const { sharesTiles, costs } = variantOf(options);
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

/** A bot's whole turn in the arena comes at once. What this viewer saw of it is shown step by step. */
export function interludes(
  previous: DungeonGame | undefined,
  next: DungeonGame,
  events: AnyEvent<DungeonShapes>[],
): Interlude<DungeonShapes>[] {
  if (!variantOf(next.options).hasPoints || previous?.round !== next.round) return [];
  const shown: Interlude<DungeonShapes>[] = [];
  let game = previous;
  let actor: number | undefined;
  let ms = STEP_MS;
  let isNewAction = false;
  for (const event of events) {
    if (!isGameEvent<DungeonShapes>(event)) {
      const deed = event.type === "did" ? event.deed : undefined;
      if (event.type === "moved" || (deed && deed.type !== "fell")) {
        actor = deed?.seat ?? ("seat" in event ? event.seat : actor);
        isNewAction = true;
      }
      const isSeen = deed || event.type === "saw" || event.type === "stood";
      if (isSeen && isNewAction && actor !== undefined && next.seats[actor]?.kind === "bot") {
        shown.push({ game: { ...game, toMove: [actor], deadlines: [] }, ms });
      }
      if (isSeen && isNewAction) [ms, isNewAction] = [deed ? DEED_MS : STEP_MS, false];
    }
    game = foldGame({ fold: foldDungeon }, game, event);
  }
  const haste = Math.max(shown.reduce((total, each) => total + each.ms, 0) / LONGEST_SHOW_MS, 1);
  return shown.map((each) => ({ ...each, ms: each.ms / haste }));
}
