import "./owner.css";
import type { VNode } from "preact";
import { dropSecondClick } from "../../../browser/double-click.ts";
import { useTitle } from "../../../ui/page.tsx";
import type { RoomProps } from "../challenge-card.tsx";
import { Invitation } from "./invitation.tsx";
import { NewChallenge } from "./new-challenge.tsx";
import { OwnerChallenge } from "./owner-challenge.tsx";
import { OwnerLink } from "./owner-link.tsx";
import { Pupils } from "./pupils.tsx";
import { RoomTools } from "./room-tools.tsx";

/** A teacher's page. */
export function OwnerRoom(props: RoomProps): VNode {
  const { title, challenges } = props.view;
  useTitle(title);
  return (
    <main class="room owner-room">
      <h1>{title}</h1>
      <Invitation {...props} />
      <div class="stack">
        <NewChallenge {...props} />
        {challenges.toReversed().map((challenge) => (
          <OwnerChallenge key={challenge.id} {...props} challenge={challenge} />
        ))}
      </div>
      <div class="stack owner-tools" onClickCapture={dropSecondClick}>
        <OwnerLink {...props} />
        <Pupils {...props} />
        <RoomTools {...props} />
      </div>
    </main>
  );
}
