import "./dungeon.css";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { EXIT, GOLD, ITEM_NAMES } from "#shared/dungeon/grid.ts";
import type { DungeonShapes, DungeonView } from "#shared/dungeon/schemas.ts";
import { variantOf } from "#shared/dungeon/variants.ts";
import { recall } from "#shared/dungeon/view/memory.ts";
import { isInPlay, isToMove } from "#shared/game/view.ts";
import { capitalised } from "#shared/text.ts";
import { useSound } from "../../../browser/sound.ts";
import type { BoardProps } from "../../../play/game-ui.ts";
import { deferred } from "../../../ui/loading.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { Icon, TILE_SHAPES } from "../picture/shapes.tsx";
import { Pilot, pilotOnPage } from "../pilot/pilot.ts";
import { Controls } from "./controls.tsx";
import { LatestDeed } from "./deeds.tsx";
import { Vitals } from "./vitals.tsx";
import { Window } from "./window.tsx";

const Par = deferred(async () => (await import("./par.tsx")).Par);

function hintFor({ memory, position, gold, goal, arena }: DungeonView): string {
  const here = recall(memory, position);
  const item = arena?.items.includes(here) ? undefined : ITEM_NAMES[here];
  if (item) return `${capitalised(item)} lies here`;
  if (gold >= goal) return "Now find an exit";
  if (here === GOLD) return "Gold! Pick it up";
  return here === EXIT ? `This exit needs ${goal - gold} more gold` : "Look for gold";
}

/** One for as long as this viewer has a seat in the round, so that its transcript outlasts the end. */
function usePilot({ game, act }: BoardProps<DungeonShapes>, isInside: boolean): Pilot | undefined {
  const pilot = useMemo(() => (isInside && act ? new Pilot(game, act) : undefined), [isInside]);

  useLayoutEffect(() => act && pilot?.see(game, act), [game]);
  useLayoutEffect(() => {
    if (!pilot) return undefined;
    pilotOnPage.value = pilot;
    return () => {
      pilot.close();
      if (pilotOnPage.peek() === pilot) pilotOnPage.value = undefined;
    };
  }, [pilot]);
  return pilot;
}

/** How often a replay has gone back or skipped ahead. What changes then is no news, and is not announced. */
function useJumps({ game: { version }, act }: BoardProps<DungeonShapes>): number {
  const last = useRef({ version, jumps: 0 }).current;
  if (!act && (version < last.version || version > last.version + 1)) last.jumps++;
  last.version = version;
  return last.jumps;
}

export function DungeonBoard(props: BoardProps<DungeonShapes>): VNode | null {
  const { game, notice } = props;
  const { view, you, status } = game;
  const { hasFights, hasPoints } = variantOf(game.options);
  const isInside = you !== null && view.look.length > 0;
  const seatsPilot = usePilot(props, isInside);
  const pilot = isInPlay(game) ? seatsPilot : undefined;
  const jumps = useJumps(props);
  useSound(String(view.position), () => "step");
  useSound(view.gold, (before) => view.gold > before && "coin");
  useSound(view.deeds.at(-1)?.id, () => view.deeds.at(-1)?.type === "hit" && "blow");

  if (status === "waiting") return null;
  return (
    <section
      class={hasPoints ? "dungeon-board with-points" : "dungeon-board"}
      aria-label="The board"
    >
      <div class="cave">
        <div class="purse">
          <p>
            <Icon shape={TILE_SHAPES[GOLD]} />
            <strong>
              {isInside ? `${view.gold} of ${view.goal} gold` : `${view.goal} gold needed`}
            </strong>
          </p>
          <p aria-live="polite">{pilot && hintFor(view)}</p>
        </div>
        {view.arena && !game.reveal && <Vitals {...view.arena} />}
        <Window game={game} pilot={pilot} jumps={jumps} />
        <div class="captions">
          <LatestDeed key={jumps} {...props} />
          <Notice message={pilot?.notice.value ?? notice} />
        </div>
      </div>
      {pilot && <Controls pilot={pilot} view={view} isToMove={isToMove(game)} />}
      {game.outcome && game.reveal && !hasFights && <Par reveal={game.reveal} goal={view.goal} />}
    </section>
  );
}
