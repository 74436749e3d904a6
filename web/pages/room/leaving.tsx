import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { ok, type Result } from "#shared/game/result.ts";
import { counted } from "#shared/text.ts";
import { saveName } from "../../play/link/saved.ts";
import { forgetRoom, leaveRoom } from "../../play/room/saved-rooms.ts";
import type { RoomProps } from "./challenge-card.tsx";
import { Confirm } from "./confirm.tsx";
import { Name } from "./entry/door.tsx";
import { ownName } from "./membership.ts";

/** Says who this browser is, and lets the next person at a shared computer join. */
export function NotMe({ room, view }: RoomProps): VNode {
  const name = <Name of={ownName(view)} />;

  async function leave(): Promise<Result<void>> {
    saveName("");
    return ok(leaveRoom(room));
  }

  return (
    <div class="room-self">
      <p>You are {name}</p>
      <Confirm
        text="This is not me"
        kind="small"
        question="Let somebody else join here?"
        yes="Yes, somebody else"
        run={leave}
      >
        <p>
          {name} stays in the room with every result, but will need a code from its owner to come
          back.
        </p>
        <p>Bots in the workshop belong to this browser, so the next person will see them.</p>
      </Confirm>
    </div>
  );
}

export function DeleteRoom({ room, view: { kind, members, challenges } }: RoomProps): VNode {
  const { route } = useLocation();

  async function deleteRoom(): Promise<Result<void>> {
    const deleted = await room.delete();
    if (!deleted.ok && deleted.error.code !== "no_such_room") return deleted;
    route(kind === "class" ? "/teach" : "/", true);
    return ok(forgetRoom(room.id));
  }

  return (
    <Confirm
      text="Delete the room"
      kind="small"
      question="Delete this room?"
      yes="Yes, delete it"
      run={deleteRoom}
    >
      <p>
        This deletes {counted(members.length, "name")} and {counted(challenges.length, "challenge")}
        , with every result and replay. It cannot be undone.
      </p>
      {kind === "class" && <p>If you need the CSV or the pupils’ code, download them first.</p>}
    </Confirm>
  );
}
