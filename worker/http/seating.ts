import type { Seated } from "#shared/api/replies.ts";
import type { CreateRequest, JoinRequest } from "#shared/api/requests.ts";
import { newSecret, randomHex } from "#shared/api/secret.ts";
import type { Refusal } from "#shared/game/result.ts";
import type { GameView } from "#shared/game/view.ts";
import { SERVER_LIMITS } from "#shared/limits.ts";
import { refusalError } from "../responses.ts";
import { tokenForJoin } from "../tokens.ts";
import { askGame, type Call, ID_BYTES } from "./call-game.ts";

// The two ways to get a seat, and with it a token.

const TOO_MANY_GAMES: Refusal = {
  code: "too_fast",
  message: `Your network has started ${SERVER_LIMITS.newGamesPerMinute} games within a minute, which is the limit. Wait a minute, or restart a game that you have.`,
  retryMs: 60_000,
};

export async function createGame(c: Call, request: CreateRequest): Promise<Seated> {
  const key = networkOf(c.req.header("CF-Connecting-IP") ?? "");
  if (!(await c.env.NEW_GAMES.limit({ key })).success) throw refusalError(TOO_MANY_GAMES);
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

function seated(c: Call, game: GameView, token: string): Seated {
  return { ...game, token, url: new URL(`/g/${game.id}`, c.req.url).href };
}

const IPV6_GROUPS = 8;

/** What a limit counts by: an IPv4 address, or the /64 within which an IPv6 host picks its own. */
export function networkOf(address: string): string {
  if (address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.match(/[^:]+/g) ?? []);
  const gap = Array<string>(Math.max(IPV6_GROUPS - head.length - tail.length, 0)).fill("0");
  return [...head, ...gap, ...tail].slice(0, IPV6_GROUPS / 2).join(":");
}
