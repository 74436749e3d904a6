import "../room.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { findRoom } from "#shared/api/room-client.ts";
import { plainCode } from "#shared/api/secret.ts";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import { useFragment } from "../../../browser/hooks.ts";
import { client } from "../../../play/link/server.ts";
import { Button, Form } from "../../../ui/controls.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";
import { useTitle } from "../../../ui/page.tsx";
import { CodeField } from "./code-field.tsx";
import { YourRooms } from "./your-rooms.tsx";

const CODE_LENGTH = 8;
const NO_CODE = refuse(
  "malformed",
  `A code has ${CODE_LENGTH} letters and digits, such as 7KQ4-M9XD.`,
);

/** The path of the room that a code, or a pasted link, leads to. */
async function pathFor(typed: string): Promise<Result<string>> {
  const [, path, secret = ""] = /(\/r\/\w+)[\w/]*(#(?:key|code)=[\w-]+)?/.exec(typed) ?? [];
  if (path) return ok(path + secret);
  // Some keyboards type letters at full width, and an address writes a space as %20.
  const code = plainCode(typed.normalize("NFKC").replace(/^.*#|%20/g, ""));
  if (code.length !== CODE_LENGTH) return NO_CODE;
  const found = await findRoom(client, code);
  return found.ok ? ok(`/r/${found.value.id}`) : found;
}

export default function JoinPage(): VNode {
  const { route } = useLocation();
  const brought = useFragment().slice(1);
  const [typed, setTyped] = useState("");
  const { busy, notice, setNotice, send } = useRequest();
  useTitle("Join a room");

  const find = (text: string): Promise<void> =>
    send(async () => {
      const path = await pathFor(text);
      // Left in the history, an address with a code would send Back forward again.
      return path.ok ? ok(route(path.value, brought !== "")) : path;
    });

  useEffect(() => {
    if (!brought) return;
    setTyped(brought);
    void find(brought);
  }, [brought]);

  function type(text: string): void {
    setTyped(text);
    setNotice(undefined);
  }

  return (
    <main class="setup room door">
      <h1>Join a room</h1>
      <Form class="card stack" aria-busy={busy} onSend={() => find(typed)}>
        <CodeField label="Room code" value={typed} onText={type} />
        <Button text="Find the room" type="submit" kind="big" isPrimary />
        <Notice message={notice} />
        <small>It is on your teacher’s screen. You can paste the room’s link here too.</small>
      </Form>
      <YourRooms />
    </main>
  );
}
