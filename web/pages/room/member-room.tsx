import type { VNode } from "preact";
import { isPlaying, opponentOf, takesCode } from "#shared/room/challenge.ts";
import { ROOM_LIMITS } from "#shared/room/limits.ts";
import { latestPairing, resultOf } from "#shared/room/standings.ts";
import type { Challenge, RoomView } from "#shared/room/view.ts";
import { useFollowPairs } from "../../play/room/follow-pairs.ts";
import { PlayButton } from "../../play/room/play-button.tsx";
import { wordResult } from "../../play/room/wording.ts";
import { useTitle } from "../../ui/page.tsx";
import { workshopAddress } from "../workshop/room/address.ts";
import {
  ChallengeCard,
  type ChallengeProps,
  Fold,
  Race,
  type RoomProps,
} from "./challenge-card.tsx";
import { NotMe } from "./leaving.tsx";
import { headCount } from "./membership.ts";
import { PairsTable, ResultsTable } from "./results-table.tsx";

/** A pupil's page. */
export function MemberRoom({ room, view }: RoomProps): VNode {
  useTitle(view.title);
  useFollowPairs(room, view);
  const isOpen = ({ status }: Challenge): number => Number(status === "open");
  const challenges = view.challenges.toReversed().sort((a, b) => isOpen(b) - isOpen(a));
  const [first] = challenges;

  return (
    <main class="setup room">
      <h1>{view.title}</h1>
      <NotMe room={room} view={view} />
      <p class="spoken" role="status">
        {first?.status === "open" && `Open now: ${first.title}`}
      </p>
      {first?.status !== "open" && (
        <section class="card room-wait">
          <h2>{first ? "Nothing to do just now" : "You’re in!"}</h2>
          <p>The next challenge will show here as soon as your teacher sets it.</p>
          <small>{headCount(view)} in the room</small>
        </section>
      )}
      {challenges.map((challenge) => (
        <MemberChallenge
          key={challenge.id}
          {...{ room, view, challenge }}
          isFirst={challenge === first}
        />
      ))}
    </main>
  );
}

function MemberChallenge({ isFirst, ...props }: ChallengeProps & { isFirst: boolean }): VNode {
  const { view, challenge } = props;
  const { kind, status, results } = challenge;
  const own = resultOf(challenge, view.you);
  const isLatestRound = challenge === latestPairing(view);
  return (
    <ChallengeCard challenge={challenge}>
      {own && (
        <div class={`own-result ${own.won ? "won" : ""}`}>
          <p>
            <strong>{wordResult(challenge, own)}</strong>
            {own.place !== null && kind !== "pairs" && kind !== "lesson" && results.length > 1 && (
              <small>
                Place {own.place} of {results.length}
              </small>
            )}
            {own.score?.note && <small>{own.score.note}</small>}
          </p>
          {status === "closed" && own.game && (
            <a class="button small" href={`/g/${own.game}/replay`}>
              Your replay
            </a>
          )}
        </div>
      )}
      {status === "closed" ? (
        !own && <p>It closed with no result from you.</p>
      ) : takesCode(challenge) ? (
        <WorkshopLink {...props} isFirst={isFirst} />
      ) : (
        <Play {...props} isFirst={isFirst} />
      )}
      <Race {...props} />
      {view.hidesResults
        ? own && <small>Your teacher has hidden the others’ results.</small>
        : results.length > 0 && (
            <Fold label="Standings" startsOpen={isFirst}>
              <ResultsTable view={view} challenge={challenge} />
              {isLatestRound && <PairsTable view={view} />}
            </Fold>
          )}
    </ChallengeCard>
  );
}

function WorkshopLink({ view, challenge, isFirst }: ChallengeProps & { isFirst: boolean }): VNode {
  const { id, lesson } = challenge;
  const address = workshopAddress(lesson, { room: view.id, challenge: id });
  return (
    <>
      <a class={`button big ${isFirst ? "primary" : ""}`} href={address}>
        Open the workshop
      </a>
      <small>
        {lesson
          ? "Your teacher sees your code, and whether it passed."
          : "Your teacher reads and runs the latest bot that you hand in."}
      </small>
    </>
  );
}

/** The button that a member has, if any, and what to know about it. */
interface Offer {
  text?: string;
  note: string;
}

function offerOfGame({ you }: RoomView, challenge: Challenge): Offer {
  const own = resultOf(challenge, you);
  const isBest = challenge.counts === "best";
  const rule = isBest ? "Your best try counts." : "Your first try is the one that counts.";
  const note = own && !isBest ? "Practice does not count: your first try stands." : rule;
  if (isPlaying(challenge, you)) return { text: "Go on", note };
  if (!own) return { text: "Play", note };
  if (own.tries >= ROOM_LIMITS.tries) return { note: `You have had all ${own.tries} tries.` };
  const left = `Tries left: ${ROOM_LIMITS.tries - own.tries}.`;
  return { text: isBest ? "Try again" : "Practise again", note: `${note} ${left}` };
}

function offerOfPair({ you, members }: RoomView, challenge: Challenge): Offer {
  if (resultOf(challenge, you)) return { note: "Stay here. The next round opens by itself." };
  const other = opponentOf(challenge, you ?? -1);
  if (other === undefined)
    return { note: "This round began before you joined. You are in the next round." };
  const name = members.find(({ id }) => id === other)?.name ?? "somebody who has left";
  return {
    text: isPlaying(challenge, you) ? "Go on" : "Play",
    note: `You are paired with ${other === null ? "a bot" : name}.`,
  };
}

function Play({ room, view, challenge, isFirst }: ChallengeProps & { isFirst: boolean }): VNode {
  const { text, note } = (challenge.kind === "pairs" ? offerOfPair : offerOfGame)(view, challenge);
  return (
    <>
      {text && <PlayButton {...{ room, challenge, text }} kind="big" isPrimary={isFirst} />}
      <p>{note}</p>
    </>
  );
}
