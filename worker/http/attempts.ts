import type { Seated } from "#shared/api/replies.ts";
import type { GameView } from "#shared/game/view.ts";
import { fromJson } from "../json.ts";
import { orRefuse } from "../responses.ts";
import { seatTokenOf } from "../tokens.ts";
import { askGame, type Call, callGame } from "./call-game.ts";
import { askRoom, callRoom } from "./call-room.ts";
import { chargeNetwork } from "./network.ts";
import { tokenOf } from "./route.ts";
import { seated } from "./seating.ts";

export async function openAttempt(c: Call): Promise<Seated> {
  await chargeNetwork(c, "NEW_ATTEMPTS");
  return begin(c);
}

/** The room stores the attempt first, so that there is never a game which it does not know of. */
async function begin(c: Call, over?: string): Promise<Seated> {
  const [token, challenge = ""] = [tokenOf(c), c.req.param("challenge")];
  const { setup, mayBeOver } = fromJson(
    await askRoom(c, (room) => room.planAttempt(token, challenge, over)),
  );
  const { id, people } = setup;
  const seatToken = seatTokenOf(token ?? "");
  const begun = await callGame(c, (game) => game.beginAttempt(setup, seatToken), { id });

  // The room may have been changed, and its orders sent, while the game was not yet there.
  const missed = await callRoom(c, (room) => room.missedOrders({ id, people }));
  for (const order of missed) await callGame(c, (game) => game.obey(order), { id });
  // Asked again, the room says that it has closed the challenge or removed the member.
  if (missed.some(({ type }) => type === "close" || type === "erase")) return begin(c);

  const changed = missed.length > 0 && (await askGame(c, (game) => game.read(seatToken), { id }));
  const view = changed || orRefuse<GameView>(begun);
  // Its report is still on the way, and the member is asking for their next try.
  if (mayBeOver && view.status === "over" && over === undefined) return begin(c, id);
  return seated(c, view, seatToken);
}
