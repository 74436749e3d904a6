import type { TargetedKeyboardEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Seat } from "#shared/game/rules.ts";
import { type Shortcut, useKeys } from "../../browser/keys.ts";
import { Piece, type PieceKind } from "./piece.tsx";

interface HeapPictureProps {
  kind: PieceKind;
  slots: number;
  present: number[];
  picked: number[];
  justTaken: { seat: Seat; slots: number[] } | undefined;
  canPick: boolean;
  /** Absent for whoever only watches. */
  onPick?(slot: number): void;
}

const ARROWS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowUp: -1,
  ArrowRight: 1,
  ArrowDown: 1,
};

const KEYS: Shortcut[] = [
  { keys: ["ArrowLeft", "ArrowRight"], does: "In the heap, go from piece to piece" },
  { keys: ["Space"], does: "Pick that piece, or put it back" },
];

/** A taken piece leaves its slot empty, so that nothing shifts under the player's finger. */
export function HeapPicture({
  kind,
  slots,
  present,
  picked,
  justTaken,
  canPick,
  onPick,
}: HeapPictureProps): VNode {
  const [focused, setFocused] = useState(0);
  // The heap is one stop for Tab, and the arrow keys move within it.
  const tabStop = present.includes(focused) ? focused : Math.min(...present);

  useKeys(onPick ? KEYS : []);

  function moveFocus(event: TargetedKeyboardEvent<HTMLButtonElement>): void {
    const step = ARROWS[event.key];
    if (!step) return;
    event.preventDefault();
    const buttons = [...(event.currentTarget.closest(".pieces")?.querySelectorAll("button") ?? [])];
    buttons.at((buttons.indexOf(event.currentTarget) + step) % buttons.length)?.focus();
  }

  return (
    <div class={`pieces of-${kind}s ${slots > 25 ? "crowded" : ""}`}>
      {[...Array(slots).keys()].map((slot) =>
        present.includes(slot) ? (
          !onPick ? (
            <span key={slot} class="slot">
              <Piece kind={kind} slot={slot} />
            </span>
          ) : (
            <button
              key={slot}
              type="button"
              class="slot"
              aria-label={`${kind} ${slot + 1}`}
              aria-pressed={picked.includes(slot)}
              aria-disabled={!canPick}
              tabIndex={slot === tabStop ? 0 : -1}
              data-home={slot === tabStop || undefined}
              onClick={() => onPick(slot)}
              onFocus={() => setFocused(slot)}
              onKeyDown={moveFocus}
            >
              <Piece kind={kind} slot={slot} />
            </button>
          )
        ) : (
          <span
            key={slot}
            class="slot empty"
            style={
              justTaken?.slots.includes(slot)
                ? { "--taker": `var(--seat-${justTaken.seat})` }
                : undefined
            }
          >
            {justTaken?.slots.includes(slot) && <Piece kind={kind} slot={slot} />}
          </span>
        ),
      )}
    </div>
  );
}
