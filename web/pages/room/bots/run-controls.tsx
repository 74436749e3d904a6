import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { RoomClient } from "#shared/api/room-client.ts";
import { randomHex } from "#shared/api/secret.ts";
import { seedOfScores } from "#shared/room/bot-race.ts";
import type { Challenge, RoomResult } from "#shared/room/view.ts";
import { counted } from "#shared/text.ts";
import { dropSecondClick } from "../../../browser/double-click.ts";
import { useInterval, useRedraw } from "../../../browser/hooks.ts";
import { Button } from "../../../ui/controls.tsx";
import { Notice } from "../../../ui/notice.tsx";
import { STOPPED } from "../../workshop/runner/runtime.ts";
import { ClassRun } from "./class-run.ts";

/** The latest run of each challenge. It goes on while the owner looks at another part of the room. */
const runs = signal<Partial<Record<string, ClassRun>>>({});

export function RunControls(props: { room: RoomClient; challenge: Challenge }): VNode {
  const { room, challenge } = props;
  const key = `${room.id}/${challenge.id}`;
  const run = runs.value[key];
  const ended = run?.ended.value;
  const isGoing = run !== undefined && !ended;
  const seed = seedOfScores(challenge);
  const waiting = challenge.results.filter(({ score }) => !score);

  function start(results: RoomResult[], onSeed: string): void {
    runs.value[key]?.stop();
    const members = results.map(({ member }) => member);
    runs.value = { ...runs.value, [key]: new ClassRun(room, challenge.id, onSeed, members) };
  }

  return (
    <div class="class-run">
      <div class="row" onClickCapture={dropSecondClick}>
        <Button
          text={isGoing ? "Stop" : "Run all bots"}
          isPrimary={!isGoing && !seed}
          onClick={() => (isGoing ? run.stop() : start(challenge.results, randomHex(4)))}
        />
        {isGoing && <Progress run={run} />}
        {!isGoing && seed && waiting.length > 0 && (
          <Button text="Run the rest" isPrimary onClick={() => start(waiting, seed)} />
        )}
      </div>
      <p role="status">
        <small>
          {ended === STOPPED && "Stopped. "}
          {isGoing ? "The bots are playing in this tab. Keep it open." : wordState(challenge)}
        </small>
      </p>
      <Notice message={ended && !ended.ok && ended !== STOPPED ? ended.error.message : undefined} />
    </div>
  );
}

function wordState({ results }: Challenge): string {
  const waiting = results.filter(({ score }) => !score).length;
  if (waiting === results.length) return "The bots will all play the same fresh maps, in this tab.";
  const again = "“Run all bots” draws fresh maps, and replaces all the points.";
  if (waiting === 0) return `Every bot has played the same maps. ${again}`;
  return `${counted(waiting, "bot")} still to run. “Run the rest” uses the same maps as the others had. ${again}`;
}

function wordLeft(ms: number): string {
  const seconds = Math.max(5, Math.ceil(ms / 5000) * 5);
  return seconds < 90 ? counted(seconds, "second") : counted(Math.round(seconds / 60), "minute");
}

function Progress({ run }: { run: ClassRun }): VNode {
  useInterval(1000, useRedraw());
  const left = run.pace.msLeft(performance.now());
  return (
    <label class="run-progress">
      <small>
        {run.done.value} of {counted(run.members.length, "bot")} done
        {left !== undefined && `, about ${wordLeft(left)} left`}
      </small>
      <progress value={run.progress.value} max={run.members.length} />
    </label>
  );
}
