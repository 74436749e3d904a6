import type { VNode } from "preact";
import type { Learner } from "#shared/heap/learner.ts";
import { MIN_TAKE } from "#shared/heap/view.ts";
import { winningTake } from "#shared/heap/winning.ts";

/** How many of the won heaps it would win from, and how many there are. */
export function scoreOf(learner: Learner): { right: number; won: number } {
  const takes = learner.hats.map((_, index) =>
    winningTake({ ...learner.largest, remaining: index + 1 }),
  );
  const right = takes.filter((take, index) => take === learner.favourite(index + 1)).length;
  return { right, won: takes.filter(Boolean).length };
}

function Bead({ count }: { count: number }): VNode {
  return <i class="bead" style={{ background: `var(--seat-${count - MIN_TAKE})` }} />;
}

export function Hats({ learner, inUse }: { learner: Learner; inUse: number }): VNode {
  return (
    <>
      <p class="row">
        {learner.hats.at(-1)?.map((_, index) => (
          <small key={index}>
            <Bead count={index + MIN_TAKE} /> take {index + MIN_TAKE}
          </small>
        ))}
      </p>
      <ol class="hats">
        {learner.hats.map((hat, index) => {
          const remaining = index + 1;
          const winning = winningTake({ ...learner.largest, remaining });
          const favourite = learner.favourite(remaining);
          const beads = hat.flatMap((count, kind) => Array<number>(count).fill(kind + MIN_TAKE));
          const label = hat.map((count, kind) => `${count} for ${kind + MIN_TAKE}`).join(", ");
          return (
            <li key={remaining} aria-current={remaining === inUse || undefined}>
              <strong>{remaining}</strong>
              <span class="hat" role="img" aria-label={`Beads: ${label}`}>
                {beads.map((count, key) => (
                  <Bead key={key} count={count} />
                ))}
              </span>
              <small>
                {winning ? `take ${favourite}${winning === favourite ? " ✓" : ""}` : "lost"}
              </small>
            </li>
          );
        })}
      </ol>
    </>
  );
}
