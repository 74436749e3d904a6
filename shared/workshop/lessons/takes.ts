import { isInPlay } from "../../game/view.ts";
import { parseAnswer } from "../../heap/protocol.ts";
import type { Takes } from "../../lab/rubric/heap-levels.ts";
import { openRound, type PlayOrder } from "../order.ts";
import type { Exchange } from "../record.ts";

/** A round at a heap that has no row of the lab, played again from its lines. */
export function takesIn(order: PlayOrder, exchanges: Exchange[]): Takes {
  const { rules, session } = openRound(order);
  if (rules === "dungeon") throw new Error("This round is at no heap");
  const takes: Takes = { turns: [], illegal: 0, isFinished: false };
  for (const { sent } of exchanges) {
    const heap = session.game.view;
    const choice = parseAnswer(sent, heap);
    if (!choice.ok) continue;
    if (choice.value.type !== "take") return takes;
    if (session.act(choice.value).ok) takes.turns.push({ heap, count: choice.value.count });
    else takes.illegal++;
  }
  return { ...takes, isFinished: !isInPlay(session.game) };
}
