// The rounds that a room's bots play, and the points that they earn by the rubric of `parlour mark`.
import type { ScoreRequest } from "../api/room-requests.ts";
import { unwrap } from "../game/result.ts";
import type { Experiment } from "../lab/experiment.ts";
import { experimentFor, rowAt } from "../lab/rubric/judge.ts";
import { LEVELS } from "../lab/rubric/levels.ts";
import { markWork, wordMarks } from "../lab/rubric/marks.ts";
import { levelCriterion, weigh } from "../lab/rubric/weights.ts";
import { LIMITS } from "../limits.ts";
import { RACE_MOVES, raceLayout } from "../room/bot-race.ts";
import { clip, counted, oneLine } from "../text.ts";
import { isBroken, wordProblem } from "./lessons/verdict.ts";
import { WORKSHOP_LIMITS } from "./limits.ts";
import type { PlayedRound } from "./record.ts";

/** The course's weights, without the parts that are not about a bot. */
export const BOTS_ALONE = { maps: 0, commands: 0, report: 0 };

/** The rounds of `parlour mark --seed`, and then the race. */
export function roomExperiment(seed: string): Experiment {
  const levels = experimentFor("classic", seed);
  const race = { label: "race", layouts: [raceLayout(seed)], maxMoves: RACE_MOVES };
  return { ...levels, scenarios: [...levels.scenarios, race] };
}

/** Such a bot plays no more rounds, so that it cannot hold up the class. */
export function isTooSlow(played: PlayedRound[]): boolean {
  const ms = played.reduce((sum, { row }) => sum + row.thinkingMs, 0);
  return ms > WORKSHOP_LIMITS.scoredSeconds * 1000;
}

/** An error says more about a bot than a loop does. */
function noteOn(played: PlayedRound[]): string | undefined {
  const problems = played.flatMap(({ problem }) => problem ?? []);
  const worst = problems.find(isBroken) ?? problems[0];
  if (isTooSlow(played) && !worst?.isTimeout)
    return `It had thought for over ${counted(WORKSHOP_LIMITS.scoredSeconds, "second")} after ${counted(played.length, "round")}, so it played no more.`;
  if (!worst) return undefined;
  const alike = problems.filter(({ kind }) => kind === worst.kind).length;
  const howOften = ` (In ${alike} of ${counted(played.length, "round")}.)`;
  return clip(oneLine(wordProblem(worst)), LIMITS.chatLength - howOften.length) + howOften;
}

const rounded = (points: number | null | undefined): number => Number(wordMarks(points ?? 0));

/** A round that was not played is one in which the bot did nothing. */
export function scoreOf(
  experiment: Experiment,
  played: PlayedRound[],
): Pick<ScoreRequest, "score" | "race"> {
  const rows = played.map(({ row }) => row);
  const weights = unwrap(weigh("classic", BOTS_ALONE));
  const work = { game: { reason: "" }, bot: { rows } };
  const { parts, earned, outOf } = markWork(work, weights, experiment);
  const marks = parts.flatMap((part) => part.marks);
  const levels = LEVELS.map(({ id }) => [
    id,
    rounded(marks.find((mark) => mark.id === levelCriterion(id))?.earned),
  ]);
  const race = rowAt(experiment, { scenario: experiment.scenarios.length - 1, run: 0 }, rows);
  return {
    score: {
      seed: experiment.seed,
      points: rounded(earned),
      outOf: rounded(outOf),
      levels: Object.fromEntries(levels),
      note: noteOn(played),
    },
    race: {
      won: race.result === "won",
      moves: race.moves,
      route: race.actions.replace(/[^NESW]/g, ""),
    },
  };
}
