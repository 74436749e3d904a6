import { oneLine } from "../../shared/text.ts";
import type { Channel } from "../io/channel.ts";
import { styled } from "../io/colour.ts";
import { keyboard } from "../io/keyboard.ts";
import { print, tell } from "../io/output.ts";
import { colourTiles } from "./picture.ts";

const HELP = `Pick up enough gold, then step onto an exit.
  HELLO    how much gold is needed
  LOOK     the tiles around you, with you in the middle
  MOVE N   a step north; likewise E, S and W
  PICKUP   take the gold under you
  QUIT     give up
# wall   . floor   G gold   E exit   P person   B bot   X out of sight`;

export const isAtTerminal: boolean = process.stdin.isTTY && process.stdout.isTTY;

/** This process's own stdin and stdout. A terminal adds a prompt, HELP, reasons and colour. */
export const person: Channel = {
  async read(): Promise<string | undefined> {
    for (;;) {
      const line = await (isAtTerminal ? keyboard().ask("> ") : keyboard().read());
      if (isAtTerminal && /^\s*(help|\?)\s*$/i.test(line ?? "")) tell(HELP);
      else if (line?.trim() !== "") return line;
    }
  },

  write(reply: string, why?: string): void {
    print(
      process.stdout.isTTY
        ? reply.replace(/(?<=\n).+/g, (row) => colourTiles(row, process.stdout))
        : reply,
    );
    if (why && isAtTerminal) tell(styled("dim", oneLine(why), process.stderr));
  },

  reject: (why) => print(`FAIL ${why}`),
  interrupt: () => keyboard().interrupt(),
};
