// Plays a student's game, round after round, until each rule is judged or is out of reach.
import { DIRECTIONS } from "../dungeon/grid.ts";
import type { DungeonMap } from "../dungeon/schemas.ts";
import { counted, quote } from "../text.ts";
import { askAndConfirm } from "./ask.ts";
import { Casebook } from "./casebook.ts";
import { reportRules } from "./evidence.ts";
import { wordStop } from "./judge/judge.ts";
import type { Transcript } from "./judge/round.ts";
import { turnsStep } from "./judge/windows.ts";
import { playsAnotherMap } from "./likeness.ts";
import { type MapName, strewMap } from "./maps.ts";
import { greet, guessVariant, type RunningGame } from "./opening.ts";
import { type MapSource, NEEDS_MAP, testsFor } from "./own-map.ts";
import { Planner } from "./planner.ts";
import { readReply } from "./read/reply.ts";
import {
  type CheckedVariant,
  type Report,
  type RuleId,
  type RuleReport,
  rulesOf,
  type Trouble,
} from "./report.ts";
import { Starts } from "./starts.ts";
import { MOVE_RULES, type Test } from "./tests.ts";

const CHECK_LIMITS = {
  /** On one map of the game's own, a villain is nearer and gold further, so there are twice as many. */
  rounds: 24,
  turnsPerRound: 250,
  /** The rounds that may be played for one test's sake without reaching it. */
  misses: 6,
  /** The rounds that may end in a timeout, each of which is slow. */
  hangs: 5,
};

export interface Candidate {
  maps: MapSource;
  /** Found from the game's replies if it is absent. */
  variant?: CheckedVariant;
  seed: string;
  start(map: DungeonMap | undefined): Promise<RunningGame>;
  /** Whether the check may go on. */
  hasTime(): boolean;
}

const FELL_BACK = /\b(default|built-?in)\b.*\bmap\b|\bmap\b.*\b(default|built-?in)\b/i;

export async function examine(candidate: Candidate): Promise<Omit<Report, "timedOut">> {
  const examiner = new Examiner(candidate);
  const trouble = await examiner.playRounds();
  return examiner.report(trouble);
}

/** The report of a game that was never played. */
export function untestedReport(
  variant: CheckedVariant,
  seed: string,
  trouble: Trouble | undefined,
): Omit<Report, "timedOut"> {
  const why = "The game could not be played.";
  const rules = rulesOf(variant).map((rule): RuleReport => ({ ...rule, verdict: "untested", why }));
  return { ok: false, variant, seed, rules, trouble, notes: [], starts: 0 };
}

class Examiner {
  private casebook: Casebook | undefined;
  private readonly starts = new Starts();
  private isLower = false;
  private readonly misses = new Map<Test, number>();
  /** The line in which the game said that it had loaded a map of its own instead. */
  private fallback: string | undefined;
  private readonly patience: number;

  constructor(private readonly candidate: Candidate) {
    this.patience = candidate.maps === "written" ? 1 : 2;
  }

  /** Gives what stopped it early, if anything did. */
  async playRounds(): Promise<Trouble | undefined> {
    const { starts, candidate } = this;
    while (
      starts.played < CHECK_LIMITS.rounds * this.patience &&
      candidate.hasTime() &&
      !this.hangsTooOften
    ) {
      const lead = this.wanted().find((test) => this.isWorthARound(test) && this.mapFor(test));
      const mapName = this.casebook ? lead && this.mapFor(lead) : "small";
      if (!mapName || starts.troubleWith("small")) break;
      await this.playRound(mapName, lead);
    }
    return starts.troubleWith("small");
  }

