import type { VNode } from "preact";
import type { DungeonGame, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { ARENA, variantOf } from "#shared/dungeon/variants.ts";
import { foldDungeon } from "#shared/dungeon/view/view.ts";
import { counted } from "#shared/text.ts";
import type { BoardProps, GameUi } from "../../play/game-ui.ts";
import { DungeonBoard } from "./board/board.tsx";
import { Console } from "./board/console.tsx";
import { DeedList, Portrait } from "./board/deeds.tsx";
import { foresee, interludes } from "./pilot/foresight.ts";
import { describeOptions } from "./play-styles.ts";

const ARENA_RULES = [
  `You have ${ARENA.health} hit points, and ${ARENA.points} actions a turn, less one for each item that you carry.`,
  "Walk into somebody to attack. Whoever falls drops their gold.",
  "A sword adds damage, armour stops some, a lantern shows more, and a potion heals but ends the turn.",
];

function howToPlay({ view, seats, options }: DungeonGame): string[] {
  const pace = options.pace === "live" ? "move when you like" : "take turns";
  const race = `In a race you all start together and ${pace}. Each coin is there for each of you. The first one out wins.`;
  return [
    view.goal
      ? `Pick up ${view.goal} gold, then step onto an exit.`
      : "Find an exit, and step onto it.",
    "You see two tiles around you. What you have seen stays on the map, dimly.",
    matchMedia("(pointer: coarse)").matches
      ? "Swipe to take a step, or tap a tile to walk there. Tap yourself to pick up."
      : "Move with the arrow keys, or click a tile to walk there. Space picks up, and ? lists the keys.",
    ...(variantOf(options).hasFights ? ARENA_RULES : seats.length > 1 ? [race] : []),
  ];
}

export const dungeonUi: GameUi<DungeonShapes> = {
  fold: foldDungeon,
  Board: DungeonBoard,
  Aside: DungeonAside,
  Portrait,
  loadSettings: () => import("./option-fields.tsx"),
  hasSecrets: true,
  hasOpener: ({ pace }) => pace === "turns",
  howToPlay,
  describeOptions,
  positionOf: ({ view, you }) => view.scores[you ?? 0],
  foresee,
  interludes,

  explain({ view, you }, { winners, reason }) {
    const moves = view.scores[winners[0] ?? 0]?.moves ?? 0;
    if (reason === "escaped")
      return { seats: winners, deed: `got out in ${counted(moves, "move")}` };
    return you !== null && view.arena?.health === 0
      ? { seats: [you], deed: "fell, and no person was left" }
      : undefined;
  },

  seatNote({ view }, seat) {
    const score = view.scores[seat];
    return score && `${score.gold} gold · ${counted(score.moves, "move")}`;
  },
};

function DungeonAside(props: BoardProps<DungeonShapes>): VNode {
  return (
    <>
      <DeedList {...props} />
      <Console {...props} />
    </>
  );
}
