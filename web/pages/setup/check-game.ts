// Apart from the page, since it brings the whole engine and only a class's link needs it.
import { REAL_SEED_AND_TIME } from "#shared/api/secret.ts";
import type { Result } from "#shared/game/result.ts";
import { setUpGame } from "#shared/game/table/setup.ts";
import { definitionOf } from "#shared/registry.ts";
import type { NewGame } from "../../play/link/server.ts";

/** What the server would say to this game, with no game made. */
export function checkGame(rules: string, game: NewGame): Result<unknown> {
  return setUpGame(definitionOf(rules), "", game, REAL_SEED_AND_TIME);
}
