import type {
  DifficultyLevel,
  PebblesAction,
  PebblesEvent,
  PebblesInit,
  PebblesPlayer,
  PebblesState,
} from "#shared/api/pebbles.ts";
import type { CreateRequest } from "#shared/api/requests.ts";
import type { GameAction } from "#shared/game/actions.ts";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import type { Seat } from "#shared/game/rules.ts";
import type { GameView, Update } from "#shared/game/view.ts";
import { pebbles } from "#shared/heap/definition.ts";
import { type HeapOptions, heapOptions, heapView, type Take, took } from "#shared/heap/schemas.ts";

// Translates between the classic messages of Pebbles and an ordinary game.

const BOTS: Record<DifficultyLevel, string> = { Easy: "random", Hard: "perfect" };

export interface ClassicGame {
  user: Seat;
  state: PebblesState;
}

function termsOf(init: PebblesInit): { options: HeapOptions; bot: string } {
  return {
    options: { count: init.pebbles_count, maxTake: init.max_pebbles_per_turn, first: "random" },
    bot: BOTS[init.difficulty ?? "Easy"],
  };
}

function playerIn(seat: Seat | null | undefined, user: Seat): PebblesPlayer {
  return seat === user ? "User" : "Program";
}

export function requestFor(init: PebblesInit): CreateRequest {
  const { options, bot } = termsOf(init);
  return { rules: pebbles.id, options, seats: [{ kind: "human" }, { kind: "bot", bot }] };
}

export function actionFor(message: PebblesAction): Take | GameAction {
  if (message === "GiveUp") return { type: "resign" };
  if ("Turn" in message) return { type: "take", count: message.Turn };
  return { type: "restart", ...termsOf(message.Restart) };
}

export function eventFor({ outcome, events }: Update, user: Seat): PebblesEvent {
  if (outcome) return { Won: playerIn(outcome.winners[0], user) };
  const takes = events.flatMap((event) => took.safeParse(event).data ?? []);
  return { CounterTurn: takes.find(({ seat }) => seat !== user)?.count ?? 0 };
}

export function classicGame(game: GameView | null): Result<ClassicGame> {
  const program = game?.seats.find(({ kind }) => kind === "bot");
  if (game?.rules !== pebbles.id || !program) {
    return refuse(
      "no_such_game",
      "This is not a game of Pebbles against a bot. Use /api/games for it.",
    );
  }
  const user = game.seats.findIndex(({ kind }) => kind === "human");
  const { count, maxTake } = heapOptions.parse(game.options);
  const { remaining, opener } = heapView.parse(game.view);
  return ok({
    user,
    state: {
      pebbles_count: count,
      max_pebbles_per_turn: maxTake,
      pebbles_remaining: remaining,
      difficulty: program.bot === BOTS.Hard ? "Hard" : "Easy",
      first_player: playerIn(opener, user),
      winner: game.outcome && playerIn(game.outcome.winners[0], user),
    },
  });
}
