import type { HeapOptions } from "#shared/heap/schemas.ts";
import { type Ending, HEAP_SIZE_HINT, pieceOf, readHeapSize } from "#shared/heap/view.ts";
import { quote } from "#shared/text.ts";
import { EndOfInput } from "../../terminal/exit.ts";
import { keyboard } from "../../terminal/keyboard.ts";
import { tell } from "../../terminal/output.ts";

/** Asks only for what the flags leave out. */
export async function askForRules(
  ending: Ending,
  given: Partial<HeapOptions>,
): Promise<HeapOptions> {
  const { defaults } = ending;
  return {
    count: given.count ?? (await askForSize(`How many ${pieceOf(ending)}s?`, defaults.count)),
    maxTake:
      given.maxTake ?? (await askForSize("The most that one move may take?", defaults.maxTake)),
    first: given.first ?? defaults.first,
  };
}

async function askForSize(question: string, usual: number): Promise<number> {
  for (;;) {
    const answer = (await keyboard().ask(`${question} [${usual}] `))?.trim();
    // Ctrl-D means stop, but an empty pipe leaves two bots to play by the usual rules.
    if (answer === undefined && process.stdin.isTTY) throw new EndOfInput();
    const size = answer ? readHeapSize(answer) : usual;
    if (size) return size;
    tell(`${quote(answer ?? "")} will not do. ${HEAP_SIZE_HINT}`);
  }
}
