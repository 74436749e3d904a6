import type { VNode } from "preact";
import { ok, type Result } from "#shared/game/result.ts";
import type { Seat } from "#shared/game/rules.ts";
import type { GameView } from "#shared/game/view.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import { type Moves, review, wordHint, wordReview } from "#shared/heap/tutor.ts";
import { type Heap, opponentOf } from "#shared/heap/view.ts";
import type { BoardProps } from "../../play/game-ui.ts";
import { client } from "../../play/link/server.ts";
import { Button } from "../../ui/controls.tsx";
import { Unloaded, useLoaded } from "../../ui/loading.tsx";
import { Pattern } from "./pattern.tsx";

export function Hint({ heap }: { heap: Heap }): VNode {
  return (
    <section class="card tutor">
      <p role="status">{wordHint(heap)}</p>
      <Pattern heap={heap} />
    </section>
  );
}

/** A view keeps only the latest moves, so a long round's come from its replay. */
async function allMoves(game: GameView<HeapShapes>): Promise<Result<Moves | undefined>> {
  const { id, round, view, attempt } = game;
  if (view.moves.length === view.moveCount) return ok(view.moves);
  if (attempt?.isSealed) return ok(undefined);
  const replay = await client.replay<HeapShapes>(id, round);
  if (!replay.ok) return replay;
  return ok(
    replay.value.steps.flatMap((step) =>
      step.type === "play" ? { seat: step.seat, count: step.action.count } : [],
    ),
  );
}

export function Review(props: BoardProps<HeapShapes> & { seat: Seat }): VNode | null {
  const { game, act, isShared, seat } = props;
  const { view, options, outcome, seats, proposal, attempt } = game;
  const moves = useLoaded(() => allMoves(game), `${game.round} ${attempt?.isSealed}`);
  if (!moves?.ok) return <Unloaded refused={moves} />;
  // It says "you" of all the seat's moves.
  if (!moves.value || view.opener === null || seats[seat]?.earlier) return null;
  const start = { ...view, remaining: options.count };
  const hasWon = outcome?.winners.includes(seat) ?? false;
  const found = review(start, view.opener, moves.value, seat);
  const turningPoint = found.stillWon ?? found.slips.at(-1);
  const otherOpens = { type: "restart", options: { first: opponentOf(view.opener) } } as const;
  return (
    <section class="card tutor">
      <h2>Review{isShared && ` for ${seats[seat]?.name}`}</h2>
      <p>{wordReview(found, hasWon)}</p>
      {!hasWon && !turningPoint && !proposal && !attempt && (
        <Button text="Play the other seat" onClick={() => act?.(otherOpens)} />
      )}
      <details open={!hasWon}>
        <summary>The pattern</summary>
        <Pattern heap={{ ...start, remaining: turningPoint?.remaining ?? start.remaining }} />
      </details>
    </section>
  );
}
