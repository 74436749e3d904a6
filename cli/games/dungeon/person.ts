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
      const isLook = process.stdout.isTTY && reply.startsWith("LOOKREPLY");
      print(
        isLook ? reply.replace(/(?<=\n).+/g, (row) => colourTiles(row, process.stdout)) : reply,
      );
      if (why && isAtTerminal && reply === "FAIL")
        tell(styled("dim", oneLine(why), process.stderr));
    },

    notify: print,
    reject: (why) => print(`FAIL ${why}`),
    interrupt: () => keyboard().interrupt(),
  };
}
