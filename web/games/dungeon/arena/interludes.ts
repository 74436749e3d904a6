import type { DungeonGame, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { foldDungeon } from "#shared/dungeon/view/view.ts";
import { type AnyEvent, foldGame, isGameEvent } from "#shared/game/view.ts";
import type { Interlude } from "../../../play/game-ui.ts";

const STEP_MS = 170;
const DEED_MS = 650;
const LONGEST_SHOW_MS = 4000;

/** A bot's whole turn in the arena comes at once. What this viewer saw of it is shown step by step. */
export function interludes(
  previous: DungeonGame | undefined,
  next: DungeonGame,
  events: AnyEvent<DungeonShapes>[],
): Interlude<DungeonShapes>[] {
  if (previous?.round !== next.round) return [];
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
