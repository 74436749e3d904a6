import { quoteLine } from "../bad-line.ts";
import { Referee } from "../dungeon/protocol/referee.ts";
import type { DungeonShapes } from "../dungeon/schemas.ts";
import type { Replay } from "../game/replay/replay.ts";
import type { Shapes } from "../game/rules.ts";
import { hasWon, isInPlay, lastLine } from "../game/view.ts";
import { makeTurn, parseAnswer } from "../heap/protocol.ts";
import type { HeapShapes } from "../heap/rules.ts";
import { distinct, type Failure, type Row } from "../lab/experiment.ts";
import { LoopWatch, loopFault, placeIn } from "../lab/loops.ts";
import { botName } from "../lab/names.ts";
import { Trial } from "../lab/trial.ts";
import type { RoundSession } from "../session/round-session.ts";
import { counted, oneLine } from "../text.ts";
import { WORKSHOP_LIMITS } from "./limits.ts";
import { gameOf, openRound, type RoundOrder } from "./order.ts";
import type { Exchange, Problem } from "./record.ts";

type Answer = Pick<Exchange, "why" | "isStray"> & { gotNowhere: boolean };

const ENDED_EARLY: Problem = {
  kind: "ended",
  message: "It ended before the round was over.",
  advice: "A bot has to keep playing until it wins or loses. Put its moves in a loop.",
};

const PRINTS_ARE_SENT =
  "Without Parlour's library, all that a program prints is taken for a command. Send other prints to stderr.";

const FAILURE_OF: Record<Problem["kind"], Failure> = {
  error: "crashed",
  ended: "crashed",
  loop: "move_limit",
  limit: "crashed",
  stopped: "timed_out",
};

/** A problem as the lab tells it. Its note follows "it". */
function faultOf({ kind, message, line, isTimeout }: Problem): Parameters<Trial["row"]>[2] {
  const said = oneLine(message).replace(/\.$/, "");
  const where = line ? ` at line ${line}` : "";
  const stopped = kind === "error" ? "met an error" : "stopped";
  return {
    failure: isTimeout ? "timed_out" : FAILURE_OF[kind],
    note: /^It [^.]*$/.test(said) ? said.slice(3) : `${stopped}${where}: ${said}`,
    ...((kind === "loop" || (kind === "limit" && !isTimeout)) && { brokeLimit: true }),
  };
}

/**
 * One round between a program and its referee, in lines, with no waiting. The worker has one to
 * answer the program. The page gives the same lines to another, and so takes no result on trust.
 */
export class Conversation {
  readonly session: RoundSession<Shapes>;
  /** What the program is told before it has said anything. */
  readonly greeting: string[];
  /** The steps that rivals had taken by then. */
  readonly openingSteps: number;
  /** Why no more lines are taken, though the round is not over. */
  problem: Problem | undefined;
  private readonly answer: (line: string) => Answer;
  private readonly loops: LoopWatch | undefined;
  private readonly place: () => string;
  private told: string[] = [];
  private lines = 0;
  private strays = 0;

  constructor(readonly order: RoundOrder) {
    const round = openRound(order);
    this.session = round.session;
    this.answer =
      round.rules === "dungeon" ? this.inDungeon(round.session) : this.atHeap(round.session);
    this.loops = round.rules === "dungeon" ? new LoopWatch() : undefined;
    this.place = (): string => (round.rules === "dungeon" ? placeIn(round.session) : "");
    this.greeting = this.takeTold();
    this.openingSteps = this.session.game.version;
  }

  /** No line will be answered from now on. */
  get isOver(): boolean {
    return !isInPlay(this.session.game) || this.problem !== undefined;
  }

  /** Answers one of the program's lines. A blank one, or one that comes too late, is passed over. */
  say(line: string): Exchange | undefined {
    if (this.isOver) return undefined;
    this.problem = this.checkLimits(line);
    if (this.problem || line.trim() === "") return undefined;
    const loop = this.loops?.see({ line, place: this.place() });
    const { gotNowhere, ...answer } = this.answer(line);
    if (!gotNowhere) this.strays = 0;
    // Only the worker's own watch knows the time, so no loop is too slow here.
    const fault = loop && loopFault(loop, Number.POSITIVE_INFINITY);
    if (fault && !this.isOver)
      this.problem = {
        kind: "loop",
        message: `It ${fault.note}.`,
        advice:
          "In the same place it makes the same choice each time. Have it remember where it has been, or which moves failed.",
        loop: { lap: loop.lap.length, lines: loop.lines },
      };
    return { sent: line, reply: this.takeTold(), ...answer, steps: this.session.game.version };
  }

  /** What cut the round short, given the reason that its program ended for. */
  problemAfter(exit: Problem | undefined): Problem | undefined {
    return this.isOver ? this.problem : (exit ?? ENDED_EARLY);
  }

  /** The round so far. */
  replay(name: string): Replay {
    const game = gameOf(this.order);
    const names = distinct([name, ...game.against.map((id) => botName(game, id))]);
    const seats = names.map((each) => ({ kind: "bot" as const, name: each }));
    return this.session.toReplay(game.rules, seats);
  }

  /** The lab's row, for a round of an experiment. */
  row(name: string, thinkingMs: number, problem = this.problem): Row {
    if (!(this.session instanceof Trial)) throw new Error("This round is of no experiment");
    return this.session.row(name, thinkingMs, problem && faultOf(problem));
  }

  private checkLimits({ length }: string): Problem | undefined {
    const { lines, lineLength, strays } = WORKSHOP_LIMITS;
    const limit = (did: string, advice: string): Problem => ({
      kind: "limit",
      message: `It ${did}.`,
      advice,
    });
    if (length > lineLength)
      return limit(`sent a line of over ${counted(lineLength, "character")}`, PRINTS_ARE_SENT);
    if (++this.lines > lines)
      return limit(
        `sent ${counted(lines, "line")} without finishing`,
        "Look for a loop that sends commands, but gets no nearer to the end of the round.",
      );
    if (++this.strays <= strays) return undefined;
    return limit(`sent ${counted(strays, "line")} in a row that got nowhere`, PRINTS_ARE_SENT);
  }

  private takeTold(): string[] {
    const { game } = this.session;
    const lines = this.told.flatMap((text) => text.split("\n"));
    this.told = [];
    return isInPlay(game) ? lines : [...lines, lastLine(hasWon(game))];
  }

  private inDungeon(session: RoundSession<DungeonShapes>): (line: string) => Answer {
    const referee = new Referee(session, { notify: (notice) => this.told.push(notice) }).begin();
    return (line) => {
      const answer = referee.answer(line);
      if (answer instanceof Promise) throw new Error(`${quoteLine(line)} was not answered at once`);
      const { kind, lines, why } = answer;
      if (lines !== undefined) this.told.push(lines);
      const isStray = kind === "stray" || undefined;
      return { why, isStray, gotNowhere: kind === "stray" || lines === undefined };
    };
  }

  private atHeap(session: RoundSession<HeapShapes>): (line: string) => Answer {
    const ask = (): unknown =>
      isInPlay(session.game) && this.told.push(makeTurn(session.game.view));
    ask();
    return (line) => {
      const choice = parseAnswer(line, session.game.view);
      const verdict = choice.ok ? session.act(choice.value) : choice;
      const why = verdict.ok ? undefined : oneLine(verdict.error.message);
      if (why) this.told.push(`FAIL ${why}`);
      // It is asked once for each answer, so that a stray line cannot put it a turn behind.
      if (choice.ok) ask();
      return { why, isStray: !choice.ok || undefined, gotNowhere: !verdict.ok };
    };
  }
}
