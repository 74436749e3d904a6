import { closeSync, openSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { randomHex } from "#shared/api/secret.ts";
import { type Role, USUAL_VARIANT, type Variant } from "#shared/dungeon/variants.ts";
import { findBot } from "#shared/game/definition.ts";
import { distinct, type Experiment, type Row } from "#shared/lab/experiment.ts";
import { heapScenario } from "#shared/lab/games/heap.ts";
import { withBotNames } from "#shared/lab/names.ts";
import type { Results } from "#shared/lab/summary.ts";
import { LIMITS } from "#shared/limits.ts";
import { definitionOf, labOf } from "#shared/registry.ts";
import { counted, grouped, oneLine } from "#shared/text.ts";
import { findRivals, openerFor } from "../games/dungeon/players.ts";
import { hashOfCode } from "../lab/code.ts";
import { makeCsv, makeHtml, makeJson, makeTable } from "../lab/formats.ts";
import { Journal } from "../lab/journal.ts";
import type { Entrant } from "../lab/programs.ts";
import { readRoster } from "../lab/roster.ts";
import { runExperiment } from "../lab/run.ts";
import { findScenarios } from "../lab/scenarios.ts";
import type { ProgramLimits } from "../program/limits.ts";
import { InputError, messageOf, orExit, UsageError } from "../terminal/exit.ts";
import { flushed, print, tell } from "../terminal/output.ts";
import { storeOutput } from "../terminal/streams.ts";

interface LabFlags extends ProgramLimits {
  bots?: string[];
  exec?: string[];
  roster?: string;
  fresh?: boolean;
  against?: string[];
  maps?: string[];
  variant?: Variant;
  role?: Role;
  count?: number;
  maxTake?: number;
  runs: number;
  maxMoves?: number;
  jobs?: number;
  seed?: string;
  json?: boolean;
  csv?: boolean;
  html?: string;
}

type RulesName = Experiment["rules"];

export async function lab(rules: RulesName, flags: LabFlags): Promise<void> {
  const { variant = USUAL_VARIANT, runs, maxMoves = null, exec, jobs, json, csv, html } = flags;
  const { startTimeout, commandTimeout, maxCommands, maxStrays, maxLine } = flags;
  const limits = { startTimeout, commandTimeout, maxCommands, maxStrays, maxLine };
  const { bots, against } = chooseBots(rules, flags);
  const role = openerFor(flags, against.length) ? flags.role : undefined;
  const roster = flags.roster === undefined ? undefined : await readRoster(flags.roster);
  const entrants = nameEntrants(bots, exec ?? [], roster?.entrants ?? []);
  const players = [...bots, ...entrants.map(({ name }) => name)];
  const found =
    rules === "dungeon"
      ? await findScenarios(flags.maps, variant, against)
      : { scenarios: [heapScenario(rules, flags)], problems: [] };
  const problems = [...found.problems, ...(roster?.problems ?? [])];
  for (const problem of problems) tell(problem);
  if (found.scenarios.length === 0) throw new InputError("There is no map left to play.");
  checkSize(players.length, found.scenarios.length * runs);
  if (html !== undefined) checkWritable(html);

  const terms = { rules, variant, scenarios: found.scenarios, runs, against, maxMoves, role };
  const freshSeed = oneLine(flags.seed ?? randomHex(4));
  const journal =
    flags.roster === undefined
      ? undefined
      : new Journal({
          folder: `${flags.roster.replace(/\.\w+$/, "")}-lab`,
          // An interrupted run is found by a hash of this, so its keys must stay as they are.
          terms: {
            terms: { rules, variant, grounds: found.scenarios, runs, against, maxMoves, role },
            seed: flags.seed,
          },
          seed: freshSeed,
          players: [
            ...bots.map((name) => ({ name, how: {} })),
            ...entrants.map((entrant) => ({
              name: entrant.name,
              how: { entrant, limits },
              code: hashOfCode(entrant.folder),
            })),
          ],
          isFresh: flags.fresh === true,
        });
  for (const name of journal?.changed ?? []) tell(`${name} has changed, and is played afresh.`);
  if (journal?.holdsAnother) {
    tell(
      `${journal.folder} also holds an interrupted run with other maps or flags, which its own command carries on.`,
    );
  }
  const experiment = { ...terms, seed: journal?.seed ?? freshSeed };
  const width = jobs ?? availableParallelism();
  const rows = await runExperiment({ experiment, bots, entrants, width, journal, flags: limits });

  const order = (row: Row): number =>
    (row.scenario * players.length + players.indexOf(row.player)) * runs + row.run;
  const results: Results = {
    experiment,
    players,
    rows: rows.sort((a, b) => order(a) - order(b)),
    problems,
  };
  const shown = withBotNames(results, bots);
  const table = html !== undefined || !(json || csv) ? makeTable(shown) : "";
  // The report goes first, since a closed pipe ends the command.
  const isReportLost = html !== undefined && !writeReport(html, shown, table);
  print(json ? makeJson(results) : csv ? makeCsv(results) : table);
  // The journal is the only other copy of the marks, so it stays until they have all been stored.
  await flushed();
  if (journal) storeOutput();
  if (isReportLost) return;
  if (html !== undefined) tell(`The report is in ${html}.`);
  if (journal?.hasLogs) tell(`Each program's stderr is in ${journal.folder}.`);
  journal?.finish();
  if (problems.length) throw new InputError("");
}

function chooseBots(rules: RulesName, flags: LabFlags): { bots: string[]; against: string[] } {
  const definition = definitionOf(rules);
  const title = rules === "dungeon" ? "the dungeon" : rules;
  const usual = labOf({ rules }).usualPlayers(flags.variant ?? USUAL_VARIANT);
  const { bots = usual.bots, against = usual.against } = flags;
  for (const id of bots) orExit(findBot(definition.bots, id, title), UsageError);
  findRivals(against, definition.rules, definition.bots, title);
  return { bots: [...new Set(bots)], against };
}

/** Long commands tend to begin alike, so it is the middle that goes. */
function nameFor(command: string): string {
  const letters = [...oneLine(command)];
  const cut = letters.length - LIMITS.nameLength;
  if (cut > 0) letters.splice(LIMITS.nameLength / 4, cut + 1, "…");
  return letters.join("");
}

function nameEntrants(bots: string[], commands: string[], roster: Entrant[]): Entrant[] {
  const own = commands.map((command) => ({
    name: nameFor(command),
    folder: ".",
    command,
  }));
  const entrants = [...own, ...roster];
  const names = distinct([...bots, ...entrants.map(({ name }) => name)]).slice(bots.length);
  return entrants.map((entrant, index) => ({ ...entrant, name: names[index] ?? "" }));
}

function checkSize(players: number, slots: number): void {
  if (players === 0) throw new UsageError("Nobody is to play. Give --bots, --exec or --roster.");
  if (players * slots <= LIMITS.labRounds) return;
  throw new UsageError(
    `That is ${counted(players * slots, "round")}, and the most is ${grouped(LIMITS.labRounds)}. Lower --runs.`,
  );
}

/** Before the run, and not at the end of a long one. */
function checkWritable(path: string): void {
  try {
    closeSync(openSync(path, "a"));
  } catch (error) {
    throw unwritable(error);
  }
}

/** If it cannot, the command fails, but the results are still to be printed. */
function writeReport(path: string, results: Results, table: string): boolean {
  try {
    writeFileSync(path, makeHtml(results, table));
    return true;
  } catch (error) {
    tell(unwritable(error).message);
    process.exitCode = 1;
    return false;
  }
}

function unwritable(error: unknown): InputError {
  return new InputError(`The report cannot be written. ${messageOf(error)}`);
}