  report(trouble: Trouble | undefined): Omit<Report, "timedOut"> {
    const { casebook } = this;
    const starts = this.starts.count;
    const { seed, variant = "classic" } = this.candidate;
    if (!casebook) return { ...untestedReport(variant, seed, trouble), starts };
    const doubts = this.doubts(casebook);
    const rules = reportRules(casebook, (rule) => this.excuse(rule)).map((rule): RuleReport => {
      const { id, title, topic } = rule;
      const why = doubts.get(id);
      return why ? { id, title, topic, verdict: "untested", why } : rule;
    });
    const verdicts = new Set(rules.map(({ verdict }) => verdict));
    const notes = [...this.starts.notes(), ...notesOf(casebook)];
    const hasMisfit = rules.some(({ id, verdict }) => verdict === "fail" && NEEDS_MAP.includes(id));
    if (hasMisfit && typeof this.candidate.maps === "object")
      notes.push("If the game was playing some other map than the one in --map, mend that first.");
    const ok =
      !trouble && !verdicts.has("fail") && (verdicts.has("pass") || verdicts.has("wording"));
    return {
      ok,
      variant: casebook.variant,
      seed,
      rules,
      trouble,
      notes,
      starts,
    };
  }

  /** The rules whose verdicts cannot be trusted, for want of the map that was really played. */
  private doubts(casebook: Casebook): Map<RuleId, string> {
    const {
      fallback,
      candidate: { maps, seed },
    } = this;
    const { distortion } = casebook;
    if (maps === "unknown") {
      if (!distortion) return new Map();
      const why = `Either this step goes the wrong way, or each look is ${distortion.wording}. To learn which, give {map} or --map.`;
      const ways = DIRECTIONS.filter((way) => turnsStep(distortion, way));
      return new Map(ways.map((way) => [MOVE_RULES[way], why]));
    }
    if (casebook.hasPassed("tiles small")) return new Map();
    const isAnother =
      maps === "written" && casebook.hasFailed("tiles small") && playsAnotherMap(casebook, seed);
    if (!fallback && !isAnother) return new Map();
    const why = fallback
      ? `The game did not load the check's map, and said ${quote(fallback)}. See that each --send suits its question.`
      : "The game's looks are nothing like the check's map, so it seems to be playing one of its own. See that each --send suits its question: it may want {name} or {number}, and not {map}. If it can load no other map, name its own with --map.";
    return new Map(NEEDS_MAP.map((rule) => [rule, why]));
  }

  private get hangsTooOften(): boolean {
    const stops =
      this.casebook?.rounds.map(({ transcript }) => transcript.turns.at(-1)?.stop) ?? [];
    return (
      stops.filter((stop) => stop === "hung" || stop === "timed_out").length >= CHECK_LIMITS.hangs
    );
  }

  private excuse(rule: RuleId): string | undefined {
    const { maps } = this.candidate;
    if (NEEDS_MAP.includes(rule) && maps === "unknown")
      return "The check does not know the map. Put {map} in the command or in a --send, or name the game's own map with --map.";
    if (rule === "open-edge" && this.starts.troubleWith("open"))
      return "The game would not load a map that has no wall round it, which the course allows.";
    if (this.hangsTooOften) return "The game hung in too many rounds for the check to go on.";
    return this.candidate.hasTime() ? undefined : "The check ran out of time.";
  }

  private wanted(): Test[] {
    const limit = CHECK_LIMITS.misses * this.patience;
    return this.casebook?.wanted().filter((test) => (this.misses.get(test) ?? 0) < limit) ?? [];
  }

  private isWorthARound({ id, isOptional }: Test): boolean {
    return !isOptional || Boolean(this.casebook?.standing(id).faults.length);
  }

  private mapFor({ maps }: Test): MapName | undefined {
    if (this.candidate.maps !== "written") return "small";
    const isUsable = (name: MapName): boolean =>
      !this.starts.troubleWith(name) && !this.casebook?.hasFailed(`tiles ${name}`);
    return maps.find((name) => name === "small" || isUsable(name));
  }

