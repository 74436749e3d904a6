import { batch, type Signal, signal } from "@preact/signals";
import { Conversation } from "#shared/workshop/conversation.ts";
import type { RoundOrder } from "#shared/workshop/order.ts";
import type { Ending, Exchange, Moment, Source } from "#shared/workshop/record.ts";

/** Steps come far faster than a screen can show them. */
const COUNT_EVERY_MS = 50;

/** A line as the sandbox reports it. */
interface Sent extends Moment {
  sent: string;
}

/** One step of the debugger. */
export type RunStep = Exchange & Moment;

/** One traced round, as it comes in. The replies and the result are worked out here, from the lines. */
export class Run {
  readonly conversation: Conversation;
  /** Only ever added to. `count` says when. */
  readonly steps: RunStep[] = [];
  readonly count: Signal<number> = signal(0);
  /** Set once, when no more steps will come. */
  readonly ending: Signal<Ending | undefined> = signal();
  /** Goes with the next step, or with the ending. */
  private printed = "";
  private countedAt = Number.NEGATIVE_INFINITY;
  private timer: number | undefined;

  constructor(
    readonly source: Source,
    readonly order: RoundOrder,
  ) {
    this.conversation = new Conversation(order);
  }

  print(text: string): void {
    this.printed += text;
  }

  add(lines: readonly Sent[]): void {
    for (const { sent, frames, printed } of lines) {
      this.print(printed);
      const exchange = this.conversation.say(sent);
      if (exchange) this.steps.push({ ...exchange, frames, printed: this.takePrinted() });
    }
    if (performance.now() - this.countedAt >= COUNT_EVERY_MS) this.recount();
    else this.timer ??= setTimeout(() => this.recount(), COUNT_EVERY_MS);
  }

  end({ frames, printed, problem }: Ending): void {
    this.print(printed);
    batch(() => {
      this.recount();
      this.ending.value ??= {
        frames,
        printed: this.takePrinted(),
        problem: this.conversation.problemAfter(problem),
      };
    });
  }

  private recount(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.countedAt = performance.now();
    this.count.value = this.steps.length;
  }

  private takePrinted(): string {
    const { printed } = this;
    this.printed = "";
    return printed;
  }
}
