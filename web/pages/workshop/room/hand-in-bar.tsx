import "./hand-in-bar.css";
import type { VNode } from "preact";
import type { RefusalCode } from "#shared/game/refusal-codes.ts";
import type { Challenge, RoomView } from "#shared/room/view.ts";
import { useFollowPairs } from "../../../play/room/follow-pairs.ts";
import { useRoom } from "../../../play/room/use-room.ts";
import { useRoomToken } from "../../room/use-room-token.ts";
import type { Workshop } from "../workshop.ts";
import type { RoomQuery } from "./address.ts";
import { HandingIn } from "./handing-in.tsx";
import { Reading } from "./reading.tsx";

const NOT_JOINED = "This browser has not joined the room, so it cannot hand in.";
const NO_CHALLENGE = "The room has no such lesson or bot to hand in.";
const ONLY_OWNER = "Only the room's owner can read what others have handed in.";
const IS_OWNER = "You own this room. Here your pupils have a button to hand in.";

/** The refusals that waiting does not end. */
const FOR_GOOD: Partial<Record<RefusalCode, string>> = {
  wrong_token:
    "You were removed from the room, or your place moved to another device, so you cannot hand in. Your bots are still here.",
  no_such_room: "The room was deleted, or has expired. Your bots are still here.",
};

/** A pupil who goes on to another lesson that the room has set hands in for that one. */
function challengeFor(
  { challenges }: RoomView,
  id?: string,
  lesson?: string,
): Challenge | undefined {
  const asked = challenges.find((each) => each.id === id);
  if (asked?.kind !== "lesson") return asked?.kind === "bot" ? asked : undefined;
  if (!lesson || asked.lesson === lesson) return asked;
  return challenges.findLast((each) => each.lesson === lesson && each.status === "open") ?? asked;
}

/** Says which room and challenge the workshop is open for, and hands in to it. */
export function HandInBar(props: RoomQuery & { room: string; workshop: Workshop }): VNode {
  const { workshop, member } = props;
  const room = useRoomToken(props.room);
  const { view, trouble } = useRoom(room);
  const ending = trouble && FOR_GOOD[trouble.code];
  useFollowPairs(room, ending ? undefined : view);
  const lesson = member ? undefined : workshop.lesson.value?.id;
  const challenge = view && challengeFor(view, props.challenge, lesson);

  function body(): VNode | string {
    if (!room) return member ? ONLY_OWNER : NOT_JOINED;
    if (ending || !view) return ending ?? trouble?.message ?? "Opening the room…";
    if (!challenge) return NO_CHALLENGE;
    const parts = { workshop, room, challenge };
    if (member) return view.isOwner ? <Reading {...parts} member={Number(member)} /> : ONLY_OWNER;
    if (view.you === null) return IS_OWNER;
    return (
      <HandingIn key={challenge.id} {...parts} member={view.you} isOffline={Boolean(trouble)} />
    );
  }

  const shown = body();
  const you = view?.members.find(({ id }) => id === view.you);
  return (
    <section class="hand-in-bar" aria-label="Room">
      <div class="hand-in-bar-title">
        <a class="button small" href={`/r/${encodeURIComponent(props.room)}`}>
          {room || member ? "Back to the room" : "Join the room"}
        </a>
        {view && (
          <p>
            <strong>
              <bdi>{challenge?.title}</bdi>
            </strong>
            <small>
              <bdi>{view.title}</bdi>
              {you && (
                <>
                  , as <bdi>{you.name}</bdi>
                </>
              )}
            </small>
          </p>
        )}
      </div>
      {typeof shown === "string" ? <p role="status">{shown}</p> : shown}
    </section>
  );
}
