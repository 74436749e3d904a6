import { counted } from "#shared/text.ts";
import { Conversation } from "#shared/workshop/conversation.ts";
import { WORKSHOP_LIMITS as LIMITS } from "#shared/workshop/limits.ts";
import { seedOfRound } from "#shared/workshop/order.ts";
import type { Frame, Problem } from "#shared/workshop/record.ts";
import type { Terminal } from "../languages/interpreter.ts";
import type { Job, Report } from "./messages.ts";
import { PRINTED_TOO_MUCH, ROUND_TOO_LONG, THOUGHT_TOO_LONG } from "./problems.ts";

/** Even an untraced round reports this many lines one by one, since most hangs come early. */
const PROMPT_LINES = 100;
/** What is not reported at once waits this long, unless the program hangs. */
const FLUSH_MS = 50;
/** A program's time to end by itself once its round has. */
const CLOSING_MS = 200;

const ROUND_IS_OVER: Problem = { kind: "ended", message: "It went on after the round was over." };
const PRINTS_CUT = `\n[Only the first ${counted(LIMITS.printedKept, "printed character")} are kept.]\n`;

/** A program's line to its referee. A worker that is busy runs no timer, so it reports as it goes. */
export class RoundTerminal implements Terminal {
  readonly seed: string;
  // Private for real, since a program may get hold of its terminal.
  readonly #conversation: Conversation;
  readonly #report: (report: Report) => number;
  readonly #now: () => number;
  readonly #isTraced: boolean;
  readonly #beganAt: number;
  #answeredAt: number;
  #refereeMs = 0;
  readonly #unread: string[];
  #problem: Problem | undefined;
  readonly #sent = { lines: 0, length: 0 };
  readonly #printed = { times: 0, inAll: 0, sinceLine: 0 };
  readonly #unsent: { lines: string[]; printed: string } = { lines: [], printed: "" };
  #flushedAt: number;

  /** `report` gives the length of what it sent. */
  constructor({ order, isTraced }: Job, report: (report: Report) => number, now: () => number) {
    this.seed = seedOfRound(order);
    this.#conversation = new Conversation(order);
    this.#unread = [...this.#conversation.greeting];
    this.#report = report;
    this.#now = now;
    this.#isTraced = isTraced;
    this.#beganAt = this.#answeredAt = this.#flushedAt = now();
  }

  get isClosed(): boolean {
    return this.#conversation.isOver || this.#problem !== undefined;
  }

  get isTraced(): boolean {
    const { lines, length } = this.#sent;
    const hasRoom = lines < LIMITS.tracedSteps && length < LIMITS.traceLength;
    return this.#isTraced && hasRoom && this.thinkingMs < LIMITS.tracedSeconds * 1000;
  }

  /** The limit of time or of prints that the program has passed. */
  get problem(): Problem | undefined {
    return this.#problem;
  }

  get thinkingMs(): number {
    return Math.max(0, this.#now() - this.#beganAt - this.#refereeMs);
  }

  send(line: string, frames: Frame[]): void {
    this.interruption();
    if (this.isClosed) return;
    const askedAt = this.#now();
    // One character over is enough for the page to come to the same verdict.
    const sent = line.slice(0, LIMITS.lineLength + 1);
    if (this.#isTraced || this.#sent.lines < PROMPT_LINES) this.#reportNow(sent, frames);
    else if (this.#unsent.lines.push(sent) === LIMITS.linesAReport) this.flush();
    this.#sent.lines++;
    this.#printed.sinceLine = 0;
    this.#unread.push(...(this.#conversation.say(sent)?.reply ?? []));
    this.#answeredAt = this.#now();
    this.#refereeMs += this.#answeredAt - askedAt;
    if (this.#isFlushDue) this.flush();
  }

  read(): string | undefined {
    return this.#unread.shift();
  }

  print(text: string): void {
    const printed = this.#printed;
    if (this.#problem || text === "") return;
    const allowed = text.slice(0, LIMITS.printedAtOnce - printed.sinceLine);
    if (allowed.length < text.length) this.#problem = PRINTED_TOO_MUCH;
    printed.sinceLine += allowed.length;
    const room = LIMITS.printedKept - printed.inAll;
    if (!this.#isTraced || room < 0) return;
    printed.inAll += allowed.length;
    this.#unsent.printed += allowed.length > room ? allowed.slice(0, room) + PRINTS_CUT : allowed;
    if (++printed.times <= LIMITS.promptPrints || this.#isFlushDue) this.flush();
  }

  interruption(): Problem | undefined {
    const now = this.#now();
    const quietMs = now - this.#answeredAt;
    if (this.#isFlushDue) this.flush();
    if (this.#conversation.isOver) return quietMs > CLOSING_MS ? ROUND_IS_OVER : this.#problem;
    if (quietMs > LIMITS.thinkingSeconds * 1000) this.#problem ??= THOUGHT_TOO_LONG;
    if (now - this.#beganAt - this.#refereeMs > LIMITS.roundSeconds * 1000)
      this.#problem ??= ROUND_TOO_LONG;
    return this.#problem;
  }

  /** Reports what is waiting: the prints of a traced round, or the lines of any other. */
  flush(): void {
    const { lines, printed } = this.#unsent;
    if (lines.length === 0 && printed === "") return;
    if (printed) this.#report({ type: "print", text: printed });
    else
      this.#report({ type: "lines", lines: lines.splice(0).map((sent) => ({ sent, frames: [] })) });
    this.#unsent.printed = "";
    this.#flushedAt = this.#now();
  }

  get #isFlushDue(): boolean {
    return this.#now() - this.#flushedAt > FLUSH_MS;
  }

  #reportNow(sent: string, frames: Frame[]): void {
    this.flush();
    const lines = [{ sent, frames: this.isTraced ? frames : [] }];
    this.#sent.length += this.#report({ type: "lines", lines });
  }
}
