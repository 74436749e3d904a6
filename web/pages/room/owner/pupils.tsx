import "./pupils.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CodeReply } from "#shared/api/replies.ts";
import type { RoomClient } from "#shared/api/room-client.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { LIMITS } from "#shared/limits.ts";
import type { Member } from "#shared/room/view.ts";
import { withoutAccents } from "#shared/text.ts";
import { Button, Card, TextField } from "../../../ui/controls.tsx";
import { Modal } from "../../../ui/modal.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";
import { ShareLink } from "../../../ui/share-link.tsx";
import { linkTo } from "../address.tsx";
import type { RoomProps } from "../challenge-card.tsx";
import { Name } from "../entry/door.tsx";
import { headCount } from "../membership.ts";
import { wordTime } from "./invitation.tsx";
import { RenameForm } from "./rename-form.tsx";

/** Past a school class, a name is found by typing it. */
const MOST_LISTED = 40;

const plain = (name: string): string => withoutAccents(name).toLowerCase();

/** Who has joined, the latest first. A name leads to what can be done for that pupil. */
export function Pupils({ room, view }: RoomProps): VNode {
  // Among friends the owner is a member too, whose place goes only with the room.
  const members = view.members.filter(({ id }) => id !== view.you);
  const [sought, setSought] = useState("");
  const [showsAll, setShowsAll] = useState(false);
  const [chosenId, choose] = useState<number>();
  const chosen = members.find(({ id }) => id === chosenId);
  const found = members.filter(({ name }) => plain(name).includes(plain(sought.trim()))).reverse();
  const listed = showsAll ? found : found.slice(0, MOST_LISTED);
  return (
    <Card title={headCount(view)} kind="stack pupils">
      <small>
        {members.length
          ? "Choose a name to change it, to remove them, or to give their place back on another device."
          : "Names show here as they join. To try it yourself, open the link in a private window."}
      </small>
      {(members.length > MOST_LISTED || sought) && (
        <TextField label="Find a name" value={sought} onText={setSought} />
      )}
      {sought && found.length === 0 && <p>Nobody has that name.</p>}
      <ul class="row">
        {listed.map(({ id, name }) => (
          <li key={id}>
            <Button kind="small" onClick={() => choose(id)}>
              <bdi>{name}</bdi>
            </Button>
          </li>
        ))}
      </ul>
      {listed.length < found.length && (
        <Button text={`Show all ${found.length}`} kind="quiet" onClick={() => setShowsAll(true)} />
      )}
      {chosen && <PupilDialog room={room} member={chosen} onClose={() => choose(undefined)} />}
    </Card>
  );
}

function PupilDialog(props: { room: RoomClient; member: Member; onClose(): void }): VNode {
  const { room, member, onClose } = props;
  const { id, name } = member;
  const [code, setCode] = useState<CodeReply>();
  const [isRemoving, setRemoving] = useState(false);
  const { notice, send } = useRequest();

  async function makeCode(): Promise<Result<void>> {
    const made = await room.codeFor(id);
    return made.ok ? ok(setCode(made.value)) : made;
  }

  async function rename(name: string, close: () => void): Promise<Result<void>> {
    const renamed = await room.act({ type: "rename", member: id, name });
    return renamed.ok ? ok(close()) : renamed;
  }

  const remove = (): Promise<void> => send(() => room.act({ type: "remove", member: id }));

  return (
    <Modal title={name} onClose={onClose}>
      {(close) => (
        <div class="stack">
          <RenameForm
            label="Name"
            name={name}
            maxLength={LIMITS.nameLength}
            rename={(typed) => rename(typed, close)}
          />
          <div class="row">
            <Button text="Give their place back" onClick={() => send(makeCode)} />
            <Button
              text={isRemoving ? "Keep them" : "Remove"}
              onClick={() => setRemoving(!isRemoving)}
            />
          </div>
          {isRemoving ? (
            <p role="alert">
              <Name of={name} /> leaves the room, and their results and hand-ins are deleted. To
              keep them from joining again, lock the door.
            </p>
          ) : (
            code && (
              <>
                <p role="status">
                  On their device, they scan this. Or they open the room, press “I have joined
                  before” and type <strong class="code">{code.code}</strong>. It works once, until{" "}
                  {wordTime(code.expires)}, and signs their old device out.
                </p>
                <ShareLink
                  url={`${linkTo(room.id)}#code=${code.code}`}
                  label="Link that gives this place back"
                  showsQr
                />
              </>
            )
          )}
          <div class="settings-foot row">
            <Button text="Done" onClick={close} />
            {isRemoving && <Button text="Yes, remove" isPrimary onClick={remove} />}
            <Notice message={notice} />
          </div>
        </div>
      )}
    </Modal>
  );
}
