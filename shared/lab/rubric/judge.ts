// Sets a bot the levels as an experiment of the lab, and judges the rows that it comes back with.
import { FLOOR, GOLD } from "../../dungeon/grid.ts";
import { countTiles } from "../../dungeon/map/survey.ts";
import type { Variant } from "../../dungeon/variants.ts";
import { randomStream } from "../../game/random.ts";
import { isInPlay } from "../../game/view.ts";
import { definitionOf, labOf } from "../../registry.ts";
import { playAction } from "../../session/player.ts";
import type { Experiment, Layout, Row, Slot } from "../experiment.ts";
import { Trial } from "../trial.ts";
import { START } from "./drawings.ts";
import { type Finding, LEVELS, type Level } from "./levels.ts";
import { walkOf } from "./walk.ts";

/** A bot may show a level now and then by luck, but hardly this often. */
const LEAST_SHARE = 1 / 2;

/** What a bot showed of one level. */
export interface Judgement {
  shown: number;
  chances: number;
  /** Of the level's marks, from 0 to 1. */
  share: number;
  /** The rounds in which it fell short, each with a sentence or two that say how. */
  misses: { row: Row; evidence: string }[];
}

const mirrored = (rows: string[]): string[] => rows.map((row) => [...row].reverse().join(""));

/** A quarter turn, `times` times. */
function turned(rows: string[], times: number): string[] {
  if (times === 0) return rows;
  const columns = [...(rows[0] ?? "")].map((_, x) => rows.map((row) => row[x]).join(""));
  return turned(mirrored(columns), times - 1);
}

/** Any four rounds in a row face four ways, two of them mirrored, so no habit of a bot is favoured. */
function layoutsOf(level: Level, seed: string): Layout[] {
  const random = randomStream(seed, `level/${level.id}`);
  const [turns, flips] = [random.below(4), random.below(2)];
  return Array.from({ length: level.rounds }, (_, run) => {
    const drawing = level.draw(random, run);
    const rows = turned((run + flips) % 2 ? mirrored(drawing) : drawing, (run + turns) % 4);
    const y = rows.findIndex((row) => row.includes(START));
    return {
      map: {
        name: level.title,
        win: countTiles(rows, GOLD),
        rows: rows.map((row) => row.replace(START, FLOOR)),
      },
      start: [rows[y]?.indexOf(START) ?? 0, y],
    };
  });
}

/** A bot plays alone, and each level is one scenario. A level's maps depend on the seed only. */
export function experimentFor(variant: Variant, seed: string, levels = LEVELS): Experiment {
  return {
    rules: "dungeon",
    variant,
    scenarios: levels.map((level) => ({
      label: level.id,
      layouts: layoutsOf(level, seed),
      maxMoves: level.maxMoves,
    })),
    runs: Math.max(...levels.map(({ rounds }) => rounds)),
    seed,
    against: [],
    maxMoves: null,
  };
}

function playHouseBot(experiment: Experiment, slot: Slot, id: string): Row {
  const trial = new Trial(definitionOf(experiment.rules), labOf(experiment), experiment, slot);
  const bot = trial.houseBot(id, () => 0);
  // A house bot in this thread answers at once.
  while (isInPlay(trial.game)) void playAction(trial, bot);
  return trial.row(id, 0);
}

/** `rows` are one bot's. A round that is not among them is one in which it did nothing. */
export function rowAt(experiment: Experiment, slot: Slot, rows: readonly Row[]): Row {
  return (
    rows.find(({ scenario, run }) => scenario === slot.scenario && run === slot.run) ??
    new Trial(definitionOf(experiment.rules), labOf(experiment), experiment, slot).row("", 0)
  );
}

export function judgeLevel(level: Level, experiment: Experiment, rows: readonly Row[]): Judgement {
  const index = experiment.scenarios.findIndex(({ label }) => label === level.id);
  const scenario = experiment.scenarios[index];
  if (!scenario || !("layouts" in scenario)) throw new Error(`${level.id} was not set`);
  const rounds = scenario.layouts.map((layout, run) => {
    const slot = { scenario: index, run };
    const row = rowAt(experiment, slot, rows);
    const walk = walkOf(layout, row.actions, row.result === "won");
    const playedBy = (bot: string): Row => playHouseBot(experiment, slot, bot);
    return { row, findings: level.judge({ row, walk, playedBy }) };
  });
  return sumUp(rounds);
}

export function sumUp(rounds: { row: Row; findings: Finding[] }[]): Judgement {
  const findings = rounds.flatMap((round) => round.findings);
  const shown = findings.filter(({ isShown }) => isShown).length;
  const share = shown / findings.length;
  return {
    shown,
    chances: findings.length,
    share: share < LEAST_SHARE ? 0 : share,
    misses: rounds.flatMap(({ row, findings }) => {
      const miss = findings.find(({ isShown }) => !isShown);
      return miss ? { row, evidence: miss.evidence + (row.note && ` It ${row.note}.`) } : [];
    }),
  };
}
