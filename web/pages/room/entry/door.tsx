import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { joinRoom, type RoomClient, readDoor } from "#shared/api/room-client.ts";
import type { RoomJoinRequest } from "#shared/api/room-requests.ts";
import { plainCode } from "#shared/api/secret.ts";
import { ok, type Refusal, type Result, refuse } from "#shared/game/result.ts";
import { LIMITS } from "#shared/limits.ts";
import { savedName } from "../../../play/link/saved.ts";
import { client } from "../../../play/link/server.ts";
import { leaveRoom, roomSecret, savedRoom, saveRoom } from "../../../play/room/saved-rooms.ts";
import { Button, Form, TextField } from "../../../ui/controls.tsx";
import { useLoaded } from "../../../ui/loading.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";
import { UnopenedPage, useTitle } from "../../../ui/page.tsx";
import { CodeField, takeFocus } from "./code-field.tsx";

const NO_NAME = refuse("malformed", "Type your name first.");
const NO_CODE = refuse("malformed", "Type the code that was made for you.");

interface DoorProps {
  id: string;
  /** The one-time code that a link brought. */
  code?: string;
  /** What this browser holds now, which that code would replace, and whose place that is. */
  former?: RoomClient;
  holder?: string;
  /** The code has been used, or is not wanted. */
  onDone(): void;
}

/** The way in: by a name, or by a code that gives a place back. */
export function Door({ id, code: brought, former, holder, onDone }: DoorProps): VNode {
  const door = useLoaded(() => readDoor(client, id), id);
  const [name, setName] = useState(savedName);
  const [code, setCode] = useState(brought);
  const { busy, notice, setNotice, send } = useRequest();
  useTitle(door?.ok ? door.value.title : undefined);
  if (!door) return <UnopenedPage refused={door} />;
  if (!door.ok) return <Unentered refusal={door.error} />;

  async function enter(request: RoomJoinRequest): Promise<Result<void>> {
    const entered = await joinRoom(client, id, request);
    if (!entered.ok) return entered;
    if (former) leaveRoom(former);
    saveRoom(entered.value);
    return ok(onDone());
  }

  async function join(): Promise<Result<void>> {
    if (code === undefined) return name.trim() ? enter({ name, id: roomSecret(id) }) : NO_NAME;
    const plain = plainCode(code);
    const secret = (roomSecret(id) + plain).slice(0, LIMITS.idLength);
    return plain ? enter({ code: plain, id: secret }) : NO_CODE;
  }

  function change(): void {
    setNotice(undefined);
    setCode(code === undefined ? "" : undefined);
    onDone();
  }

  const withoutCode = holder ? "Keep this place" : "Join with a name";
  return (
    <main class="setup room door">
      <h1>{door.value.title}</h1>
      <Form class="card stack" aria-busy={busy} onSend={() => send(join)}>
        {code === undefined ? (
          <TextField
            ref={takeFocus}
            label="Your name"
            autocomplete="off"
            enterkeyhint="go"
            maxLength={LIMITS.nameLength}
            value={name}
            onText={setName}
          />
        ) : (
          <CodeField label="Your own code" value={code} onText={setCode} />
        )}
        <Button
          text={code === undefined ? "Join" : "Take my place back"}
          type="submit"
          kind="big"
          isPrimary
        />
        <Notice message={notice} />
        <small>
          {code === undefined
            ? "Everyone in the room will see your name."
            : "The room’s owner can make you a code, which brings your name and results to this device."}
        </small>
        {holder && (
          <p>
            This browser is in the room as <Name of={holder} />, who would have to leave it.
          </p>
        )}
      </Form>
      <Button
        text={code === undefined ? "I have joined before" : withoutCode}
        kind="quiet"
        onClick={change}
      />
    </main>
  );
}

export function Name({ of }: { of: string }): VNode {
  return (
    <strong>
      <bdi>{of}</bdi>
    </strong>
  );
}

export function Barred(props: { title: string; text: string; children: ComponentChildren }): VNode {
  useTitle(props.title);
  return (
    <main class="message-page room">
      <h1>{props.title}</h1>
      <p>{props.text}</p>
      <div class="row">{props.children}</div>
    </main>
  );
}

/** Why a room does not open, and the way on. */
export function Unentered({ refusal, room }: { refusal: Refusal; room?: RoomClient }): VNode {
  if (refusal.code === "no_such_room") {
    return (
      <Barred
        title="No such room"
        text="It has been deleted or has expired, or this link is cut short."
      >
        <a class="button primary" href="/join">
          Join another room
        </a>
        <a class="button" href="/teach">
          Make a room
        </a>
      </Barred>
    );
  }
  if (refusal.code !== "wrong_token" || !room)
    return <UnopenedPage refused={{ ok: false, error: refusal }} />;
  return savedRoom(room.id)?.token === room.token ? (
    <Barred
      title="You are no longer in this room"
      text="Your place has moved to another device, or the room’s owner has removed you."
    >
      <Button text="Join again" isPrimary onClick={() => leaveRoom(room)} />
    </Barred>
  ) : (
    <Barred title="A broken link" text="This owner’s link is cut short or damaged. Copy it whole.">
      <Button text="Open the room without it" isPrimary onClick={() => location.reload()} />
    </Barred>
  );
}
