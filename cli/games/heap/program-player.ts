import type { Refusal } from "#shared/game/result.ts";
import type { HeapChoice, HeapPlayer } from "#shared/heap/player.ts";
import { makeTurn, parseAnswer } from "#shared/heap/protocol.ts";
import type { HeapView } from "#shared/heap/schemas.ts";
import { oneLine } from "#shared/text.ts";
import type { Program } from "../../program/program.ts";

/** A program in any language, over the heap games' line protocol. It runs once for each round. */
export class ProgramPlayer implements HeapPlayer {
  private program: Program | undefined;
  private wasRefused = false;

  constructor(
    readonly name: string,
    private readonly launch: () => Program,
  ) {}

  async choose(heap: HeapView): Promise<HeapChoice> {
    this.program ??= this.launch();
    const { program } = this;
    // It is asked once for each answer, so that a stray line cannot put it a turn behind.
    if (this.wasRefused) program.notify(makeTurn(heap));
    else program.write(makeTurn(heap));
    this.wasRefused = false;
    for (;;) {
      const line = await program.read();
      if (line === undefined) return { type: "resign" };
      const answer = parseAnswer(line, heap);
      if (answer.ok) return answer.value;
      program.reject(answer.error.message);
    }
  }

  tryAgain({ message }: Refusal): void {
    this.wasRefused = true;
    this.program?.refuse(oneLine(message));
  }

  async roundOver(hasWon: boolean): Promise<void> {
    await this.program?.finish(hasWon);
    this.program = undefined;
    this.wasRefused = false;
  }
}
