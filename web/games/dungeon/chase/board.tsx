import "./chase.css";
import type { VNode } from "preact";
import type { ChaseView, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { ownTurns } from "#shared/dungeon/view/chase.ts";
import { isInPlay, isToMove } from "#shared/game/view.ts";
import { grouped } from "#shared/text.ts";
import { useSound } from "../../../browser/sound.ts";
import type { Cue } from "../../../browser/synth.ts";
import type { BoardProps } from "../../../play/game-ui.ts";
import { Notice } from "../../../ui/notice.tsx";
import { useJumps, usePilot } from "../board/hooks.ts";
import { Purse } from "../board/purse.tsx";
import { Window } from "../board/window.tsx";
import { Controls } from "./controls.tsx";
import { Ending } from "./ending.tsx";
import { gapIn, wordGap } from "./gap.ts";
import { ChasePilot } from "./pilot.ts";
import { Remembered } from "./remembered.tsx";
import { hintFor, wordFailure } from "./words.ts";

type Props = BoardProps<DungeonShapes>;

export function ChaseBoard(props: Props): VNode | null {
  const { chase } = props.game.view;
  return chase ? <Board {...props} chase={chase} /> : null;
}

function Board(props: Props & { chase: ChaseView }): VNode {
  const { game, notice, chase } = props;
  const { view, you, reveal } = game;
  const seatsPilot = usePilot(ChasePilot, props, chase.role !== null);
  const pilot = isInPlay(game) ? seatsPilot : undefined;
  const jumps = useJumps(props);
  const isInside = you !== null && chase.role !== null && !reveal;
  const turns = ownTurns(chase);
  const failure = pilot && wordFailure(chase);
  const gap = isInside || game.outcome ? undefined : gapIn(view);
  useSound(pilot && turns, () => pilot && soundOf(chase));

  return (
    <section class="dungeon-board chase-board" aria-label="The board">
      <div class="cave">
        <div class="purse">
          <Purse view={view} isInside={isInside} />
          <p aria-live={pilot && "polite"}>
            {pilot ? hintFor(view, chase) : gap ? wordGap(gap) : `Turn ${grouped(turns)}`}
          </p>
        </div>
        {game.outcome && reveal && props.act && (
          <Ending game={game} chase={chase} reveal={reveal} />
        )}
        {isInside ? (
          <Remembered {...{ game, chase, you, pilot, jumps }} />
        ) : (
          <Window game={game} pilot={undefined} jumps={jumps} />
        )}
        <div class="captions">
          <p class="latest-deed" aria-hidden="true">
            {failure && <span key={turns}>{failure}</span>}
          </p>
          <Notice message={pilot?.notice.value ?? notice} />
        </div>
      </div>
      {pilot && <Controls pilot={pilot} view={view} isToMove={isToMove(game)} />}
    </section>
  );
}

/** Of the player's own latest turn, and so never of the other's. */
function soundOf({ latest, looks }: ChaseView): Cue | undefined {
  const { action, succeeded } = latest ?? {};
  if (!succeeded) return action && "refusal";
  if (action?.type === "look") return looks.at(-1)?.other ? "sighting" : "look";
  return action?.type === "pickup" ? "coin" : "step";
}
