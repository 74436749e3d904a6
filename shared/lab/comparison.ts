import { type Experiment, isJudgedByMoves, type Row } from "./experiment.ts";
import {
  CHANCE,
  corrected,
  type Interval,
  mean,
  signTest,
  student95,
  studentTail,
  sum,
  varianceOfMean,
} from "./statistics.ts";

/** Two players, round for round over every scenario. */
export type Comparison = {
  better: string;
  worse: string;
  /** The chance of a gap this large between equals, corrected for the number of pairs. */
  p: number;
  isMoreThanChance: boolean;
} & (
  | { by: "moves"; ratio: number; interval: Interval | null }
  | { by: "wins"; wins: [number, number] }
);

/** One player's rows, by scenario and then by run. */
type History = Row[][];

const movesIn = (rows: Row[]): number[] => rows.map((row) => row.countedMoves);
const winsIn = (record: History): boolean[] => record.flat().map(({ result }) => result === "won");

/** Never 0, which a map that is won at the start would give. */
function meanMoves(rows: Row[]): number {
  return mean(movesIn(rows)) || 1;
}

export function compareAll(
  experiment: Experiment,
  players: string[],
  records: History[],
): { ranking: string[]; comparisons: Comparison[] } {
  const byMoves = isJudgedByMoves(experiment);
  const cost = (record: History): number =>
    byMoves
      ? sum(record.map((rows) => Math.log(meanMoves(rows))))
      : -winsIn(record).filter(Boolean).length;
  const ranked = players
    .map((name, index) => ({
      name,
      record: records[index] ?? [],
      cost: cost(records[index] ?? []),
    }))
    .sort((a, b) => a.cost - b.cost);
  const pairs = ranked.flatMap((better, rank) =>
    ranked.slice(rank + 1).map((worse) => ({
      better: better.name,
      worse: worse.name,
      ...(byMoves ? compareMoves : compareWins)(better.record, worse.record),
    })),
  );
  const chances = corrected(pairs.map(({ p }) => p));
  return {
    ranking: ranked.map(({ name }) => name),
    comparisons: pairs.map((pair, index) => {
      const p = chances[index] ?? 1;
      return { ...pair, p, isMoreThanChance: p < CHANCE };
    }),
  };
}

/**
 * The geometric mean, over the scenarios, of the ratio of mean moves; so a large map counts for no
 * more than a small one. Its error comes from the paired rounds, by the delta method.
 */
function compareMoves(
  one: History,
  other: History,
): { by: "moves"; ratio: number; interval: Interval | null; p: number } {
  const scenarios = one.map((rows, scenario) => {
    const theirs = other[scenario] ?? [];
    const [own, their] = [meanMoves(rows), meanMoves(theirs)];
    const gaps = movesIn(rows).map(
      (moves, run) => moves / own - (theirs[run]?.countedMoves ?? 0) / their,
    );
    return { log: Math.log(own / their), variance: varianceOfMean(gaps), degrees: rows.length - 1 };
  });
  const log = mean(scenarios.map((each) => each.log));
  const ratio = Math.exp(log);
  const degrees = sum(scenarios.map((each) => each.degrees));
  if (degrees === 0) return { by: "moves", ratio, interval: null, p: 1 };
  const error = Math.sqrt(sum(scenarios.map((each) => each.variance))) / scenarios.length;
  const margin = Math.exp(student95(degrees) * error);
  const p = log === 0 ? 1 : studentTail(log / error, degrees);
  return { by: "moves", ratio, interval: [ratio / margin, ratio * margin], p };
}

/** Only the rounds that one won and the other did not say anything. */
function compareWins(
  one: History,
  other: History,
): { by: "wins"; wins: [number, number]; p: number } {
  const [own, theirs] = [winsIn(one), winsIn(other)];
  const alone = (some: boolean[], others: boolean[]): number =>
    some.filter((hasWon, index) => hasWon && !others[index]).length;
  return {
    by: "wins",
    wins: [own.filter(Boolean).length, theirs.filter(Boolean).length],
    p: signTest(alone(own, theirs), alone(theirs, own)),
  };
}
