import type { VNode } from "preact";
import type { DungeonShapes } from "#shared/dungeon/schemas.ts";
import { ARENA } from "#shared/dungeon/variants.ts";
import { useSound } from "../../../browser/sound.ts";
import type { BoardProps } from "../../../play/game-ui.ts";
import { DungeonBoard } from "../board/board.tsx";
import { useJumps } from "../board/hooks.ts";
import { classicUi, howToExplore, type VariantUi } from "../classic.ts";
import { DeedList, LatestDeed } from "./deeds.tsx";
import { interludes } from "./interludes.ts";
import { Vitals } from "./vitals.tsx";

const RULES = [
  `You have ${ARENA.health} hit points, and ${ARENA.points} actions a turn, less one for each item that you carry.`,
  "Walk into somebody to attack. Whoever falls drops their gold.",
  "A sword adds damage, armour stops some, a lantern shows more, and a potion heals but ends the turn.",
];

function ArenaBoard(props: BoardProps<DungeonShapes>): VNode {
  const { view, reveal } = props.game;
  const jumps = useJumps(props);
  const deed = view.deeds.at(-1);
  useSound(deed?.id, () => deed?.type === "hit" && "blow");
  return (
    <DungeonBoard
      {...props}
      vitals={view.arena && !reveal && <Vitals {...view.arena} />}
      caption={<LatestDeed key={jumps} {...props} />}
    />
  );
}

export const arenaUi: VariantUi = {
  ...classicUi,
  Board: ArenaBoard,
  Aside: DeedList,
  howToPlay: (game) => [...howToExplore(game), ...RULES],
  interludes,

  explain(game, outcome) {
    const { view, you } = game;
    const hasFallen = you !== null && view.arena?.health === 0;
    return hasFallen && outcome.winners.length === 0
      ? { seats: [you], deed: "fell, and no person was left" }
      : classicUi.explain(game, outcome);
  },
};
