import { FLOOR, neighbour } from "../../shared/dungeon/grid.ts";
import { remember } from "../../shared/dungeon/memory.ts";
import {
  type Command,
  makeCommand,
  parseReplyLine,
  type ReplyLine,
} from "../../shared/dungeon/protocol.ts";
import type { DungeonView } from "../../shared/dungeon/schemas.ts";
import type { DungeonShapes } from "../../shared/dungeon/state.ts";
import { foldDungeon, outsideView, REACH } from "../../shared/dungeon/view.ts";
import type { Random } from "../../shared/game/random.ts";
import type { Bot } from "../../shared/game/rules.ts";
import { keyboard } from "../io/keyboard.ts";
import { print } from "../io/output.ts";

const SEAT = 0;

function send(command: Command): void {
  print(makeCommand(command));
}

function isA<Type extends ReplyLine["type"]>(
  type: Type,
  reply: ReplyLine,
): reply is Extract<ReplyLine, { type: Type }> {
  return reply.type === type;
}

/** The referee's next line of this type, or `undefined` once the round is over. */
async function hear<Type extends ReplyLine["type"]>(
  type: Type,
): Promise<Extract<ReplyLine, { type: Type }> | undefined> {
  for (;;) {
    const line = await keyboard().read();
    const reply: ReplyLine | undefined =
      line === undefined ? { type: "end" } : parseReplyLine(line);
    if (reply?.type === "end") return undefined;
    if (reply && isA(type, reply)) return reply;
  }
}

async function lookAround(view: DungeonView): Promise<DungeonView | undefined> {
  send({ type: "look" });
  const look: string[] = [];
  while (look.length <= 2 * REACH) {
    const row = await hear("row");
    if (!row) return undefined;
    look.push(row.tiles);
  }
  return foldDungeon(view, { type: "saw", position: view.position, look, others: [] }, SEAT);
}

/** The player's end of the protocol, on stdin and stdout. The view is built from replies alone. */
export async function speakDungeon(
  choose: Bot<DungeonShapes>["choose"],
  random: Random,
): Promise<void> {
  send({ type: "hello" });
  const hello = await hear("gold");
  let view = hello && (await lookAround(outsideView(hello.goal, [{ gold: 0, moves: 0 }])));
  while (view) {
    const action = choose(view, random);
    send(action);
    const verdict = await hear("verdict");
    if (!verdict) return;
    if (action.type === "pickup" && verdict.succeeded) {
      // Some referees draw the player over their own tile, so no look would show the coin gone.
      const memory = remember(view.memory, view.position, [FLOOR]);
      view = foldDungeon({ ...view, memory }, { type: "picked", seat: SEAT }, SEAT);
    } else if (action.type === "move" && verdict.succeeded) {
      const position = neighbour(view.position, action.direction);
      view = foldDungeon({ ...view, position }, { type: "moved", seat: SEAT }, SEAT);
    }
    view = await lookAround(view);
  }
}
