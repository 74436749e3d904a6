// What is known during one round of a student's game, and what has been found in it.
import type { Direction, Point } from "../../dungeon/grid.ts";
import type { DungeonMap } from "../../dungeon/schemas.ts";
import { VARIANTS } from "../../dungeon/variants.ts";
import type { MapName } from "../maps.ts";
import type { Reply, Turn } from "../read/reply.ts";
import type { CheckedVariant, Verdict } from "../report.ts";
import type { TestId } from "../test-ids.ts";
import type { Visit } from "./visits.ts";
import { Whereabouts } from "./whereabouts.ts";
import type { Distortion } from "./windows.ts";

/** All that was said in one start of the game. */
export interface Transcript {
  mapName: MapName;
  /** Absent when the game plays a map of its own that the check has not been shown. */
  map?: DungeonMap;
  /** The map is the game's own, and not one that the check wrote. */
  isOwn: boolean;
  /** Ordinary commands were sent in lower case, since the game knows no other. */
  isLower: boolean;
  turns: Turn[];
}

/** What one round teaches that the next can use. */
interface Habits {
  /** What HELLO says on each map. */
  toldGoals: Partial<Record<MapName, number>>;
  /** Where HELLO and the map disagree, the one that the game's endings follow. */
  follows?: "map" | "hello";
  /** Where each faulty MOVE really goes, or `null` if not to the next tile. */
  strays: Partial<Record<Direction, Direction | null>>;
}

export interface Setting {
  variant: CheckedVariant;
  habits: Habits;
  distortion?: Distortion;
}

/** The result of one test, at one turn. */
export interface Finding {
  test: TestId;
  /** `untested` is a reply that could not be read. */
  verdict: Verdict;
  why?: string;
  expected?: string;
  /** It may be another rule's fault, so it counts only if the test never passes. */
  isDoubtful?: boolean;
  transcript: Transcript;
  /** The number of turns up to and including the one that showed it. */
  turns: number;
}

/** A step or a bad command, whose effect the next look will show. */
export interface Step {
  test: TestId;
  sent: string;
  direction?: Direction;
  /** Where the rules take the player, if the tile ahead is known. */
  shift?: Point;
  before?: string[];
  reply: Reply;
  isOtherCase: boolean;
}

export class JudgedRound {
  /** The first of each kind. */
  readonly findings: Finding[] = [];
  readonly whereabouts: Whereabouts;
  turns = 0;
  /** The turn of the latest fault. */
  latestFault = 0;
  isOver = false;
  /** Some look fitted nowhere on the map. */
  isOffMap = false;
  routine: string[] | undefined;
  /** The latest look, until the player moves. */
  window: string[] | undefined;
  lookedAt = 0;
  /** Where the villain was in the latest look. */
  villain: Point | undefined;
  step: Step | undefined;
  visit: Visit | undefined;
  /** The exits that the player has stepped off, which a faulty step may have erased. */
  readonly exitsLeft: Point[] = [];
  /** An exit has stopped a step. */
  isExitShut = false;
  /** The tile underfoot was seen just before the player came, so no villain has robbed it. */
  isTileFresh = false;
  /** The pickups that worked. */
  gold = 0;
  /** What the game last said of them, where that was something else. */
  claimedGold: number | undefined;
  /** In classic, the test that waits to see whether the game has ended. */
  awaitedEnd: TestId | undefined;
  /** A rule is being tried in the other letter case, so its result belongs to this test. */
  caseTest: TestId | undefined;

  constructor(
    readonly transcript: Transcript,
    readonly setting: Setting,
    readonly map: DungeonMap | undefined,
  ) {
    this.whereabouts = new Whereabouts(map?.rows);
  }

  get isChase(): boolean {
    return VARIANTS[this.setting.variant].hasVillain;
  }

  get toldGoal(): number | undefined {
    return this.setting.habits.toldGoals[this.transcript.mapName];
  }

  /** The gold that this game needs for a win. */
  get goal(): number | undefined {
    const { map, toldGoal } = this;
    return this.setting.habits.follows === "hello"
      ? (toldGoal ?? map?.win)
      : (map?.win ?? toldGoal);
  }

  pass(test: TestId): void {
    this.find({ test, verdict: "pass" });
  }

  fail(test: TestId, why: string, expected: string, isDoubtful = false): void {
    this.find({ test, verdict: "fail", why, expected, isDoubtful });
  }

  /** For a reply whose meaning could only be guessed, where the guess would be a fault. */
  cannotRead(test: TestId, expected: string): void {
    const why = "The check could not tell what the last reply means. Use the course's words.";
    this.find({ test, verdict: "untested", why, expected });
  }

  stray(test: TestId, why: string, expected: string): void {
    this.find({ test, verdict: "wording", why, expected });
  }

  /** For a right result, which passes if it came in the `expected` words. */
  passIfWorded(test: TestId, { lines }: Reply, expected: string): void {
    const isWorded = lines.some(
      (line) => line.endsWith(expected) && /(^|[>:$?]\s*)$/.test(line.slice(0, -expected.length)),
    );
    if (isWorded) this.pass(test);
    else if (lines.length) this.stray(test, "The result is right, in other words.", expected);
    else this.stray(test, "The result is right, but the game did not say so.", expected);
  }

  private find(found: Result): void {
    const { transcript, turns, caseTest } = this;
    const finding = {
      ...(caseTest ? inOtherCase(found, caseTest, transcript) : found),
      transcript,
      turns,
    };
    const { test, verdict, isDoubtful } = finding;
    if (verdict === "fail") this.latestFault = turns;
    // Whatever goes wrong only on a map with no wall round it is the fault of its edge.
    if (transcript.mapName === "open" && !/^(step|look) off/.test(test)) return;
    const isKnown = this.findings.some(
      (each) => each.test === test && each.verdict === verdict && each.isDoubtful === isDoubtful,
    );
    if (!isKnown) this.findings.push(finding);
  }
}

type Result = Omit<Finding, "transcript" | "turns">;

function inOtherCase({ verdict, expected }: Result, test: TestId, { isLower }: Transcript): Result {
  if (verdict !== "fail") return { test, verdict: "pass" };
  const [works, fails] = isLower ? ["lower", "upper"] : ["upper", "lower"];
  return {
    test,
    verdict,
    expected,
    why: `The command works in ${works} case, but not in ${fails} case.`,
  };
}
