import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ChaseView, DungeonView } from "#shared/dungeon/schemas.ts";
import { ownTurns } from "#shared/dungeon/view/chase.ts";
import { Bearings } from "../board/narrator.tsx";
import { describeKnown, wordLatest } from "./words.ts";

interface NarratorProps {
  view: DungeonView;
  chase: ChaseView;
  isWalking: boolean;
}

/** Tells a screen reader of each of the player's own turns. A walk is told of once, when it ends. */
export function Narrator({ view, chase, isWalking }: NarratorProps): VNode {
  const told = useRef({ turn: -1, known: "", news: "", count: 0 }).current;
  const turn = ownTurns(chase);
  // The other player's turn changes what is known too, since they could now be nearer.
  const known = describeKnown(view, chase);
  if (!isWalking && (turn !== told.turn || known !== told.known)) {
    const news = turn === told.turn ? known : `${wordLatest(view, chase)} ${known}`;
    Object.assign(told, { turn, known, news, count: told.count + 1 });
  }
  // The key makes a screen reader say the same words again.
  return (
    <>
      <p class="spoken narrator" aria-live="polite">
        <span key={told.count}>{told.news}</span>
      </p>
      <Bearings view={view} shortcut="B" />
    </>
  );
}
