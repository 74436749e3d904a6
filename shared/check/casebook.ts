// Weighs the findings of all the rounds. Starts and villains are random, so a fault counts only
// once two rounds have shown it.
import { catchUp, judgeTranscript } from "./judge/judge.ts";
import { type Finding, JudgedRound, type Setting, type Transcript } from "./judge/round.ts";
import { DISTORTIONS, type Distortion } from "./judge/windows.ts";
import type { Turn } from "./read/reply.ts";
import type { CheckedVariant, RuleId } from "./report.ts";
import type { TestId } from "./test-ids.ts";
import type { Test } from "./tests.ts";

const ROUNDS_TO_FAIL = 2;
const ROUNDS_TO_END_DOUBT = 4;
/** The clean rounds after which a fault that was seen once is no longer looked for. */
const ROUNDS_TO_GIVE_UP = 3;
/** The faults that looks drawn wrongly would seem to be. */
const OF_PLACE = /^(tiles|move|wall|pickup (gold|nothing))/;
/** A distortion that explains fewer tests than this may do so by chance. */
const TESTS_TO_EXPLAIN = 4;

interface Standing {
  /** The first fault of each round that had one. */
  faults: Finding[];
  /** From each other round that reached the test: its stray wording if it had any, or else a pass. */
  passes: Finding[];
  /** From each of the rest, a reply that could not be read. */
  unread: Finding[];
}

export class Casebook {
  rounds: JudgedRound[] = [];
  /** Those that come from no turn, such as a map that would not load. */
  private readonly others: Finding[] = [];
  private readonly standings = new Map<TestId, Standing>();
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
    const known = latest?.findings.length;
    const round =
      latest && !catchUp(latest).isOffMap ? latest : judgeTranscript(transcript, this.setting);
    this.rounds.push(round);
    if (round !== latest || round.findings.length !== known) this.standings.clear();
    return round;
  }

  add(finding: Finding): void {
    this.others.push(finding);
    this.standings.clear();
  }

  /**
   * Looks that are all drawn wrongly in one way would be blamed on every move, so each way is
   * tried. True if that has changed how the looks are read.
   */
  reconsider(): boolean {
    const { distortion } = this.setting;
    this.standings.clear();
    if (!distortion && !this.rounds.some(hasFaultOfPlace)) return false;
    const culprit =
      distortion && this.explains(undefined)
        ? undefined
        : DISTORTIONS.find((each) => this.explains(each));
    if (culprit === distortion) return false;
    this.setting = this.freshSetting(culprit);
    this.rounds = this.rounds.map(({ transcript }) => judgeTranscript(transcript, this.setting));
    return true;
  }

  get distortion(): Distortion | undefined {
    return this.setting.distortion;
  }

  standing(id: TestId): Standing {
    const standing = this.standings.get(id) ?? this.weigh(id);
    this.standings.set(id, standing);
    return standing;
  }

  hasPassed(id: TestId): boolean {
    return this.standing(id).passes.length > 0 && !this.hasFailed(id);
  }

  hasFailed(id: TestId): boolean {
    return this.standing(id).faults.length >= ROUNDS_TO_FAIL;
  }

  /** Whether a line has been blamed for stopping the game, and has never failed to. */
  isDeadly(line: string): boolean {
    const isSent = (turn?: Turn): boolean => turn?.sent?.toUpperCase() === line.toUpperCase();
    const isBlamed = this.tests.some(
      ({ id }) =>
        this.hasFailed(id) &&
        this.standing(id).faults.some(({ transcript, turns }) =>
          isSent(transcript.turns[turns - 1]),
        ),
    );
    const hasBrokenDown = ({ stop }: Turn): boolean => stop !== undefined && stop !== "exited";
    return (
      isBlamed &&
      this.rounds.every(({ transcript }) => transcript.turns.filter(isSent).every(hasBrokenDown))
    );
  }

  failedTestOf(rule: RuleId): Test | undefined {
    return this.tests.find((test) => test.rule === rule && this.hasFailed(test.id));
  }

  /** The tests that are worth trying now. */
  wanted(): Test[] {
    const failed = new Set(
      this.tests.filter(({ id }) => this.hasFailed(id)).map(({ rule }) => rule),
    );
    return this.tests.filter(({ id, rule, after = [], unless }) => {
      const { faults, passes, unread } = this.standing(id);
      const isOpen =
        passes.length < (faults.length ? ROUNDS_TO_GIVE_UP : 1) && unread.length < ROUNDS_TO_FAIL;
      if (unless && this.hasFailed(unless)) return false;
      return isOpen && !failed.has(rule) && after.every((each) => this.hasPassed(each));
    });
  }

  private weigh(id: TestId): Standing {
    if (!this.isReady(id)) return { faults: [], passes: [], unread: [] };
    const byRound = [
      ...this.rounds.map(({ findings }) => findings),
      ...this.others.map((each) => [each]),
    ].map((findings) =>
      findings.flatMap((each) => this.reblamed(each)).filter(({ test }) => test === id),
    );
    const all = byRound.flat();
    const isBeyondDoubt =
      all.every(({ verdict }) => verdict === "fail") && all.length >= ROUNDS_TO_END_DOUBT;
    const worst = byRound.flatMap((findings) => {
      const first = (verdict: Finding["verdict"]): Finding | undefined =>
        findings.find((each) => each.verdict === verdict && (isBeyondDoubt || !each.isDoubtful));
      return first("fail") ?? first("wording") ?? first("pass") ?? first("untested") ?? [];
    });
    return {
      faults: worst.filter(({ verdict }) => verdict === "fail"),
      passes: worst.filter(({ verdict }) => verdict === "pass" || verdict === "wording"),
      unread: worst.filter(({ verdict }) => verdict === "untested"),
    };
  }

  /** Whether no round has a fault of place, once the looks are put right. */
  private explains(distortion: Distortion | undefined): boolean {
    const setting = this.freshSetting(distortion);
    const passed = new Set<TestId>();
    for (const { transcript } of this.rounds) {
      const round = catchUp(new JudgedRound(transcript, setting, transcript.map));
      if (
        round.isOffMap ||
        hasFaultOfPlace(round) ||
        (distortion && !round.whereabouts.trustsLooks)
      )
        return false;
      for (const { test } of round.findings) if (OF_PLACE.test(test)) passed.add(test);
    }
    const fitsMap = !this.rounds[0]?.transcript.map || passed.has("tiles small");
    return !distortion || (fitsMap && passed.size >= TESTS_TO_EXPLAIN);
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

function hasFaultOfPlace({ findings }: JudgedRound): boolean {
  return findings.some(({ test, verdict }) => verdict === "fail" && OF_PLACE.test(test));
}
