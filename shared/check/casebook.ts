// Weighs the findings of all the rounds. Starts and villains are random, so a fault counts only
// once two rounds have shown it.
import { catchUp, judgeTranscript } from "./judge/judge.ts";
import type { Finding, JudgedRound, Setting, Transcript } from "./judge/round.ts";
import { DISTORTIONS, type Distortion } from "./judge/windows.ts";
import type { CheckedVariant, RuleId } from "./report.ts";
import type { TestId } from "./test-ids.ts";
import type { Test } from "./tests.ts";

const ROUNDS_TO_FAIL = 2;
/** The clean rounds after which a fault that was seen once is no longer looked for. */
const ROUNDS_TO_GIVE_UP = 3;
/** The faults that looks drawn wrongly would seem to be. */
const OF_PLACE = /^(tiles|look contents|move|wall|pickup (gold|nothing))/;
/** A distortion that explains fewer tests than this may do so by chance. */
const TESTS_TO_EXPLAIN = 4;

export interface Standing {
  /** The first fault of each round that had one. */
  faults: Finding[];
  /** From each other round that reached the test: its stray wording if it had any, or else a pass. */
  passes: Finding[];
}

export class Casebook {
  rounds: JudgedRound[] = [];
  /** Those that come from no turn, such as a map that would not load. */
  private readonly others: Finding[] = [];
  private setting: Setting;

  constructor(
    readonly variant: CheckedVariant,
    readonly tests: readonly Test[],
  ) {
    this.setting = this.freshSetting();
  }

  /** Judges what is new in a transcript, which is the latest or a new one. */
  read(transcript: Transcript): JudgedRound {
    const latest = this.rounds.at(-1)?.transcript === transcript ? this.rounds.pop() : undefined;
    const round =
      latest && !catchUp(latest).isOffMap ? latest : judgeTranscript(transcript, this.setting);
    this.rounds.push(round);
    return round;
  }

  add(finding: Finding): void {
    this.others.push(finding);
  }

  /** Looks that are all drawn wrongly in one way would be blamed on every move, so try each way. */
  reconsider(): void {
    if (!this.setting.distortion && !hasFaultOfPlace(this.rounds)) return;
    const judged = (distortion?: Distortion): [Setting, JudgedRound[]] => {
      const setting = this.freshSetting(distortion);
      return [setting, this.rounds.map(({ transcript }) => judgeTranscript(transcript, setting))];
    };
    const plain = judged();
    const suspects = hasFaultOfPlace(plain[1]) ? DISTORTIONS : [];
    const culprit = suspects.find((distortion) => isExplained(judged(distortion)[1]));
    [this.setting, this.rounds] = culprit ? judged(culprit) : plain;
  }

  standing(id: TestId): Standing {
    const byRound = [
      ...this.rounds.map(({ findings }) => findings),
      ...this.others.map((each) => [each]),
    ].map((findings) =>
      findings.flatMap((each) => this.reblamed(each)).filter(({ test }) => test === id),
    );
    const hasPassed = byRound.flat().some(({ verdict }) => verdict !== "fail");
    const counts = ({ verdict, isDoubtful }: Finding): boolean =>
      verdict !== "fail" || (!(isDoubtful && hasPassed) && this.isReady(id));
    const worst = byRound.flatMap((findings) => {
      const first = (verdict: Finding["verdict"]): Finding | undefined =>
        findings.find((each) => each.verdict === verdict && counts(each));
      return first("fail") ?? first("wording") ?? first("pass") ?? [];
    });
    return {
      faults: worst.filter(({ verdict }) => verdict === "fail"),
      passes: worst.filter(({ verdict }) => verdict !== "fail"),
    };
  }

  hasPassed(id: TestId): boolean {
    const { faults, passes } = this.standing(id);
    return passes.length > 0 && faults.length < ROUNDS_TO_FAIL;
  }

  hasFailed(id: TestId): boolean {
    return this.standing(id).faults.length >= ROUNDS_TO_FAIL;
  }

  failedTestOf(rule: RuleId): Test | undefined {
    return this.tests.find((test) => test.rule === rule && this.hasFailed(test.id));
  }

  /** The tests that are worth trying now. */
  wanted(): Test[] {
    const failed = new Set(
      this.tests.filter(({ id }) => this.hasFailed(id)).map(({ rule }) => rule),
    );
    return this.tests.filter(({ id, rule, after = [] }) => {
      const { faults, passes } = this.standing(id);
      const isOpen = passes.length < (faults.length ? ROUNDS_TO_GIVE_UP : 1);
      return isOpen && !failed.has(rule) && after.every((each) => this.hasPassed(each));
    });
  }

  private isReady(id: TestId): boolean {
    return this.tests.some(
      (test) => test.id === id && (test.after ?? []).every((each) => this.hasPassed(each)),
    );
  }

  /** If the endings follow the map, it was read rightly, and a wrong goal is HELLO's own fault. */
  private reblamed(finding: Finding): Finding[] {
    const isHellos = finding.test.startsWith("map goal") && this.setting.habits.follows === "map";
    if (!isHellos || finding.verdict !== "fail") return [finding];
    const { test, transcript, turns } = finding;
    return [
      { ...finding, test: "goal told" },
      { test, verdict: "pass", transcript, turns },
    ];
  }

  private freshSetting(distortion?: Distortion): Setting {
    return { variant: this.variant, habits: { toldGoals: {}, strays: {} }, distortion };
  }
}

function findingsOfPlace(rounds: readonly JudgedRound[]): Finding[] {
  return rounds.flatMap(({ findings }) => findings).filter(({ test }) => OF_PLACE.test(test));
}

function hasFaultOfPlace(rounds: readonly JudgedRound[]): boolean {
  return findingsOfPlace(rounds).some(({ verdict }) => verdict === "fail");
}

function isExplained(rounds: readonly JudgedRound[]): boolean {
  // The distortion itself is a fault of the look's contents.
  const findings = findingsOfPlace(rounds).filter(({ test }) => test !== "look contents");
  return (
    findings.every(({ verdict }) => verdict !== "fail") &&
    new Set(findings.map(({ test }) => test)).size >= TESTS_TO_EXPLAIN
  );
}
