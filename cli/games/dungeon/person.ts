import { parseReplyLine } from "#shared/dungeon/protocol/parse-reply.ts";
import type { Variant } from "#shared/dungeon/variants.ts";
import { oneLine } from "#shared/text.ts";
import type { Channel } from "../../program/channel.ts";
import { keyboard } from "../../terminal/keyboard.ts";
import { print, styled, tell } from "../../terminal/output.ts";
import { colourTiles } from "./picture.ts";

const HELP: Record<Variant, string> = {
  classic: `Pick up enough gold, then step onto an exit.
  HELLO    how much gold is needed
  LOOK     the tiles around you, with you in the middle
  MOVE N   a step north; likewise E, S and W
  PICKUP   take the gold under you
  QUIT     give up
# wall   . floor   G gold   E exit   P person   B bot   X out of sight`,
  arena: `Pick up enough gold, then step onto an exit. Act after STARTTURN.
  HELLO Ada   give your name
  LOOK        the tiles around you, with you in the middle
  APGET       the action points left in your turn
  MOVE N      a step north, for a point; likewise E, S and W
  ATTACK N    a blow at the player there, for a point
  GIFT N      one gold to the player there, for a point
  PICKUP      take what is under you
  ENDTURN     give up the rest of your points
  SHOUT text  a message to everyone
  QUIT        give up
# wall   . floor   G gold   E exit   P player   X out of sight
S sword   A armour   L lantern   H potion`,
  chase: `Pick up enough gold, then QUIT on an exit. Every command takes a turn.
The villain wins by reaching the hero's tile.
  HELLO    how much gold is needed
  GOLD     how much you have
  LOOK     the tiles around you, with you in the middle
  MOVE N   a step north; likewise E, S and W
  PICKUP   take the gold under you
  QUIT     win on an exit with enough gold, and otherwise lose
# wall   . floor   G gold   E exit   P hero   B villain`,
};

export const isAtTerminal: boolean = process.stdin.isTTY && process.stdout.isTTY;

/** This process's own stdin and stdout. A terminal adds a prompt, HELP, reasons and colour. */
export function personAtKeyboard(variant: () => Variant): Channel {
  return {
    async read(): Promise<string | undefined> {
      for (;;) {
        const line = await (isAtTerminal ? keyboard().ask("> ") : keyboard().read());
        if (isAtTerminal && /^\s*(help|\?)\s*$/i.test(line ?? "")) tell(HELP[variant()]);
        else if (line?.trim() !== "") return line;
      }
    },

    write(reply: string, why?: string): void {
      const coloured = (line: string): string =>
        parseReplyLine(line)?.type === "row" ? colourTiles(line, process.stdout) : line;
      print(process.stdout.isTTY ? reply.replace(/.+/g, coloured) : reply);
      if (why && isAtTerminal && reply === "FAIL")
        tell(styled("dim", oneLine(why), process.stderr));
    },

    notify: print,
    reject: (_, reply) => print(reply),
    interrupt: () => keyboard().interrupt(),
  };
}
