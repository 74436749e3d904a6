import type { HeapView } from "../../shared/heap/schemas.ts";
import { pieceOf } from "../../shared/heap/view.ts";
import { counted } from "../../shared/text.ts";
import { styled } from "../io/colour.ts";

/** As many as fit on one line of a narrow terminal. */
const MOST_DRAWN = 40;
const GROUP = 5;

/** "||||| |||  8 sticks left" */
export function drawHeap(heap: HeapView): string {
  const drawn = Math.min(heap.remaining, MOST_DRAWN);
  const pieces = (heap.lastWins ? "o" : "|")
    .repeat(drawn)
    .replace(new RegExp(`.{${GROUP}}(?=.)`, "g"), "$& ");
  const more = heap.remaining > drawn ? " ..." : "";
  return `${styled("yellow", pieces + more)}  ${counted(heap.remaining, pieceOf(heap))} left`.trimStart();
}
