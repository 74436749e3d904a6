import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Deadline } from "#shared/game/schemas.ts";
import { LIMITS } from "#shared/limits.ts";
import { counted } from "#shared/text.ts";
import { useInterval } from "../../browser/hooks.ts";
import { client } from "../link/server.ts";

const URGENT_SECONDS = 10;

function wordTime(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

function Countdown({ until }: { until: number }): VNode {
  const secondsLeft = (): number => Math.max(Math.ceil((until - client.now()) / 1000), 0);
  const [, setShown] = useState(0);
  useInterval(200, () => setShown(secondsLeft()));
  const seconds = secondsLeft();
  return (
    <span class={seconds <= URGENT_SECONDS ? "countdown urgent" : "countdown"} role="timer">
      {wordTime(seconds)}
    </span>
  );
}

/** The time that is left for a turn, and a warning to one who has been missing theirs. */
export function Clock({ deadline, isOwn }: { deadline: Deadline; isOwn: boolean }): VNode {
  return (
    <>
      <Countdown until={deadline.at} />
      {isOwn && deadline.passes > 0 && (
        <small class="warning">
          You have missed {counted(deadline.passes, "turn")}. {LIMITS.passes} in a row give up the
          round.
        </small>
      )}
    </>
  );
}
