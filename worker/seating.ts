import type { Seated } from "../shared/api/replies.ts";
import type { CreateRequest, JoinRequest } from "../shared/api/requests.ts";
import { newSecret, randomHex } from "../shared/api/secret.ts";
import type { Refusal } from "../shared/game/result.ts";
import type { Shapes } from "../shared/game/rules.ts";
import type { GameView } from "../shared/game/view.ts";
import { SERVER_LIMITS } from "../shared/limits.ts";
import { networkOf } from "./address.ts";
import { askGame, ID_BYTES } from "./call-game.ts";
import type { Call } from "./env.ts";
import { RefusalError } from "./refusals.ts";
import { tokenForJoin } from "./tokens.ts";

// The two ways to get a seat, and with it a token.

const TOO_MANY_GAMES: Refusal = {
  code: "too_fast",
  message: `Your network has started ${SERVER_LIMITS.newGamesPerMinute} games within a minute, which is the limit. Wait a minute, or restart a game that you have.`,
  retryMs: 60_000,
};

export async function createGame(c: Call, request: CreateRequest): Promise<Seated<Shapes>> {
  const key = networkOf(c.req.header("CF-Connecting-IP") ?? "");
  if (!(await c.env.NEW_GAMES.limit({ key })).success) throw new RefusalError(TOO_MANY_GAMES);
  const [id, token] = [randomHex(ID_BYTES), newSecret()];
  return seated(c, await askGame(c, (game) => game.create(id, token, request), { id }), token);
}

export async function joinGame(
  c: Call,
  { id: secret = newSecret(), ...request }: JoinRequest,
): Promise<Seated<Shapes>> {
  const token = tokenForJoin(c.req.param("id") ?? "", secret);
  return seated(c, await askGame(c, (game) => game.join(token, request)), token);
}

function seated(c: Call, game: GameView<Shapes>, token: string): Seated<Shapes> {
  return { ...game, token, url: new URL(`/g/${game.id}`, c.req.url).href };
}
