import { RouteFinder } from "#shared/dungeon/map/best-route.ts";
import type { DungeonGame, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { variantOf } from "#shared/dungeon/variants.ts";
import { ok, type Result } from "#shared/game/result.ts";
import type { Seat } from "#shared/game/rules.ts";
import type { Outcome } from "#shared/game/schemas.ts";
import type { GameView } from "#shared/game/view.ts";
import { savedTokens } from "../../play/link/saved.ts";
import { client } from "../../play/link/server.ts";
import { changeDays, savedDays, today } from "./saved.ts";
import { type Try, type TryResult, withoutRound, withRound } from "./tries.ts";

// What a game says of a try. The server's record decides each result, wherever the round ended.

/** Endings that are no doing of the player's. */
const VOIDS = ["stopped", "rules_changed"];

export function isDungeon(game: GameView): game is DungeonGame {
  return game.rules === "dungeon";
}

export function isAlone({ seats, you }: GameView): boolean {
  return you !== null && seats.every(({ inRound }, seat) => inRound === (seat === you));
}

/** Moves can be compared only under the classic rules, with nobody else in the way. */
export function canBeTry(game: DungeonGame): boolean {
  const { hasFights, hasVillain } = variantOf(game.options);
  return isAlone(game) && !hasFights && !hasVillain;
}

function end(seen: Try, { reason, winners }: Outcome, counts: Omit<TryResult, "won">): void {
  const result = { won: winners.length > 0, ...counts };
  changeDays((days) =>
    VOIDS.includes(reason)
      ? withoutRound(days, seen)
      : withRound(days, { ...seen, result }, today()),
  );
}

/** Notes the game's latest round, as a try at that day's dungeon. */
export function noteRound(game: DungeonGame, day: number): void {
  const { id, round, outcome, reveal, view, seats } = game;
  const seen = { day, game: id, round };
  if (!outcome) {
    changeDays((days) => withRound(days, seen, today()));
    return;
  }
  const seat: Seat = seats.findIndex(({ inRound }) => inRound);
  const start = reveal?.routes[seat]?.start;
  const best = start && new RouteFinder({ rows: reveal.rows, win: view.goal }).from(start);
  end(seen, outcome, { moves: view.scores[seat]?.moves ?? 0, par: best?.moves });
}

/** Notes a round that its game has left behind, as a restart does. */
async function notePastRound(past: Try): Promise<Result<unknown>> {
  const replay = await client.replay<DungeonShapes>(past.game, past.round);
  if (!replay.ok) return replay;
  const { steps, outcome, options } = replay.value;
  const moves = steps.filter((step) => step.type === "play" && step.action.type === "move").length;
  const best = options.start && new RouteFinder(options.map).from(options.start);
  return ok(end(past, outcome, { moves, par: best?.moves }));
}

/** Asks after a try that may have ended elsewhere, been unsealed, or expired. */
export async function askAfter(open: Try): Promise<Result<unknown>> {
  const game = await client.read<DungeonShapes>(open.game);
  if (game.ok && game.value.round > open.round) return notePastRound(open);
  // After "This is not me", a room's game is no longer this browser's to finish.
  const isLeft = game.ok && game.value.attempt && savedTokens(open.game).length === 0;
  if (game.ok && game.value.round === open.round && !isLeft)
    return ok(noteRound(game.value, open.day));
  if (!game.ok && game.error.code !== "no_such_game") return game;
  return ok(changeDays((days) => withoutRound(days, open)));
}

/** Brings the saved tries up to date. It makes at least one request, which tells the server's time. */
export async function catchUp(): Promise<Result<unknown>> {
  const open = savedDays().tries.filter(({ result }) => !result?.par);
  const answers = await Promise.all(open.length ? open.map(askAfter) : [client.call("/maps")]);
  return answers.find((answer) => !answer.ok) ?? ok(undefined);
}
