import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useRoute } from "preact-iso/router";
import {
  makeReplayFile,
  parseReplayFile,
  REPLAY_TOO_LARGE,
} from "../../shared/game/replay-file.ts";
import { ok, type Result } from "../../shared/game/result.ts";
import { LIMITS } from "../../shared/limits.ts";
import { DEFINITIONS } from "../../shared/registry.ts";
import { FileButton } from "../frame/file-button.tsx";
import { LoadingPage, RefusalPage } from "../frame/message-page.tsx";
import { Notice } from "../frame/notice.tsx";
import { readFile } from "../frame/read-file.ts";
import { client } from "../frame/server.ts";
import { useDroppedFile } from "../frame/use-dropped-file.ts";
import { NOT_LOADED, useLoaded } from "../frame/use-loaded.ts";
import { useTitle } from "../frame/use-title.ts";
import { listingOf } from "../registry.ts";
import { ReplayScreen, type Screening } from "./replay-screen.tsx";

async function screeningOf(text: string): Promise<Result<Screening>> {
  const playback = parseReplayFile(text, DEFINITIONS);
  if (!playback.ok) return playback;
  const listing = listingOf(playback.value.replay.rules);
  const kit = await listing?.load().catch(() => undefined);
  return listing && kit ? ok({ playback: playback.value, listing, kit }) : NOT_LOADED;
}

export function ReplayAtLink(): VNode {
  const { id = "", round } = useRoute().params;
  const key = `${id}/${round}`;
  const screening = useLoaded(async () => {
    const replay = await client.replay(id, Number(round) || undefined);
    return replay.ok ? screeningOf(makeReplayFile(replay.value)) : replay;
  }, key);
  if (!screening) return <LoadingPage />;
  if (!screening.ok) return <RefusalPage refusal={screening.error} />;
  return <ReplayScreen key={key} {...screening.value} gameId={id} />;
}

async function open(file: File): Promise<Result<Screening>> {
  if (file.size > LIMITS.replayBytes) return REPLAY_TOO_LARGE;
  const text = await readFile(file);
  return text.ok ? screeningOf(text.value) : text;
}

export function ReplayFromFile(): VNode {
  const [opened, setOpened] = useState<{ result: Result<Screening>; count: number }>();
  const take = async (file: File): Promise<void> =>
    setOpened({ result: await open(file), count: (opened?.count ?? 0) + 1 });
  useDroppedFile(take);
  const { result, count } = opened ?? {};
  if (result?.ok) return <ReplayScreen key={count} {...result.value} />;
  return <FileChooser notice={result?.error.message} onChoose={take} />;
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
