import { SERVER_LIMITS } from "#shared/limits.ts";
import { ROOM_SERVER_LIMITS } from "#shared/room/limits.ts";
import { grouped } from "#shared/text.ts";
import { refusalError } from "../responses.ts";
import type { Call } from "./call-game.ts";

// The limits that count all the people behind one address together.

const { rooms, attempts, codes } = ROOM_SERVER_LIMITS.perMinute;

/** By the rate limiter's name in wrangler.toml: what has been done too often, and what to do now. */
const EXCESSES = {
  NEW_GAMES: [
    `started ${SERVER_LIMITS.newGamesPerMinute} games`,
    "Wait a minute, or restart a game that you have.",
  ],
  NEW_ROOMS: [`made ${rooms} rooms`, "Wait a minute."],
  NEW_ATTEMPTS: [`opened ${grouped(attempts)} attempts`, "Wait a minute."],
  CODE_TRIES: [`tried ${grouped(codes)} codes`, "Wait a minute, or open the room's link."],
};

/** Counts one more for the caller's network, and throws the refusal if that is too many. */
export async function chargeNetwork(c: Call, limiter: keyof typeof EXCESSES): Promise<void> {
  const key = networkOf(c.req.header("CF-Connecting-IP") ?? "");
  if ((await c.env[limiter].limit({ key })).success) return;
  const [done, advice] = EXCESSES[limiter];
  const message = `Your network has ${done} within a minute, which is the limit. ${advice}`;
  throw refusalError({ code: "too_fast", message, retryMs: 60_000 });
}

const IPV6_GROUPS = 8;

/** What a limit counts by: an IPv4 address, or the /64 within which an IPv6 host picks its own. */
export function networkOf(address: string): string {
  if (address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.match(/[^:]+/g) ?? []);
  const gap = Array<string>(Math.max(IPV6_GROUPS - head.length - tail.length, 0)).fill("0");
  return [...head, ...gap, ...tail].slice(0, IPV6_GROUPS / 2).join(":");
}
