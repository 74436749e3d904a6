import type { VNode } from "preact";
import type { Result } from "#shared/game/result.ts";
import { takesCode } from "#shared/room/challenge.ts";
import { latestPairing } from "#shared/room/standings.ts";
import type { Challenge } from "#shared/room/view.ts";
import { counted } from "#shared/text.ts";
import { Button } from "../../../ui/controls.tsx";
import { deferred } from "../../../ui/loading.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";
import { ChallengeCard, type ChallengeProps, Fold, Race } from "../challenge-card.tsx";
import { Confirm } from "../confirm.tsx";
import { PairsTable, ResultsTable } from "../results-table.tsx";
import { Pairings, Progress, type Stages, stagesOf, Unfinished } from "./progress.tsx";

const HandIns = deferred(async () => (await import("../bots/hand-ins.tsx")).HandIns);

const NO_MORE_HAND_INS = "Nothing more can be handed in. You keep all that has been.";
const AFTER_CLOSING: Record<Challenge["kind"], string> = {
  game: "Nobody can play it any more, and pupils can see its replays and any map.",
  pairs: "Nobody can play this round any more, and pupils can see its replays.",
  lesson: NO_MORE_HAND_INS,
  bot: NO_MORE_HAND_INS,
};

export function OwnerChallenge(props: ChallengeProps): VNode {
  const { room, view, challenge } = props;
  const { id, kind, title, status, counts } = challenge;
  const stages = stagesOf(view, challenge);
  const isLatestRound = challenge === latestPairing(view);
  const { length: playing } = challenge.playing;
  return (
    <ChallengeCard challenge={challenge}>
      <Progress challenge={challenge} stages={stages} />
      <div class="row">
        {isLatestRound && <NextRound {...props} stages={stages} />}
        {status === "open" && (
          <Confirm
            text="Close the challenge"
            question={`Close “${title}”?`}
            yes="Yes, close it"
            run={() => room.act({ type: "close", challenge: id })}
          >
            {playing > 0 && (
              <p>
                <strong>Still playing: {counted(playing, "pupil")}.</strong> Their games stop, and
                give no result.
              </p>
            )}
            <p>{AFTER_CLOSING[kind]} It cannot be opened again.</p>
          </Confirm>
        )}
        {kind === "game" && <small>Each pupil’s {counts} try counts.</small>}
      </div>
      <Fold label="Names and results" startsOpen={challenge === view.challenges.at(-1)}>
        {takesCode(challenge) ? (
          <HandIns {...props} />
        ) : (
          <ResultsTable view={view} challenge={challenge} />
        )}
        <Unfinished challenge={challenge} stages={stages} />
        {kind === "pairs" && (
          <Fold label="Who plays whom">
            <Pairings view={view} challenge={challenge} />
          </Fold>
        )}
        {isLatestRound && <PairsTable view={view} />}
      </Fold>
      <Race {...props} />
    </ChallengeCard>
  );
}

/** One click once everyone has finished. Until then it asks, since it stops their games. */
function NextRound({ room, challenge, stages }: ChallengeProps & { stages: Stages }): VNode {
  const { busy, notice, send } = useRequest();
  const { id, rules, options, clock, status } = challenge;
  const unfinished = status === "open" ? stages.playing.length + stages.waiting.length : 0;

  const pairAgain = (): Promise<Result<unknown>> =>
    room.setChallenge({
      kind: "pairs",
      rules,
      options: { count: options?.count, maxTake: options?.maxTake },
      settings: { clock },
      // A second click, or one in another tab, asks for the same round.
      id: `after-${id}`,
    });

  return unfinished ? (
    <Confirm text="Next round" question="End this round now?" yes="Yes, next round" run={pairAgain}>
      <p>
        <strong>Yet to finish: {counted(unfinished, "pupil")}.</strong> This round closes, so their
        games stop and give no result. Then everyone gets a new opponent.
      </p>
    </Confirm>
  ) : (
    <>
      <Button text="Next round" isPrimary aria-busy={busy} onClick={() => send(pairAgain)} />
      {notice && <Notice message={notice} />}
    </>
  );
}
