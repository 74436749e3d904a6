import "./after-game.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { createRoom, type EnteredRoom } from "#shared/api/room-client.ts";
import type { Result } from "#shared/game/result.ts";
import { NameField } from "../../play/link/name-fields.tsx";
import { savedName, savedTokens } from "../../play/link/saved.ts";
import { client } from "../../play/link/server.ts";
import { saveRoom } from "../../play/room/saved-rooms.ts";
import { Button, Form } from "../../ui/controls.tsx";
import { Notice, useRequest } from "../../ui/notice.tsx";
import { ShareLink } from "../../ui/share-link.tsx";

const NAMELESS = "Challenger";

/** Makes a room in which friends play a round that this browser won alone. */
export function BeatMyRun({ game, round }: { game: string; round: number }): VNode {
  const [room, setRoom] = useState<EnteredRoom>();
  const [asksName] = useState(!savedName().trim());
  const { busy, notice, send } = useRequest();

  async function make(): Promise<Result<unknown>> {
    const [token = ""] = savedTokens(game);
    const name = savedName().trim() || NAMELESS;
    const made = await createRoom(client, { name, run: { game, token, round } });
    if (made.ok) {
      saveRoom(made.value);
      setRoom(made.value);
    }
    return made;
  }

  return (
    <section class="card after-game" aria-label="Beat my run">
      <p role="status">
        {room
          ? "Send friends this link. They play whenever they like, and then you all race as ghosts."
          : "Can a friend do better, on this map and from this start?"}
      </p>
      {room ? (
        <>
          <ShareLink url={`${location.origin}/r/${room.id}`} label="Link to beat my run" isUrgent />
          <div class="row">
            <a class="button" href={`/r/${room.id}`}>
              See the standings
            </a>
          </div>
        </>
      ) : (
        <Form class="join" onSend={() => send(make)}>
          {asksName && <NameField placeholder={NAMELESS} />}
          <Button type="submit" text="Beat my run" isPrimary aria-busy={busy} />
          <Notice message={notice} />
        </Form>
      )}
    </section>
  );
}
