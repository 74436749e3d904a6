import { neighbour } from "../../shared/dungeon/grid.ts";
import { recall, UNSEEN } from "../../shared/dungeon/memory.ts";
import { obstacleTo } from "../../shared/dungeon/obstacles.ts";
import type { DungeonAction } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { pointsWith } from "../../shared/dungeon/variants.ts";
import { foldDungeon, situationIn } from "../../shared/dungeon/view.ts";
import type { GameAction } from "../../shared/game/actions.ts";
import { nextSeat } from "../../shared/game/turns.ts";
import { type AnyEvent, foldGame, type GameView, isGameEvent } from "../../shared/game/view.ts";
import type { Interlude } from "../frame/kit.ts";

type Game = GameView<DungeonShapes>;

const STEP_MS = 170;
const DEED_MS = 650;
const LONGEST_SHOW_MS = 4000;

/** A step onto a known tile. */
export function foresee(game: Game, action: DungeonAction | GameAction): Game | undefined {
  const { you, toMove, view, seats, options } = game;
  if (action.type !== "move" || you === null || !toMove.includes(you)) return undefined;
  const position = neighbour(view.position, action.direction);
  if (recall(view.memory, position) === UNSEEN || obstacleTo(action, situationIn(view))) {
    return undefined;
  }
  const points = (view.arena?.points ?? 1) - 1;
  // Bots reply within the same answer, so the turn seems to go straight to the next person.
  const people = seats.map(({ kind, playing }) => playing && kind === "human");
  const next = points > 0 ? you : nextSeat(you, people);
  const arena = view.arena && {
    ...view.arena,
    points: points === 0 && next === you ? pointsWith(view.arena.items) : points,
  };
  return {
    ...game,
    toMove: options.pace === "live" ? toMove : [next],
    view: { ...view, position, arena },
  };
}

/** A bot's whole turn in the arena comes at once. What this viewer saw of it is shown step by step. */
export function interludes(
  previous: Game | undefined,
  next: Game,
  events: AnyEvent<DungeonShapes>[],
): Interlude<DungeonShapes>[] {
  if (next.options.variant !== "arena" || previous?.round !== next.round) return [];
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
