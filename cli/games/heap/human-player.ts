import type { Refusal } from "#shared/game/result.ts";
import type { HeapChoice, HeapPlayer } from "#shared/heap/player.ts";
import type { HeapView } from "#shared/heap/schemas.ts";
import { wordHint } from "#shared/heap/tutor.ts";
import { HEAP_SIZE_HINT, legalTakes, readHeapSize } from "#shared/heap/view.ts";
import { oneLine, quote, readWholeNumber } from "#shared/text.ts";
import { reportWait } from "../../link/news.ts";
import { EndOfInput } from "../../terminal/exit.ts";
import { keyboard } from "../../terminal/keyboard.ts";
import { tell } from "../../terminal/output.ts";

const NO_HINTS = "Between people, hints are on only if the game was set up so.";

/** A person at the keyboard. It finds out what they mean; whether they may is the game's affair. */
export class HumanPlayer implements HeapPlayer {
  /** Set by whoever knows the opponent. */
  mayAskForHints = false;
  readonly onWait = reportWait;

  constructor(readonly name: string) {}

  async choose(heap: HeapView): Promise<HeapChoice> {
    for (;;) {
      const line = await keyboard().ask(
        `${this.name}, take ${legalTakes(heap)} (or ${this.mayAskForHints ? "hint, " : ""}give up, restart): `,
      );
      if (line === undefined) throw new EndOfInput();
      const choice = understand(oneLine(line).toLowerCase());
      if (choice) return choice;
      if (/^\s*(hint|\?)\s*$/i.test(line)) tell(this.mayAskForHints ? wordHint(heap) : NO_HINTS);
      else if (line.trim() !== "") tell(explain(line));
    }
  }

  tryAgain({ message }: Refusal): void {
    tell(oneLine(message));
  }
}

function explain(line: string): string {
  return /^\s*restart\s/i.test(line)
    ? `New rules are the heap and the most per move, as in "restart 15 2". ${HEAP_SIZE_HINT}`
    : `${quote(line)} is not a move. Type a whole number, "give up", "restart", or new rules as in "restart 15 2".`;
}

function understand(line: string): HeapChoice | undefined {
  if (/^(give ?up|resign|quit|q)$/.test(line)) return { type: "resign" };
  const [word, ...sizes] = line.split(" ");
  if (word === "restart") {
    const [count, maxTake] = sizes.map(readHeapSize);
    if (sizes.length === 0) return { type: "restart" };
    if (sizes.length === 1 && count) return { type: "restart", options: { count } };
    return sizes.length === 2 && count && maxTake
      ? { type: "restart", options: { count, maxTake } }
      : undefined;
  }
  const count = readWholeNumber(line.replace(/^take /, ""));
  return count === undefined ? undefined : { type: "take", count };
}
