import "../room.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import { createRoom } from "#shared/api/room-client.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { ROOM_LIMITS } from "#shared/room/limits.ts";
import { client } from "../../../play/link/server.ts";
import { saveRoom } from "../../../play/room/saved-rooms.ts";
import { Button, Form, TextField } from "../../../ui/controls.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";
import { useTitle } from "../../../ui/page.tsx";
import { YourRooms } from "./your-rooms.tsx";

export default function TeachPage(): VNode {
  const { route } = useLocation();
  const [title, setTitle] = useState("");
  const { busy, notice, send } = useRequest();
  useTitle("A room for your class");

  async function make(): Promise<Result<void>> {
    const made = await createRoom(client, { title: title.trim() || undefined });
    if (!made.ok) return made;
    saveRoom(made.value);
    return ok(route(`/r/${made.value.id}`));
  }

  return (
    <main class="setup room">
      <h1>A room for your class</h1>
      <p>A room holds your class, its challenges and its results. Nobody needs an account.</p>
      <Form class="card stack" aria-busy={busy} onSend={() => send(make)}>
        <ol class="room-steps">
          <li>Make a room, and show its code.</li>
          <li>Pupils join on any device, and give only a name.</li>
          <li>Set a game, pair everyone up, or ask for a bot. Results come in as they finish.</li>
        </ol>
        <TextField
          label={["Title ", <small key="note">(optional)</small>]}
          placeholder="Year 9, Tuesday"
          maxLength={ROOM_LIMITS.titleLength}
          value={title}
          onText={setTitle}
        />
        <Button text="Make a room" type="submit" kind="big" isPrimary />
        <Notice message={notice} />
      </Form>
      <YourRooms />
      <nav class="choices" aria-label="More for a class">
        <a class="choice" href="/docs/teaching">
          <strong>Lesson plans</strong>
          <small>With timings and answers</small>
        </a>
        <a class="choice" href="/join">
          <strong>Join a room</strong>
          <small>For a pupil with a code</small>
        </a>
      </nav>
    </main>
  );
}
