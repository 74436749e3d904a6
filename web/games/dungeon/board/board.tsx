import "./dungeon.css";
import type { ComponentChildren, VNode } from "preact";
import { EXIT, GOLD, ITEM_NAMES } from "#shared/dungeon/grid.ts";
import type { DungeonShapes, DungeonView } from "#shared/dungeon/schemas.ts";
import { variantOf } from "#shared/dungeon/variants.ts";
import { recall } from "#shared/dungeon/view/memory.ts";
import { isInPlay, isToMove } from "#shared/game/view.ts";
import { capitalised } from "#shared/text.ts";
import { useSound } from "../../../browser/sound.ts";
import type { BoardProps } from "../../../play/game-ui.ts";
import { Notice } from "../../../ui/notice.tsx";
import { Pilot } from "../pilot/pilot.ts";
import { Controls } from "./controls.tsx";
import { useJumps, usePilot } from "./hooks.ts";
import { Par } from "./par.tsx";
import { Purse } from "./purse.tsx";
import { Window } from "./window.tsx";

function hintFor({ memory, position, gold, goal, arena }: DungeonView): string {
  const here = recall(memory, position);
  const item = arena?.items.includes(here) ? undefined : ITEM_NAMES[here];
  if (item) return `${capitalised(item)} lies here`;
  if (gold >= goal) return "Now find an exit";
  if (here === GOLD) return "Gold! Pick it up";
  return here === EXIT ? `This exit needs ${goal - gold} more gold` : "Look for gold";
}

interface DungeonBoardProps extends BoardProps<DungeonShapes> {
  /** What the arena adds, above the picture and over it. */
  vitals?: ComponentChildren;
  caption?: ComponentChildren;
}

/** The board of a variant in which players see as they go. */
export function DungeonBoard(props: DungeonBoardProps): VNode | null {
  const { game, notice, vitals, caption } = props;
  const { view, you, status } = game;
  const { hasFights, hasPoints } = variantOf(game.options);
  const isInside = you !== null && view.look.length > 0;
  const seatsPilot = usePilot(Pilot, props, isInside);
  const pilot = isInPlay(game) ? seatsPilot : undefined;
  const jumps = useJumps(props);
  useSound(String(view.position), () => "step");
  useSound(view.gold, (before) => view.gold > before && "coin");

  if (status === "waiting") return null;
  return (
    <section
      class={hasPoints ? "dungeon-board with-points" : "dungeon-board"}
      aria-label="The board"
    >
      <div class="cave">
        <div class="purse">
          <Purse view={view} isInside={isInside} />
          <p aria-live="polite">{pilot && hintFor(view)}</p>
        </div>
        {vitals}
        <Window game={game} pilot={pilot} jumps={jumps} />
        <div class="captions">
          {caption}
          <Notice message={pilot?.notice.value ?? notice} />
        </div>
      </div>
      {pilot && <Controls pilot={pilot} view={view} isToMove={isToMove(game)} />}
      {game.outcome && game.reveal && !hasFights && <Par reveal={game.reveal} goal={view.goal} />}
    </section>
  );
}
