import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { isSamePoint, type Point } from "#shared/dungeon/grid.ts";
import type { DungeonView } from "#shared/dungeon/schemas.ts";
import { useKeys } from "../../../browser/keys.ts";
import { describeBearings, wordOffset } from "../pilot/describe.ts";

interface NarratorProps {
  view: DungeonView;
  surroundings: string;
  /** A walk is told of once, when it ends. */
  isWalking: boolean;
}

/** Tells a screen reader of each move, and of what is then in sight. */
export function Narrator({ view, surroundings, isWalking }: NarratorProps): VNode {
  const { position, gold, goal } = view;
  const told = useRef({ view, surroundings, news: "", count: 0 });
  const last = told.current;
  const deeds = [
    !isSamePoint(last.view.position, position) &&
      `You went ${wordOffset(last.view.position, position)}.`,
    last.view.gold !== gold && `You have ${gold} of ${goal} gold.`,
  ].filter(Boolean);
  if (!isWalking && (deeds.length > 0 || surroundings !== last.surroundings)) {
    told.current = {
      view,
      surroundings,
      news: [...deeds, surroundings].join(" "),
      count: last.count + 1,
    };
  }

  // The keys make a screen reader say the same words again.
  return (
    <>
      <p class="spoken narrator" aria-live="polite">
        <span key={told.current.count}>{told.current.news}</span>
      </p>
      <Bearings view={view} shortcut="L" />
    </>
  );
}

/** Reads the explored map aloud, at the press of a key. */
export function Bearings({ view, shortcut }: { view: DungeonView; shortcut: string }): VNode {
  const { position } = view;
  const [asked, setAsked] = useState<{ position: Point; bearings: string; count: number }>();
  useKeys([
    {
      keys: [shortcut],
      does: "Say where the nearest gold, exit and dark are",
      run: () =>
        setAsked({ position, bearings: describeBearings(view), count: (asked?.count ?? 0) + 1 }),
    },
  ]);

  return (
    <p class="bearings" aria-live="polite">
      {asked && isSamePoint(asked.position, position) && (
        <span key={asked.count}>{asked.bearings}</span>
      )}
    </p>
  );
}
