import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { raceLayout, seedOfScores } from "#shared/room/bot-race.ts";
import type { HandIn } from "#shared/room/view.ts";
import { usualDungeon } from "../setting/setting.ts";
import { wordHandIn } from "./hand-in-wording.ts";
import { botFrom } from "./handed-bot.ts";
import type { ChallengeProps } from "./handing-in.tsx";
import { useHandIn } from "./use-hand-in.ts";

/** The owner's part of the bar. It puts a member's hand-in in the workshop, which is a scratch one. */
export function Reading({ workshop, room, challenge, member }: ChallengeProps): VNode {
  const loaded = useHandIn(room, challenge, member);
  const latest = loaded?.ok ? loaded.value : undefined;
  // A newer hand-in must not take the place of code that is being debugged.
  const [shown, setShown] = useState<HandIn>();
  useLayoutEffect(() => {
    if (!latest || shown) return;
    const seed = seedOfScores(challenge);
    const game = { ...usualDungeon("classic"), ...(seed && raceLayout(seed)) };
    workshop.bring(botFrom(latest, challenge, latest.name), game);
    workshop.oldMap.value = undefined;
    setShown(latest);
  }, [latest]);

  if (!shown) {
    const waiting = loaded ? "There is no such hand-in." : "Fetching the code…";
    return <p role="status">{loaded?.ok === false ? loaded.error.message : waiting}</p>;
  }
  return (
    <p role="status">
      <strong>
        <bdi>{shown.name}</bdi> handed in {wordHandIn(shown)}.
      </strong>{" "}
      This is a copy to try. Nothing here is saved or sent back.
      {latest && latest.at > shown.at && " They have handed in again: reload to see that."}
    </p>
  );
}
