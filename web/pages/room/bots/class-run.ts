import { type Signal, signal } from "@preact/signals";
import type { RoomClient } from "#shared/api/room-client.ts";
import type { ScoreRequest } from "#shared/api/room-requests.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { type Experiment, slotsOf } from "#shared/lab/experiment.ts";
import type { HandIn } from "#shared/room/view.ts";
import { isTooSlow, roomExperiment, scoreOf } from "#shared/workshop/bot-score.ts";
import { type PlayedRound, WORKSHOP_LANGUAGES } from "#shared/workshop/record.ts";
import { Runner } from "../../workshop/runner/runner.ts";
import { STOPPED } from "../../workshop/runner/runtime.ts";
import { Pace } from "./pace.ts";

/** Each has a core, and a sandbox's memory. */
const MOST_LANES = 4;
/** Times that a score is sent while the server cannot be reached or is busy, and the pause between. */
const SENDS = 3;
const RESEND_MS = 2000;

/** The room has no use for such a score, but still has for the others. */
const OVERTAKEN = ["old_hand_in", "no_such_member"];

/** Plays some members' bots on the maps of one seed, and gives the room each score as it comes. */
export class ClassRun {
  /** In bots, with the rounds of those that are playing as fractions. */
  readonly progress: Signal<number> = signal(0);
  readonly done: Signal<number> = signal(0);
  readonly ended: Signal<Result<void> | undefined> = signal();
  readonly pace: Pace;
  private readonly experiment: Experiment;
  private readonly runners: Runner[];

  constructor(
    private readonly room: RoomClient,
    private readonly challenge: string,
    seed: string,
    readonly members: number[],
  ) {
    this.experiment = roomExperiment(seed);
    const lanes = Math.min(navigator.hardwareConcurrency || 1, MOST_LANES, members.length);
    this.runners = Array.from({ length: lanes }, () => new Runner());
    this.pace = new Pace(lanes);
    void this.playAll().then((result) => this.end(result));
  }

  stop(): void {
    this.end(STOPPED);
  }

  private end(result: Result<void>): void {
    this.ended.value ??= result;
    for (const runner of this.runners) runner.close();
  }

  private async playAll(): Promise<Result<void>> {
    const all = await this.room.handIns(this.challenge);
    if (!all.ok) return all;
    const handIns = all.value.filter(({ member }) => this.members.includes(member));
    this.pace.expect(handIns);
    // One in each language goes first, so that the time left is soon known.
    const firsts = WORKSHOP_LANGUAGES.flatMap(
      (language) => handIns.find((each) => each.language === language) ?? [],
    );
    const queue = new Set([...firsts, ...handIns]).values();
    const playLane = async (runner: Runner): Promise<void> => {
      for (const handIn of queue) {
        const scored = this.ended.peek() ?? (await this.score(handIn, runner));
        if (!scored.ok) return this.end(scored);
      }
    };
    await Promise.all(this.runners.map(playLane));
    return ok(undefined);
  }

  private async score(handIn: HandIn, runner: Runner): Promise<Result<void>> {
    const { member, at, language, code } = handIn;
    const rounds = slotsOf(this.experiment).length;
    const played: PlayedRound[] = [];
    this.pace.begin(handIn, performance.now());
    const result = await runner.play({ language, code }, this.experiment, String(member), {
      name: "",
      onRow: (row, problem) => {
        played.push({ row, problem });
        this.progress.value += 1 / rounds;
        if (isTooSlow(played)) runner.stop();
      },
    });
    if (!result.ok && !isTooSlow(played)) return result;
    this.progress.value += 1 - played.length / rounds;
    const sent = await this.send({ member, handedIn: at, ...scoreOf(this.experiment, played) });
    if (!sent.ok && !OVERTAKEN.includes(sent.error.code)) return sent;
    this.pace.end(handIn, performance.now());
    this.done.value++;
    return ok(undefined);
  }

  private async send(request: ScoreRequest, left = SENDS): Promise<Result<unknown>> {
    // A later run may have begun, whose scores this one's would drop.
    const sent = this.ended.peek() ?? (await this.room.score(this.challenge, request));
    if (sent.ok || left === 1 || !["unreachable", "too_fast"].includes(sent.error.code))
      return sent;
    await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
    return this.send(request, left - 1);
  }
}
