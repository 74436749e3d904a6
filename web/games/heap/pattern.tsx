import "./tutor.css";
import type { VNode } from "preact";
import type { Heap } from "#shared/heap/view.ts";
import { smallestLost } from "#shared/heap/winning.ts";
import { grouped } from "#shared/text.ts";

const MOST_SHOWN = 7;
const LEAST_ROWS = 3;

/** All the indices up to `last` if they are few. Otherwise both ends and the focus, with `null` in each gap. */
function sample(last: number, focus: number): (number | null)[] {
  if (last < MOST_SHOWN) return Array.from({ length: last + 1 }, (_, index) => index);
  const kept = [...new Set([0, 1, focus, last])].sort((a, b) => a - b);
  return kept.flatMap((index, at) =>
    index - (kept[at - 1] ?? index) > 1 ? [null, index] : [index],
  );
}

/** The heaps in rows of K + 1, which puts every lost one in the first column. */
export function Pattern({ heap }: { heap: Heap }): VNode {
  const period = heap.maxTake + 1;
  const above = heap.remaining - smallestLost(heap);
  const row = Math.floor(above / period);
  const columns = sample(heap.maxTake, above % period);
  return (
    <figure class="pattern">
      <table>
        <tbody>
          {sample(Math.max(row, LEAST_ROWS - 1), Math.max(row - 1, 0)).map((y, rowKey) => (
            <tr key={rowKey}>
              {columns.map((x, key) => {
                const size = x === null || y === null ? null : y * period + x + smallestLost(heap);
                return (
                  <td
                    key={key}
                    class={x === 0 ? "lost" : undefined}
                    aria-current={size === heap.remaining || undefined}
                  >
                    {size === null ? (y === null ? "⋮" : "…") : grouped(size)}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <figcaption>
        <small>
          The heaps in the first column, {grouped(period)} apart, are lost for whoever is to move.
          From any other, one move reaches the start of its row.
        </small>
      </figcaption>
    </figure>
  );
}
