import type { Random } from "../../game/random.ts";
import { counted } from "../../text.ts";
import type { Row } from "../experiment.ts";
import {
  crossings,
  goldBehindWall,
  goldInSight,
  goldPassage,
  goldToPlan,
  maze,
  openStart,
  smallRoom,
} from "./drawings.ts";
import type { Leg, Walk } from "./walk.ts";

/** One round of a level, as its judge sees it. */
interface PlayedRound {
  row: Row;
  walk: Walk;
  /** The same round, as a house bot plays it. */
  playedBy(bot: string): Row;
}

/** One thing that a round did or did not show. */
export interface Finding {
  isShown: boolean;
  /** A sentence about the bot, with its figures. It counts "moves", since a look is a debugger's step too. */
  evidence: string;
}

/** One thing that a bot can do, with the maps that show it. */
export interface Level {
  id: string;
  title: string;
  /** What a bot must do, in a sentence. */
  asks: string;
  part: "bot" | "cleverness";
  /** Its share of the course's marks. */
  marks: number;
  rounds: number;
  /** The actions that a bot may try in each. */
  maxMoves: number;
  /** A map with an @ at the start. All its gold is needed, and it is turned before it is played. */
  draw(random: Random, run: number): string[];
  judge(round: PlayedRound): Finding[];
}

/** A bot that stops sooner has had no walls to avoid. */
export const FEWEST_STEPS = 5;
/** Enough for a bot that only counts its visits. One that wanders is this quick about one time in fifty. */
const STEPS_A_TILE = 5;
/** Room for a look down one wrong turning. */
const SPARE_STEPS = 4;

export const found = (isShown: boolean, evidence: string): Finding => ({ isShown, evidence });

/** Whether a leg was as short as it could be, but for `spare` steps. */
function direct(leg: Leg | undefined, aim: string, spare = 0): Finding {
  if (!leg) return found(false, "It never picked up the gold.");
  const made = counted(leg.steps, "move");
  const shortest = `The shortest way has ${leg.shortest}.`;
  return leg.hasArrived
    ? found(leg.steps <= leg.shortest + spare, `It made ${made} to get ${aim}. ${shortest}`)
    : found(false, `It made ${made}, and did not get ${aim}. ${shortest}`);
}

function stayedIn({ row, walk }: PlayedRound): Finding {
  const why = row.result === "lost" ? "It left too soon" : "It did not get out";
  return found(false, `${why}, after ${counted(walk.steps, "move")} and with ${walk.coins} gold.`);
}

/** From the least that a bot does to the most. */
export const LEVELS: readonly Level[] = [
  {
    id: "step",
    title: "Takes a step",
    asks: "Move to another tile.",
    part: "bot",
    marks: 2,
    rounds: 4,
    maxMoves: 40,
    draw: openStart,
    judge: ({ walk }) => [found(walk.steps > 0, `It made ${counted(walk.steps, "move")}.`)],
  },
  {
    id: "walls",
    title: "Never walks into a wall",
    asks: "Walk about a maze without one step into a wall.",
    part: "bot",
    marks: 3,
    rounds: 4,
    maxMoves: 150,
    draw: (random) => maze(random, 9, 7, 3),
    judge({ row, walk }) {
      const [bumps] = row.faults;
      const moves = counted(walk.steps, "move");
      if (bumps === 0 && walk.steps < FEWEST_STEPS && row.result !== "won")
        return [found(false, `It made only ${moves}.`)];
      return [
        found(bumps === 0, `It made ${moves}, and walked into a wall ${counted(bumps, "time")}.`),
      ];
    },
  },
  {
    id: "gold",
    title: "Picks up gold",
    asks: "Pick up each piece of gold that it steps on.",
    part: "bot",
    marks: 2,
    rounds: 4,
    maxMoves: 100,
    draw: goldPassage,
    judge({ row, walk }) {
      const [, passed] = row.faults;
      const left = passed ? `, and stepped off gold ${counted(passed, "time")} without it` : "";
      return [found(walk.coins > 0 && passed === 0, `It picked up ${walk.coins} gold${left}.`)];
    },
  },
  {
    id: "exit",
    title: "Gets out",
    asks: "Collect the gold in a small room and leave, however long that takes.",
    part: "bot",
    marks: 3,
    rounds: 4,
    maxMoves: 2000,
    draw: smallRoom,
    judge: (round) => [
      round.row.result === "won"
        ? found(true, `It got out in ${counted(round.walk.steps, "move")}.`)
        : stayedIn(round),
    ],
  },
  {
    id: "sight",
    title: "Goes to what it sees",
    asks: "Go straight to gold that is in sight, and from there to an exit that is in sight.",
    part: "cleverness",
    marks: 9,
    rounds: 4,
    maxMoves: 100,
    draw: goldInSight,
    judge: ({ walk }) => [direct(walk.legs[0], "the gold"), direct(walk.legs[1], "out")],
  },
  {
    id: "detour",
    title: "Goes round a wall",
    asks: "Take the shortest way to gold that it can see behind a wall.",
    part: "cleverness",
    marks: 8,
    rounds: 8,
    maxMoves: 100,
    draw: (random, run) => goldBehindWall(random, run >= 4),
    judge: ({ walk }) => [direct(walk.legs[0], "the gold")],
  },
  {
    id: "explore",
    title: "Explores in order",
    asks: `Clear a maze of its gold and leave, in at most ${STEPS_A_TILE} moves for each of its tiles.`,
    part: "cleverness",
    marks: 4,
    rounds: 6,
    maxMoves: 1500,
    draw: (random) => maze(random, 15, 11, 4),
    judge(round) {
      const { row, walk } = round;
      if (row.result !== "won") return [stayedIn(round)];
      const most = STEPS_A_TILE * (row.dungeon?.tiles ?? 0);
      const evidence = `It got out in ${counted(walk.steps, "move")}, where ${most} are allowed.`;
      return [found(walk.steps <= most, evidence)];
    },
  },
  {
    id: "memory",
    title: "Remembers the map",
    asks: "Fetch gold from far away, and go straight back to the exit that it saw at the start.",
    part: "cleverness",
    marks: 5,
    rounds: 6,
    maxMoves: 800,
    draw: crossings,
    judge: ({ walk }) => [direct(walk.legs[1], "out", SPARE_STEPS)],
  },
  {
    id: "plan",
    title: "Beats Clever",
    asks: "Get out in fewer moves than Clever, which always goes to the nearest gold first.",
    part: "cleverness",
    marks: 4,
    rounds: 8,
    maxMoves: 150,
    draw: goldToPlan,
    judge(round) {
      const { moves, result } = round.row;
      if (result !== "won") return [stayedIn(round)];
      const clever = round.playedBy("clever").moves;
      return [found(moves < clever, `It made ${counted(moves, "move")}, and Clever ${clever}.`)];
    },
  },
];
