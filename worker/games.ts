import type { Context } from "hono";
import type { Seated } from "../shared/api/replies.ts";
import type { CreateRequest } from "../shared/api/requests.ts";
import { HERE_AND_NOW, newSecret, randomHex } from "../shared/api/secret.ts";
import { drawUpCharter } from "../shared/game/charter.ts";
import type { Refusal, Result } from "../shared/game/result.ts";
import type { Shapes } from "../shared/game/rules.ts";
import type { GameView } from "../shared/game/view.ts";
import { definitionOf } from "../shared/registry.ts";
import type { GameObject } from "./game-object.ts";
import { NO_SUCH_GAME, WRONG_TOKEN } from "./refusals.ts";

export interface AppEnv {
  Bindings: { GAMES: DurableObjectNamespace<GameObject>; SITE: Fetcher };
}

const ID_BYTES = 10;
const GAME_ID = new RegExp(`^[0-9a-f]{${ID_BYTES * 2}}$`);

/** Carries a refusal out of a route, to the one place that words errors for HTTP. */
export class RefusalError extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.message);
  }
}

export function orRefuse<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RefusalError(result.error);
  return result.value;
}

export function gameAt(c: Context<AppEnv>, id: string): DurableObjectStub<GameObject> {
  // An id of the wrong form is not worth waking an object for.
  if (!GAME_ID.test(id)) throw new RefusalError(NO_SUCH_GAME.error);
  return c.env.GAMES.getByName(id);
}

export function tokenOf(c: Context<AppEnv>): string | undefined {
  const header = c.req.header("Authorization");
  if (header === undefined) return undefined;
  const token = /^Bearer +(\S+)$/i.exec(header)?.[1];
  if (!token)
    throw new RefusalError({
      ...WRONG_TOKEN.error,
      message: 'Send "Authorization: Bearer <token>".',
    });
  return token;
}

export function seated(c: Context<AppEnv>, game: GameView<Shapes>, token: string): Seated<Shapes> {
  return { ...game, token, url: new URL(`/g/${game.id}`, c.req.url).href };
}

export async function createGame(
  c: Context<AppEnv>,
  request: CreateRequest,
): Promise<Seated<Shapes>> {
  const charter = orRefuse(
    drawUpCharter(definitionOf(request.rules), randomHex(ID_BYTES), request, HERE_AND_NOW),
  );
  const token = newSecret();
  return seated(
    c,
    orRefuse(await gameAt(c, charter.id).create(charter, token, request.name)),
    token,
  );
}
