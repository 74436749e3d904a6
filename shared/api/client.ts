import type { Replay } from "../game/replay/replay.ts";
import { ok, type Refusal, type Refused, type Result, refuse } from "../game/result.ts";
import type { Shapes } from "../game/rules.ts";
import type { GameView } from "../game/view.ts";
import type { ActReply, CodeReply, Seated } from "./replies.ts";
import type { ActRequest, CreateRequest, JoinRequest } from "./requests.ts";

const TIMEOUT_MS = 15_000;
const SPENT_RETRY_MS = 30_000;

export const DAILY_LIMIT: Refused = refuse(
  "daily_limit",
  "This site has used up its free allowance for today. Games go on at 00:00 UTC.",
);

/**
 * Parlour's HTTP routes. It never throws. A request that gets no answer is refused as
 * `unreachable`, and may or may not have taken effect.
 */
export class Client {
  private skewMs = 0;

  constructor(readonly origin: string) {}

  /** The time by the server's clock, which deadlines are set by. */
  now(): number {
    return Date.now() + this.skewMs;
  }

  create<T extends Shapes>(request: CreateRequest): Promise<Result<Seated<T>>> {
    return this.call("/games", undefined, request);
  }

  read<T extends Shapes>(id: string, token?: string): Promise<Result<GameView<T>>> {
    return this.call(gamePath(id), token);
  }

  /** `null` when the game is still at this version, with the same people here. */
  poll<T extends Shapes>(
    { id, version, here }: Pick<GameView<T>, "id" | "version" | "here">,
    token?: string,
  ): Promise<Result<GameView<T> | null>> {
    return this.call(`${gamePath(id)}?since=${version}&here=${here.join()}`, token);
  }

  join<T extends Shapes>(id: string, request: JoinRequest): Promise<Result<Seated<T>>> {
    return this.call(`${gamePath(id)}/join`, undefined, request);
  }

  act<T extends Shapes>(
    id: string,
    token: string,
    request: ActRequest,
  ): Promise<Result<ActReply<T>>> {
    return this.call(`${gamePath(id)}/actions`, token, request);
  }

  code(id: string, token: string): Promise<Result<CodeReply>> {
    return this.call(`${gamePath(id)}/code`, token, {});
  }

  /** A sealed attempt's replay takes the token of its room's owner. */
  replay<T extends Shapes>(id: string, round?: number, token?: string): Promise<Result<Replay<T>>> {
    return this.call(`${gamePath(id)}/replay${round ? `?round=${round}` : ""}`, token);
  }

  socketUrl(id: string): string {
    return `${this.origin.replace(/^http/, "ws")}/api${gamePath(id)}/socket`;
  }

  /** Any route under /api. With a `body` it is a POST. */
  async call<Reply>(
    path: string,
    token?: string,
    body?: object,
    read: (text: string) => Reply = JSON.parse,
  ): Promise<Result<Reply>> {
    try {
      const response = await fetch(`${this.origin}/api${path}`, {
        method: body ? "POST" : "GET",
        headers: token ? { Authorization: `Bearer ${token}` } : {},
        body: body && JSON.stringify(body),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      // The header is cut to whole seconds, so only a larger difference is a wrong clock.
      const skewMs = Date.parse(response.headers.get("Date") ?? "") - Date.now();
      this.skewMs = Math.abs(skewMs) > 2000 ? skewMs : 0;
      const text = (await response.text()) || "null";
      if (response.ok) return ok(read(text));
      // With the day's requests spent, Cloudflare sends its error page 1027 in the Worker's place.
      if (response.status === 429 && /^[^{].*\b1027\b/s.test(text)) {
        return { ok: false, error: { ...DAILY_LIMIT.error, retryMs: SPENT_RETRY_MS } };
      }
      const { error }: { error?: Refusal } = JSON.parse(text);
      if (error?.code) return { ok: false, error };
    } catch {
      // No answer, or one from something in between that is not Parlour.
    }
    return refuse(
      "unreachable",
      "The server cannot be reached. Check the connection, then try again.",
    );
  }
}

function gamePath(id: string): string {
  return `/games/${encodeURIComponent(id)}`;
}

/** The close code for a socket that a game has no room for. */
export const TURNED_AWAY = 1013;
