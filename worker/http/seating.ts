import type { Seated } from "#shared/api/replies.ts";
import type { CreateRequest, JoinRequest } from "#shared/api/requests.ts";
import { newSecret, randomHex } from "#shared/api/secret.ts";
import type { GameView } from "#shared/game/view.ts";
import { tokenForJoin } from "../tokens.ts";
import { askGame, type Call, ID_BYTES } from "./call-game.ts";
import { chargeNetwork } from "./network.ts";

// The two ways to get a seat, and with it a token.

export async function createGame(c: Call, request: CreateRequest): Promise<Seated> {
  await chargeNetwork(c, "NEW_GAMES");
  const [id, token] = [randomHex(ID_BYTES), newSecret()];
  return seated(c, await askGame(c, (game) => game.create(id, token, request), { id }), token);
}

export async function joinGame(
  c: Call,
  { id: secret = newSecret(), ...request }: JoinRequest,
): Promise<Seated> {
  const token = tokenForJoin(c.req.param("id") ?? "", secret);
  return seated(c, await askGame(c, (game) => game.join(token, request)), token);
}

export function seated(c: Call, game: GameView, token: string): Seated {
  return { ...game, token, url: new URL(`/g/${game.id}`, c.req.url).href };
}
