import { type Comparison, compareAll } from "./comparison.ts";
import { type Experiment, FAILURES, type Failure, type Row } from "./experiment.ts";
import {
  fitPowerLaw,
  type Interval,
  intervalOfMean,
  intervalOfShare,
  mean,
  type PowerLaw,
  percentile,
  sum,
} from "./statistics.ts";

/** How one player did on one scenario. */
export interface PlayerSummary {
  player: string;
  map: string;
  rounds: number;
  wins: number;
  winsInterval: Interval;
  failures: Record<Failure, number>;
  /** Of `failures.crashed`, those in which it was the referee that stopped the program. */
  brokeLimit: number;
  moves: { mean: number; interval: Interval | null; median: number; p95: number };
  /** In the rounds that it won, its moves over the best route's. Where that is only a lower bound, the true ratio is at most this. */
  toBest: { ratio: number; isExact: boolean } | null;
  /** `null` if it never tried one. */
  msPerMove: number | null;
  /** For each round, on average. */
  faults: [number, number];
  tiles: number | null;
}

export interface Summary {
  lines: PlayerSummary[];
  /** The best first. */
  ranking: string[];
  comparisons: Comparison[];
  /** How each player's moves, and microseconds of thought a move, grow with a map's open tiles. */
  growth: { player: string; moves: PowerLaw | null; thinking: PowerLaw | null }[];
}

/** All that a run of the lab found. Plain JSON, so that a report can carry it. */
export interface Results {
  experiment: Experiment;
  players: string[];
  rows: Row[];
  /** Maps and players that had to be left out, and why. */
  problems: string[];
}

/** By player, then by scenario, then by run. */
export function tabulate({ experiment, players, rows }: Results): Row[][][] {
  const table = players.map(() => experiment.scenarios.map((): Row[] => []));
  for (const row of rows.toSorted((a, b) => a.run - b.run)) {
    table[players.indexOf(row.player)]?.[row.scenario]?.push(row);
  }
  return table;
}

export const GROWTH = {
  moves: (line: PlayerSummary): number => line.moves.mean,
  thinking: (line: PlayerSummary): number => (line.msPerMove ?? 0) * 1000,
};

/** Failed rounds would only show how the move limit grows. */
export function showsGrowth({ tiles, failures }: PlayerSummary): boolean {
  return tiles !== null && sum(Object.values(failures)) === 0;
}

export function summarise(results: Results): Summary {
  const { experiment, players } = results;
  const table = tabulate(results);
  const lines = experiment.scenarios.flatMap(({ label }, scenario) =>
    players.map((player, index) => summaryOf(player, label, table[index]?.[scenario] ?? [])),
  );
  const growth = players.map((player) => {
    const fit = (measure: (line: PlayerSummary) => number): PowerLaw | null =>
      fitPowerLaw(
        lines
          .filter((line) => line.player === player && showsGrowth(line))
          .map((line) => [line.tiles ?? 1, measure(line)]),
      );
    return {
      player,
      moves: fit(GROWTH.moves),
      thinking: fit(GROWTH.thinking),
    };
  });
  return { lines, ...compareAll(experiment, players, table), growth };
}

function summaryOf(player: string, map: string, rows: Row[]): PlayerSummary {
  const count = (result: Row["result"]): number =>
    rows.filter((row) => row.result === result).length;
  const moves = rows.map((row) => row.countedMoves);
  const dungeons = rows.flatMap((row) => row.dungeon ?? []);
  const won = rows.filter((row) => row.result === "won");
  const best = sum(won.map((row) => row.dungeon?.best ?? 0));
  const tries = sum(rows.map((row) => row.tries));
  const interval = intervalOfMean(moves);
  const failures = { move_limit: 0, crashed: 0, timed_out: 0, gave_up: 0 };
  for (const failure of FAILURES) failures[failure] = count(failure);
  return {
    player,
    map,
    rounds: rows.length,
    wins: count("won"),
    winsInterval: intervalOfShare(count("won"), rows.length),
    failures,
    brokeLimit: rows.filter((row) => row.result === "crashed" && row.brokeLimit).length,
    moves: {
      mean: mean(moves),
      interval: interval && [Math.max(interval[0], 0), interval[1]],
      median: percentile(moves, 0.5),
      p95: percentile(moves, 0.95),
    },
    toBest: best
      ? {
          ratio: sum(won.map((row) => row.moves)) / best,
          isExact: won.every((row) => row.dungeon?.isBestExact),
        }
      : null,
    msPerMove: tries ? sum(rows.map((row) => row.thinkingMs)) / tries : null,
    faults: [mean(rows.map((row) => row.faults[0])), mean(rows.map((row) => row.faults[1]))],
    tiles: dungeons.length ? mean(dungeons.map((each) => each.tiles)) : null,
  };
}

/** A failure before a loss, a loss before a win, and then the furthest from the best route. */
export function worstOf(rows: readonly Row[]): Row | undefined {
  const rank = ({ result }: Row): number => (result === "won" ? 0 : result === "lost" ? 1 : 2);
  const excess = ({ moves, dungeon, faults }: Row): number =>
    dungeon ? moves - dungeon.best : sum(faults);
  return rows.toSorted((a, b) => rank(b) - rank(a) || excess(b) - excess(a))[0];
}
