import { type Signal, signal } from "@preact/signals";
import { Conversation } from "#shared/workshop/conversation.ts";
import type { RoundOrder } from "#shared/workshop/order.ts";
import type { Ending, Exchange, Moment, Source } from "#shared/workshop/record.ts";

/** A line as the sandbox reports it. */
export interface Sent extends Moment {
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

  constructor(
    readonly source: Source,
    readonly order: RoundOrder,
  ) {
    this.conversation = new Conversation(order);
  }

  add(lines: readonly Sent[]): void {
    for (const { sent, frames, printed } of lines) {
      const exchange = this.conversation.say(sent);
      if (exchange) this.steps.push({ ...exchange, frames, printed });
    }
    this.count.value = this.steps.length;
  }

  end(ending: Ending): void {
    this.ending.value ??= { ...ending, problem: this.conversation.problem ?? ending.problem };
  }
}
