import { variantOf } from "../dungeon/variants.ts";
import { labOf } from "../registry.ts";
import { counted, grouped, listed } from "../text.ts";
import type { Comparison } from "./comparison.ts";
import { type Experiment, FAILURES, isJudgedByMoves, type Row } from "./experiment.ts";
import { botName } from "./names.ts";
import type { Interval } from "./statistics.ts";
import type { PlayerSummary, Results, Summary } from "./summary.ts";

// The lab's findings in words, for the terminal and the page alike.

const MOST_NOTES = 10;

const tenths = (number: number): string =>
  number < 1000 ? number.toFixed(1) : grouped(Math.round(number));

function span(interval: Interval | null, word: (end: number) => string): string {
  return interval ? interval.map(word).join("–") : "";
}

function wordMilliseconds(ms: number): string {
  return ms < 0.1 ? `${(ms * 1000).toPrecision(2)} µs` : `${Number(ms.toPrecision(2))} ms`;
}

/** What the lab counts. In the chase a look takes as long as a step. */
export function unitOf(experiment: Pick<Experiment, "variant">): "turn" | "move" {
  return variantOf(experiment).isBlind ? "turn" : "move";
}

export interface Column {
  heading: string;
  isNumber: boolean;
  cell(line: PlayerSummary): string;
}

export function columnsFor(experiment: Experiment, lines: PlayerSummary[]): Column[] {
  const column = (heading: string, cell: Column["cell"], isNumber = true): Column => ({
    heading,
    isNumber,
    cell,
  });
  const { noun, hasPar, faultNames } = labOf(experiment);
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  const columns = [
    column(noun, (line) => line.map, false),
    column("player", (line) => line.player, false),
    column("wins", (line) => `${line.wins}/${line.rounds}`),
    !isJudgedByMoves(experiment) && column("95% CI", (line) => span(line.winsInterval, percent)),
    column(`mean ${unitOf(experiment)}s`, (line) => tenths(line.moves.mean)),
    column("95% CI", (line) => span(line.moves.interval, tenths)),
    column("median", (line) => grouped(Math.round(line.moves.median))),
    column("p95", (line) => grouped(Math.round(line.moves.p95))),
    hasPar &&
      // The best route is for getting out, and a villain has a quicker way to win.
      experiment.role !== "villain" &&
      column("× best", ({ toBest }) =>
        toBest ? `${toBest.isExact ? "" : "≤"}${toBest.ratio.toFixed(2)}` : "",
      ),
    column(`a ${unitOf(experiment)}`, ({ msPerMove }) =>
      msPerMove === null ? "" : wordMilliseconds(msPerMove),
    ),
    ...faultNames.map((name, fault) => column(name, (line) => tenths(line.faults[fault] ?? 0))),
    lines.some(wordFailures) && column("failed", wordFailures, false),
  ];
  return columns.filter((each) => each !== false);
}

export function wordResult(result: string, brokeLimit = false): string {
  if (result === "crashed" && brokeLimit) return "broke a limit";
  return result === "move_limit" ? "hit the move limit" : result.replace("_", " ");
}

/** Where a round was played, and how it went. */
export function wordRound(experiment: Experiment, row: Row): string {
  const { scenario, run, moves, note, result, dungeon } = row;
  const where = `On ${experiment.scenarios[scenario]?.label}, run ${run + 1}`;
  const how = `after ${counted(moves, unitOf(experiment))}: it ${note || wordResult(result)}`;
  return dungeon && experiment.role !== "villain"
    ? `${where}, ${how}. The best route has ${dungeon.isBestExact ? "" : "at least "}${dungeon.best}.`
    : `${where}, ${how}.`;
}

function wordFailures({ failures, brokeLimit }: PlayerSummary): string {
  const counts = { ...failures, crashed: failures.crashed - brokeLimit };
  return [
    ...FAILURES.flatMap((each) => (counts[each] ? `${counts[each]} ${wordResult(each)}` : [])),
    ...(brokeLimit ? [`${brokeLimit} ${wordResult("crashed", true)}`] : []),
  ].join(", ");
}

export function wordExperiment(experiment: Experiment): string {
  const { variant, runs, seed, against, scenarios, role } = experiment;
  const game = labOf(experiment).title(variant);
  const names = against.map((id) => botName(experiment, id));
  const rivals = names.length ? `, against ${listed(names, "and")}` : "";
  const each =
    scenarios.length > 1 ? ` on each of ${counted(scenarios.length, labOf(experiment).noun)}` : "";
  return `${game}${role ? `, as the ${role}` : ""}${rivals}: ${counted(runs, "round")}${each}, from seed ${seed}.`;
}

function wordComparison(comparison: Comparison, unit: string): string {
  const { better, worse, p, isMoreThanChance } = comparison;
  const hundredths = (ratio: number): string => ratio.toFixed(2);
  const gap =
    comparison.by === "wins"
      ? `won ${counted(comparison.wins[0], "round")} to ${worse}'s ${grouped(comparison.wins[1])}`
      : `takes ${hundredths(comparison.ratio)} of ${worse}'s ${unit}s${comparison.interval ? ` (95% CI ${span(comparison.interval, hundredths)})` : ""}`;
  if (comparison.by === "wins" && comparison.wins[0] === comparison.wins[1]) {
    return `${better} and ${worse} each won ${counted(comparison.wins[0], "round")}.`;
  }
  const chance = p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
  return `${better} ${gap}: ${isMoreThanChance ? "more than chance" : "this could be chance"}, ${chance}.`;
}

/** Each player against the next in the ranking. */
export function wordComparisons(
  experiment: Experiment,
  { ranking, comparisons }: Summary,
): string[] {
  return comparisons
    .filter(({ better, worse }) => ranking.indexOf(worse) === ranking.indexOf(better) + 1)
    .map((comparison) => wordComparison(comparison, unitOf(experiment)));
}

/** What a reader must know to read the table rightly, and what went wrong. */
export function wordNotes(
  { rows, problems, experiment, players }: Results,
  { lines, comparisons }: Summary,
): string[] {
  const failures = new Map<string, number>();
  for (const { player, note } of rows.filter(({ note }) => note)) {
    const words = `${player} ${note}`;
    failures.set(words, (failures.get(words) ?? 0) + 1);
  }
  const lab = labOf(experiment);
  const firstOfEach = [...failures].sort(([, a], [, b]) => b - a).slice(0, MOST_NOTES);
  return [
    "Faults are for each round, on average.",
    comparisons.length > 1 &&
      `Each p allows for all ${grouped(comparisons.length)} pairs being compared; the intervals do not.`,
    lab.noteOn(
      [...players, ...experiment.against].map((id) => botName(experiment, id)),
      experiment,
    ),
    experiment.role !== "villain" &&
      lines.some(({ toBest }) => toBest?.isExact === false) &&
      "≤ marks a ratio to a lower bound on the best route.",
    lab.hasPar && lines.some(wordFailures) && "A failed round counts as the whole move limit.",
    ...firstOfEach.map(([words, count]) => `In ${counted(count, "round")}, ${words}.`),
    failures.size > MOST_NOTES &&
      `There are ${failures.size - MOST_NOTES} more causes; --csv gives each round's.`,
    ...problems.map((problem) => `Left out: ${problem}`),
  ].filter((note) => note !== false);
}
