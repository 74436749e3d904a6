import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import {
  makeReplayFile,
  parseReplayFile,
  REPLAY_TOO_LARGE,
} from "#shared/game/replay/replay-file.ts";
import { ok, type Result } from "#shared/game/result.ts";
import type { AttemptView } from "#shared/game/schemas.ts";
import { LIMITS } from "#shared/limits.ts";
import { DEFINITIONS } from "#shared/registry.ts";
import { readFile } from "../../browser/files.ts";
import { listingFor } from "../../games/registry.ts";
import { client } from "../../play/link/server.ts";
import { FollowPairs } from "../../play/room/follow-pairs.ts";
import { savedRoom } from "../../play/room/saved-rooms.ts";
import { RoomMessage } from "../../play/room/way-back.tsx";
import { FileButton, useDroppedFile } from "../../ui/file-input.tsx";
import { NOT_LOADED, useLoaded } from "../../ui/loading.tsx";
import { Notice } from "../../ui/notice.tsx";
import { UnopenedPage, useTitle } from "../../ui/page.tsx";
import { type OpenedReplay, ReplayScreen } from "./replay-screen.tsx";

async function openReplay(text: string): Promise<Result<OpenedReplay>> {
  const playback = parseReplayFile(text, DEFINITIONS);
  if (!playback.ok) return playback;
  const listing = listingFor(playback.value.replay);
  const ui = await listing?.load();
  return listing && ui ? ok({ playback: playback.value, listing, ui }) : NOT_LOADED;
}

export default function ReplayPage(): VNode {
  const { id, round } = useRoute().params;
  return id ? <ReplayAtLink id={id} round={round} /> : <ReplayFromFile />;
}

interface OpenedLink {
  attempt: AttemptView | undefined;
  /** Nothing, while it is sealed against this browser. */
  replay?: OpenedReplay;
}

async function openLink(id: string, round?: number): Promise<Result<OpenedLink>> {
  const game = await client.read(id);
  if (!game.ok) return game;
  const { attempt } = game.value;
  const token = attempt?.isSealed ? savedRoom(attempt.room)?.token : undefined;
  const found = await client.replay(id, round, token);
  if (!found.ok) return found.error.code === "sealed" ? ok({ attempt }) : found;
  const replay = await openReplay(makeReplayFile(found.value));
  return replay.ok ? ok({ attempt, replay: replay.value }) : replay;
}

function ReplayAtLink({ id, round }: { id: string; round?: string }): VNode {
  const key = `${id}/${round}`;
  const opened = useLoaded(() => openLink(id, Number(round) || undefined), key);
  if (!opened?.ok) return <UnopenedPage refused={opened} />;
  const { replay, attempt } = opened.value;
  return (
    <>
      {attempt && <FollowPairs roomId={attempt.room} />}
      {replay ? (
        <ReplayScreen key={key} {...replay} gameId={id} attempt={attempt} />
      ) : (
        <RoomMessage title="This replay is not open yet" roomId={attempt?.room}>
          It opens when the teacher closes the challenge. Until then, only the room’s owner can see
          it.
        </RoomMessage>
      )}
    </>
  );
}

async function open(file: File): Promise<Result<OpenedReplay>> {
  if (file.size > LIMITS.replayBytes) return REPLAY_TOO_LARGE;
  const text = await readFile(file);
  return text.ok ? openReplay(text.value) : text;
}

function ReplayFromFile(): VNode {
  const [chosen, setChosen] = useState<{ file: File; count: number }>();
  const take = async (file: File): Promise<void> =>
    setChosen({ file, count: (chosen?.count ?? 0) + 1 });
  useDroppedFile(take);
  const key = String(chosen?.count);
  const opened = useLoaded(async () => (chosen ? open(chosen.file) : ok(undefined)), key);
  if (opened?.ok && opened.value) return <ReplayScreen key={key} {...opened.value} />;
  return <FileChooser notice={opened?.ok ? undefined : opened?.error.message} onChoose={take} />;
}

function FileChooser(props: { notice?: string; onChoose(file: File): Promise<void> }): VNode {
  useTitle("Open a replay");
  return (
    <main class="message-page">
      <h1>Open a replay</h1>
      <p>Drop a saved replay here, or choose it. It stays on this device.</p>
      <FileButton label="Choose a file" isPrimary onChoose={props.onChoose} />
      <Notice message={props.notice} />
    </main>
  );
}