  private async playRound(mapName: MapName, lead?: Test): Promise<void> {
    const { candidate, starts, casebook } = this;
    const { maps, seed } = candidate;
    const map =
      maps === "written" ? strewMap(mapName, seed) : maps === "unknown" ? undefined : maps;
    const isOwn = maps !== "written";
    const game = await candidate.start(map);
    try {
      // If a start has failed, it may be only LOOK that ends the game.
      const opensWithHello = casebook ? casebook.isDeadly("LOOK") : starts.count % 2 === 1;
      const verbs = opensWithHello ? (["HELLO", "LOOK"] as const) : (["LOOK", "HELLO"] as const);
      const { turns, isLower, trouble } = await greet(game, verbs, this.isLower);
      // In a game that has been played before, a crash at the first command is that command's fault.
      if (trouble && !(casebook && turns.length === 1 && turns[0]?.stop === "crashed")) {
        const transcript = { mapName, map, isOwn, isLower, turns: [...game.opening, ...turns] };
        starts.fail({ transcript, trouble });
        for (const fault of starts.faults(mapName)) casebook?.add(fault);
        return;
      }
      starts.succeed(mapName);
      this.isLower = isLower;
      this.fallback ??= game.opening.at(-1)?.printed.find((line) => FELL_BACK.test(line));
      // A game that does not read maps rightly is played by its looks alone.
      const known = casebook?.hasFailed("tiles small") ? undefined : map;
      await this.play(game, { mapName, map: known, isOwn, isLower, turns }, lead);
    } finally {
      game.close();
    }
  }

  private async play(game: RunningGame, transcript: Transcript, lead?: Test): Promise<void> {
    const { turns, mapName, isLower } = transcript;
    const send = async (line: string, routine?: string[]): Promise<void> => {
      const cased = isLower ? inOtherCase(line) : line;
      turns.push(...(await askAndConfirm(game, cased, isLower, routine)));
    };
    if (!this.casebook) {
      if (!this.candidate.variant && !guessVariant(turns) && !turns.at(-1)?.stop)
        await send("HELLO");
      const variant = this.candidate.variant ?? guessVariant(turns) ?? "chase";
      this.casebook = new Casebook(variant, testsFor(variant, this.candidate.maps));
    }
    const { casebook } = this;
    const wantedHere = (): Test[] =>
      this.wanted().filter(
        ({ maps }) => this.candidate.maps !== "written" || maps.includes(mapName),
      );
    const wantedBefore = this.wanted();
    const planner = new Planner(casebook);
    let round = casebook.read(transcript);
    while (!round.isOver && turns.length < CHECK_LIMITS.turnsPerRound && this.candidate.hasTime()) {
      const line = planner.next(round, wantedHere());
      if (line === undefined) break;
      await send(line, round.routine);
      round = casebook.read(transcript);
    }

    const reached = new Set(round.findings.map(({ test }) => test));
    const hasProgressed = wantedBefore.some(({ id }) => reached.has(id));
    for (const test of wantedHere().filter(({ id }) => !reached.has(id))) {
      // A test that the planner could find no way to is less likely to come off than one cut short.
      const wasLeft = !round.isOver || (planner.lastTest && !test.isLast);
      const miss = wasLeft ? 2 : Number(test === lead && !hasProgressed);
      this.misses.set(test, (this.misses.get(test) ?? 0) + miss);
    }
    if (casebook.reconsider()) this.misses.clear();
  }
}

function inOtherCase(line: string): string {
  return line === line.toUpperCase() ? line.toLowerCase() : line.toUpperCase();
}

/** Crashes that were no command's fault, as in the villain's turn. */
function notesOf({ rounds }: Casebook): string[] {
  const crashes = rounds.flatMap(({ transcript: { turns }, latestFault }) => {
    const last = turns.at(-1);
    const isBlamed = latestFault === turns.length;
    return last?.stop && last.stop !== "exited" && !isBlamed && !readReply(last).ending
      ? wordStop(last)
      : [];
  });
  if (!crashes[0]) return [];
  return [
    `The game broke down in ${counted(crashes.length, "round")} through no command's fault, perhaps in the villain's turn. The first time, it ${crashes[0]}.`,
  ];
}
