import "./heap.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { NOT_YOUR_TURN } from "#shared/game/result.ts";
import { earlierName } from "#shared/game/seats.ts";
import { isInPlay, isToMove } from "#shared/game/view.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import { checkTake, mostToTake, offersHints, opponentOf, pieceOf } from "#shared/heap/view.ts";
import { counted, grouped } from "#shared/text.ts";
import { useSound } from "../../browser/sound.ts";
import type { BoardProps } from "../../play/game-ui.ts";
import { Button } from "../../ui/controls.tsx";
import { deferred } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { HeapPicture } from "./heap-picture.tsx";
import { TakeControls } from "./take-controls.tsx";

/** As many as fit on a phone, each large enough for a finger. A larger heap is drawn in piles. */
const MOST_DRAWN = 42;

const Piles = deferred(async () => (await import("./piles.tsx")).Piles);
const Hint = deferred(async () => (await import("./tutor.tsx")).Hint);
const Review = deferred(async () => (await import("./tutor.tsx")).Review);

export function HeapBoard(props: BoardProps<HeapShapes>): VNode {
  const { game, nameOf, notice, act, isShared } = props;
  const { view, options, you, status, seats, outcome } = game;
  const [hintedAt, setHintedAt] = useState<number>();
  const winner = outcome?.winners[0];
  // A review teaches how to win, so under a seal it goes with the hints.
  const hasReview = act && (!game.attempt?.isSealed || offersHints(game));
  // At a shared screen, the review is for whoever lost.
  const reviewed = hasReview && winner !== undefined ? (isShared ? opponentOf(winner) : you) : null;
  const piece = pieceOf(view);
  // The slots in the order they stay: the heap is always the first `remaining` of them.
  const [order, setOrder] = useState(() => [...Array(Math.min(options.count, MOST_DRAWN)).keys()]);
  const [picked, setPicked] = useState<number[]>([]);
  const [mistake, setMistake] = useState<string | null>(null);
  const isPlaying = act && isInPlay(game);
  const canAct = Boolean(isPlaying && isToMove(game));
  const present = order.slice(0, view.remaining);
  const last = view.moves.at(-1);

  useLayoutEffect(() => setMistake(null), [view.moveCount, status]);
  useSound(view.moveCount, () => "take");

  function mayAct(): boolean {
    if (!canAct && isPlaying) setMistake(NOT_YOUR_TURN.error.message);
    return canAct;
  }

  function pick(slot: number): void {
    if (!mayAct()) return;
    const next = picked.includes(slot) ? picked.filter((each) => each !== slot) : [...picked, slot];
    const checked = checkTake(view, next.length);
    setMistake(checked.ok || next.length === 0 ? null : checked.error.message);
    if (next.length <= mostToTake(view)) setPicked(next);
  }

  function take(count: number): boolean {
    if (!mayAct()) return false;
    const checked = checkTake(view, count);
    setMistake(checked.ok ? null : checked.error.message);
    if (!checked.ok) return false;
    setOrder([
      ...present.filter((slot) => !picked.includes(slot)),
      ...picked,
      ...order.slice(present.length),
    ]);
    setPicked([]);
    void act?.({ type: "take", count });
    return true;
  }

  return (
    <section class="heap" aria-label="The heap">
      <div class="felt">
        <p class="heap-count">
          <strong>{grouped(view.remaining)}</strong> {view.remaining === 1 ? piece : `${piece}s`}{" "}
          left
        </p>
        {view.remaining > MOST_DRAWN ? (
          <Piles kind={piece} count={view.remaining} />
        ) : (
          <HeapPicture
            kind={piece}
            slots={order.length}
            present={present}
            picked={canAct ? picked : []}
            justTaken={
              last && {
                seat: last.seat,
                slots: order.slice(view.remaining, view.remaining + last.count),
              }
            }
            canPick={canAct}
            onPick={isPlaying ? pick : undefined}
          />
        )}
        <p class="last-move" aria-live="polite">
          {last && (
            <span key={view.moveCount}>
              {earlierName(seats[last.seat], view.moveCount) ?? nameOf(last.seat)} took{" "}
              {counted(last.count, piece)}
              <span class="spoken">, which leaves {grouped(view.remaining)}.</span>
            </span>
          )}
        </p>
      </div>
      {isPlaying && (
        <TakeControls
          heap={view}
          picked={picked.length}
          canAct={canAct}
          isShared={isShared}
          onTake={take}
          onMistake={setMistake}
        />
      )}
      <Notice message={mistake ?? notice} />
      {isPlaying && offersHints(game) && (
        <Button
          text="Hint"
          kind="small hint"
          aria-disabled={!canAct}
          onClick={() => mayAct() && setHintedAt(view.moveCount)}
        />
      )}
      {canAct && hintedAt === view.moveCount && <Hint heap={view} />}
      {reviewed !== null && seats[reviewed]?.inRound && <Review {...props} seat={reviewed} />}
    </section>
  );
}
