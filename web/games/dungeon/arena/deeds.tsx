import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Deed, DungeonShapes } from "#shared/dungeon/schemas.ts";
import { wordDeed } from "#shared/dungeon/view/narrate.ts";
import type { BoardProps } from "../../../play/game-ui.ts";
import { HistoryCard } from "../../../ui/log.tsx";
import { Portrait } from "../board/portrait.tsx";

type Props = BoardProps<DungeonShapes>;

function wordsFor(deed: Deed, { game, nameOf, act }: Props): string {
  // Only a player, and not a replay, is "you".
  return wordDeed(deed, (seat, isSubject) =>
    act && seat === game.you && !isSubject ? "you" : nameOf(seat),
  );
}

/** Passes over the picture as it happens. */
export function LatestDeed(props: Props): VNode {
  const { view, you } = props.game;
  const deed = view.deeds.at(-1);
  const [old] = useState(deed?.id);
  const hurts = deed?.type === "hit" && deed.target === you;
  return (
    <p class="latest-deed" aria-live="polite">
      {deed && deed.id !== old && (
        <span key={deed.id} class={hurts ? "hurts" : undefined}>
          {wordsFor(deed, props)}
        </span>
      )}
    </p>
  );
}

export function DeedList(props: Props): VNode | null {
  const { deeds } = props.game.view;
  if (deeds.length === 0) return null;
  const lines = deeds.toReversed().map((deed) => (
    <li key={deed.id}>
      <Portrait game={props.game} seat={deed.seat} />
      <span class="player-name">{wordsFor(deed, props)}</span>
    </li>
  ));
  return <HistoryCard title="What happened" lines={lines} total={deeds.at(-1)?.id ?? 0} />;
}
