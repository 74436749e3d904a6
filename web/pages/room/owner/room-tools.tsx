import type { VNode } from "preact";
import { ok, type Result } from "#shared/game/result.ts";
import { ROOM_LIMITS } from "#shared/room/limits.ts";
import { download, fileStemFor } from "../../../browser/files.ts";
import { leaveRoom } from "../../../play/room/saved-rooms.ts";
import { Button, Card } from "../../../ui/controls.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";
import type { RoomProps } from "../challenge-card.tsx";
import { Confirm } from "../confirm.tsx";
import { DeleteRoom } from "../leaving.tsx";
import { RenameForm } from "./rename-form.tsx";

export function RoomTools({ room, view }: RoomProps): VNode {
  const { notice, send } = useRequest();
  const { title, hidesResults, expires } = view;

  async function downloadCsv(): Promise<Result<void>> {
    const csv = await room.csv();
    if (!csv.ok) return csv;
    const fileName = `${fileStemFor(title, "room")}-results.csv`;
    return ok(download(fileName, csv.value, "text/csv"));
  }

  return (
    <>
      <Card title="Results" kind="stack">
        <p role="status">
          {hidesResults
            ? "Each pupil sees only their own result, and the projector shows none."
            : "Pupils see each other’s results."}
        </p>
        <div class="row">
          <Button
            text={hidesResults ? "Show results" : "Hide results"}
            kind="small"
            onClick={() => send(() => room.act({ type: "configure", hidesResults: !hidesResults }))}
          />
          <Button text="Download the CSV" kind="small" onClick={() => send(downloadCsv)} />
          <Notice message={notice} />
        </div>
      </Card>
      <Card title="This room" kind="stack">
        <RenameForm
          label="Room’s title"
          name={title}
          maxLength={ROOM_LIMITS.titleLength}
          rename={(typed) => room.act({ type: "configure", title: typed })}
        />
        {expires !== null && (
          <small>
            Unless it is used again, it is deleted on{" "}
            {new Date(expires).toLocaleDateString("en-GB", { dateStyle: "long" })}.
          </small>
        )}
        <div class="row">
          <Confirm
            text="Sign out here"
            kind="small"
            question="Sign out in this browser?"
            yes="Yes, sign out"
            run={async () => ok(leaveRoom(room))}
          >
            <p>
              Do this on a shared computer. The room goes on, but only your owner’s link can let you
              back in, so save that first.
            </p>
          </Confirm>
          <DeleteRoom room={room} view={view} />
        </div>
      </Card>
    </>
  );
}
