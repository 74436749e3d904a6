import { stringify } from "csv-stringify/sync";
import { type Results, summarise } from "#shared/lab/summary.ts";
import { columnsFor, wordComparisons, wordExperiment, wordNotes } from "#shared/lab/wording.ts";
import { labOf } from "#shared/registry.ts";
import { clip } from "#shared/text.ts";
import { makePage } from "./page.ts";

const FORMAT = 1;
const WIDEST_CELL = 44;

export function makeTable(results: Results): string {
  const summary = summarise(results);
  const { lines } = summary;
  const columns = columnsFor(results.experiment, lines).map(
    ({ heading, isNumber, cell }, index) => {
      // A map is named once, beside its first player.
      const cells = lines.map((line, row) =>
        index === 0 && line.map === lines[row - 1]?.map ? "" : clip(cell(line), WIDEST_CELL),
      );
      const width = cells.reduce((widest, { length }) => Math.max(widest, length), heading.length);
      return [heading, ...cells].map((text) =>
        isNumber ? text.padStart(width) : text.padEnd(width),
      );
    },
  );
  const table = [undefined, ...lines].map((_, row) =>
    columns
      .map((cells) => cells[row])
      .join("  ")
      .trimEnd(),
  );
  return [
    [wordExperiment(results.experiment)],
    table,
    wordComparisons(results.experiment, summary),
    wordNotes(results, summary),
  ]
    .filter(({ length }) => length)
    .map((part) => part.join("\n"))
    .join("\n\n");
}

function roundsOf({ experiment, rows }: Results): Record<string, string | number | null>[] {
  const faults = labOf(experiment).faultNames.map((name) => name.replace(" ", "_"));
  return rows.map(({ dungeon, ...row }) => ({
    player: row.player,
    map: experiment.scenarios[row.scenario]?.label ?? "",
    run: row.run + 1,
    ...(dungeon && { start_x: dungeon.start[0], start_y: dungeon.start[1], tiles: dungeon.tiles }),
    result: row.result,
    moves: row.moves,
    counted_moves: row.countedMoves,
    ...(dungeon && {
      best_route: dungeon.best,
      best_route_is: dungeon.isBestExact ? "exact" : "lower bound",
    }),
    ...Object.fromEntries(faults.map((name, fault) => [name, row.faults[fault] ?? 0])),
    tries: row.tries,
    thinking_ms: Number(row.thinkingMs.toFixed(3)),
    note: row.note,
  }));
}

export function makeCsv(results: Results): string {
  return stringify(roundsOf(results), { header: true, escape_formulas: true }).trimEnd();
}

export function makeJson(results: Results): string {
  const { scenarios: _, ...experiment } = results.experiment;
  const { problems } = results;
  return JSON.stringify({
    format: FORMAT,
    ...experiment,
    faultNames: labOf(results.experiment).faultNames,
    ...summarise(results),
    problems,
    rounds: roundsOf(results),
  });
}

export function makeHtml(results: Results, plainTable: string): string {
  return makePage("report", "Parlour lab report", results, plainTable);
}
