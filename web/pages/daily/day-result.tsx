import "./daily.css";
import type { ComponentChildren, VNode } from "preact";
import { grouped } from "#shared/text.ts";
import { client } from "../../play/link/server.ts";
import { today, willLast } from "./saved.ts";
import { ShareLines } from "./share-lines.tsx";
import { type Days, streakOf, type TryResult, tryOn } from "./tries.ts";
import { linesToShare, wordDay, wordEnding, wordWait } from "./wording.ts";

interface DayResultProps {
  days: Days;
  day: number;
  result: TryResult;
  children?: ComponentChildren;
}

/** How a day's first try ended. */
export function DayResult({ days, day, result, children }: DayResultProps): VNode {
  const streak = streakOf(days, today());
  const late = tryOn(days, day - 1);
  const figures = { Moves: result.moves, Par: result.par, Streak: streak.days, Best: streak.best };
  return (
    <section class="card day-result" aria-label="The day’s result">
      <div class="stack">
        <h2>
          {day === today() ? "Today" : wordDay(day)}: {wordEnding(result).toLowerCase()}
        </h2>
        <dl>
          {Object.entries(figures).map(([name, figure]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{figure === undefined ? "?" : grouped(figure)}</dd>
            </div>
          ))}
        </dl>
        <p>
          {day < today()
            ? "The next dungeon is here."
            : `The next dungeon comes in ${wordWait(client.now())}.`}
        </p>
        {children}
        {late && !late.result && (
          <a class="button" href={`/g/${late.game}`}>
            Finish the day before’s
          </a>
        )}
        {!willLast() && (
          <p class="aside-note">
            This browser’s storage is full or switched off, so your streak will go with this tab.
          </p>
        )}
      </div>
      <ShareLines text={linesToShare(day, result, streakOf(days, day), location.origin)} />
    </section>
  );
}
