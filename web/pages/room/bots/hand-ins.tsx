import "./hand-ins.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ok, type Result } from "#shared/game/result.ts";
import { resultOf } from "#shared/room/standings.ts";
import { wordResult } from "../../../play/room/wording.ts";
import { Button } from "../../../ui/controls.tsx";
import { deferred, NOT_LOADED } from "../../../ui/loading.tsx";
import { Notice, useRequest } from "../../../ui/notice.tsx";
import { wordWhen } from "../../workshop/room/hand-in-wording.ts";
import type { ChallengeProps } from "../challenge-card.tsx";
import { PointsTable } from "./points-table.tsx";
import { Reader } from "./reader.tsx";

const RunControls = deferred(async () => (await import("./run-controls.tsx")).RunControls);

const WHO_JUDGED = {
  lesson: "A pass is reported by the pupil's browser, and the server does not check it.",
  bot: "Points are worked out by your browser, and the server does not check them.",
};

/** The owner's panel for a lesson, or for "hand in a bot". */
export function HandIns(props: ChallengeProps): VNode {
  const { room, view, challenge } = props;
  const [reading, setReading] = useState<number>();
  // In the order of joining, so that nothing moves under the pointer as scores come in.
  const results = view.members.flatMap(({ id }) => resultOf(challenge, id) ?? []);
  const result = results.find(({ member }) => member === reading);
  const isBot = challenge.kind === "bot";
  if (results.length === 0) return <p class="hand-ins">Nobody has handed in yet.</p>;
  return (
    <div class="hand-ins stack">
      {isBot && <RunControls room={room} challenge={challenge} />}
      <PointsTable challenge={challenge} />
      <h3>Read the code</h3>
      <ul class="handed-in">
        {results.map((each) => (
          <li key={each.member}>
            <button type="button" aria-haspopup="dialog" onClick={() => setReading(each.member)}>
              <span class="spoken">Read the code of </span>
              <strong>
                <bdi>{each.name}</bdi>
              </strong>{" "}
              <small>
                {wordResult(challenge, each)} · {wordWhen(each.at)}
              </small>{" "}
              {each.score?.note && <small class="bot-note">{each.score.note}</small>}
            </button>
          </li>
        ))}
      </ul>
      <DownloadAll {...props} />
      <small>
        {WHO_JUDGED[isBot ? "bot" : "lesson"]} Marks come from <code>parlour mark</code>, and the
        download's README.txt says what to run.
      </small>
      {result && <Reader {...{ room, challenge, results, result }} onTurn={setReading} />}
    </div>
  );
}

function DownloadAll({ room, challenge }: ChallengeProps): VNode {
  const { busy, notice, send } = useRequest();
  async function downloadAll(): Promise<Result<unknown>> {
    const handIns = await room.handIns(challenge.id);
    if (!handIns.ok) return handIns;
    // Read afterwards, so that it has everyone whose code came.
    const view = await room.read();
    if (!view.ok) return view;
    const folder = await import("./class-folder.ts").catch(() => undefined);
    const latest = view.value.challenges.find(({ id }) => id === challenge.id) ?? challenge;
    return folder ? ok(folder.downloadClass(view.value, latest, handIns.value)) : NOT_LOADED;
  }
  return (
    <div class="row">
      <Button text="Download all code" aria-busy={busy} onClick={() => send(downloadAll)} />
      <Notice message={notice} />
    </div>
  );
}
