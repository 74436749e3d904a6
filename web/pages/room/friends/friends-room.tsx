import "./friends.css";
import type { VNode } from "preact";
import { isPlaying } from "#shared/room/challenge.ts";
import { ROOM_LIMITS } from "#shared/room/limits.ts";
import { resultOf } from "#shared/room/standings.ts";
import type { RoomResult } from "#shared/room/view.ts";
import { counted } from "#shared/text.ts";
import { PlayButton } from "../../../play/room/play-button.tsx";
import { wordResult } from "../../../play/room/wording.ts";
import { Card } from "../../../ui/controls.tsx";
import { deferred } from "../../../ui/loading.tsx";
import { useTitle } from "../../../ui/page.tsx";
import { ShareLink } from "../../../ui/share-link.tsx";
import { linkTo } from "../address.tsx";
import { type ChallengeProps, Fold, type RoomProps } from "../challenge-card.tsx";
import { DeleteRoom, NotMe } from "../leaving.tsx";
import { ResultsTable } from "../results-table.tsx";

const Pupils = deferred(async () => (await import("../owner/pupils.tsx")).Pupils);
const Ghosts = deferred(async () => (await import("../screen/ghosts.tsx")).Ghosts);

/** How a friend's result stands against the run. */
function wordVerdict(own: RoomResult, run: RoomResult): string {
  if (!own.won) return "The run stands.";
  const spare = (run.moves ?? 0) - (own.moves ?? 0);
  if (spare === 0) return "A dead heat!";
  const margin = counted(Math.abs(spare), "move");
  return spare > 0 ? `You beat it by ${margin}!` : `That is ${margin} more.`;
}

function Play({ room, view, challenge }: ChallengeProps): VNode | null {
  const tries = resultOf(challenge, view.you)?.tries ?? 0;
  if (challenge.status === "closed") return <p>This run is closed.</p>;
  if (tries >= ROOM_LIMITS.tries) return null;
  return (
    <div>
      <PlayButton
        {...{ room, challenge }}
        text={isPlaying(challenge, view.you) ? "Go on" : tries > 0 ? "Practise again" : "Play"}
        isPrimary={tries === 0}
        kind={tries === 0 ? "big" : ""}
      />
    </div>
  );
}

function OwnerTools({ room, view }: RoomProps): VNode {
  return (
    <Fold label="Remove somebody, or delete the room">
      <Pupils room={room} view={view} />
      <div class="row">
        <DeleteRoom room={room} view={view} />
      </div>
    </Fold>
  );
}

/** The page of "beat my run", for somebody who is in it. */
export function FriendsRoom({ room, view }: RoomProps): VNode {
  useTitle(view.title);
  const [challenge] = view.challenges;
  const run = challenge && resultOf(challenge, view.members[0]?.id ?? null);
  const own = challenge && resultOf(challenge, view.you);
  const sharing = (
    <Card title={view.isOwner ? "Send it to a friend" : "Pass it on"} kind="stack">
      <ShareLink url={linkTo(view.id)} label="Link to this run" isUrgent={view.isOwner} />
    </Card>
  );
  const isAlone = challenge?.results.length === 1;
  return (
    <main class="setup room">
      <h1 dir="auto">{view.title}</h1>
      {view.isOwner && sharing}
      {challenge && (
        <section class="card stack dare" aria-label="The run to beat">
          {run && (
            <p>
              {view.isOwner ? "You" : <bdi>{run.name}</bdi>} got out in{" "}
              <strong>{counted(run.moves ?? 0, "move")}</strong>
            </p>
          )}
          {run && own && own !== run && (
            <p class="verdict">
              You: {wordResult(challenge, own).toLowerCase()}. {wordVerdict(own, run)}
            </p>
          )}
          <Play {...{ room, view, challenge }} />
          <small>
            Everyone has the same map and the same start, and the first try counts. It is on trust:
            nothing stops somebody from peeking under another name.
          </small>
        </section>
      )}
      {challenge?.hasGhosts && own && !isAlone && (
        <Card title="The race" kind="stack">
          <Ghosts room={room} challenge={challenge} you={view.you} />
        </Card>
      )}
      {challenge && (
        <Card title="Standings" kind="stack">
          <ResultsTable view={view} challenge={challenge} />
          {!own && <small>Finish your try to watch everyone's ghosts race.</small>}
          {own && isAlone && <small>When a friend has played, your ghosts will race here.</small>}
        </Card>
      )}
      {!view.isOwner && sharing}
      {view.isOwner ? <OwnerTools room={room} view={view} /> : <NotMe room={room} view={view} />}
    </main>
  );
}
