import type { VNode } from "preact";
import { clip, counted, grouped, oneLine } from "#shared/text.ts";
import type { Problem, WorkshopLanguage } from "#shared/workshop/record.ts";
import { Pane } from "./pane.tsx";
import type { Timeline } from "./timeline.ts";

/** Characters of a step's prints that are read out. */
const LONGEST_SPOKEN = 200;

const ASIDE: Record<WorkshopLanguage, string> = {
  python: "print(…, file=sys.stderr)",
  javascript: "console.error(…)",
};

interface StepProps {
  timeline: Timeline;
  count: number;
}

interface DetailsProps extends StepProps {
  /** What they did next. */
  rivals: string[];
}

/** "12 of 340" */
export function wordPlace({ timeline, count }: StepProps): string {
  if (timeline.isEnd(count)) return "The end";
  return count === 0 ? "The start" : `${grouped(count)} of ${grouped(timeline.steps)}`;
}

/** With no total, which would change, and be read out again, as a run comes in. */
function titleOf({ timeline, count }: StepProps): string {
  return timeline.stepAt(count) ? `Step ${grouped(count)}` : wordPlace({ timeline, count });
}

/** All of a step in one breath, for a screen reader. */
export function wordStep({ timeline, count, rivals }: DetailsProps): string {
  const step = timeline.stepAt(count);
  const line = timeline.lineAt(count);
  const printed = clip(oneLine(timeline.printsAt(count).latest), LONGEST_SPOKEN);
  const reply = step?.reply ?? (count === 0 ? timeline.run.conversation.greeting : []);
  return [
    `${titleOf({ timeline, count })}.`,
    line && `Line ${line}.`,
    printed && `It printed ${printed}.`,
    step && `It sent ${step.sent}.`,
    reply.length > 0 && `It was told ${reply.join(", ")}.`,
    step?.why,
    ...rivals,
    timeline.isEnd(count) && timeline.problem?.advice,
  ]
    .filter(Boolean)
    .join(" ");
}

/** What passed between the program and the referee. */
export function StepDetails({ timeline, count, rivals }: DetailsProps): VNode {
  const { run, problem } = timeline;
  const step = timeline.stepAt(count);
  const line = timeline.lineAt(count);
  const isEnd = timeline.isEnd(count);
  const told = step?.reply ?? (isEnd ? [] : run.conversation.greeting);
  return (
    <Pane title={titleOf({ timeline, count })} kind="step">
      <dl>
        {line && (
          <>
            <dt>Line {line}</dt>
            <dd>
              <code class={isEnd ? "at-fault" : undefined}>{timeline.codeOn(line)}</code>
            </dd>
          </>
        )}
        {step && (
          <>
            <dt>Sent</dt>
            <dd>
              <samp class="sent">{step.sent}</samp>
            </dd>
          </>
        )}
        {(step || told.length > 0) && (
          <>
            <dt>{step ? "Reply" : "Told"}</dt>
            <dd>{told.length > 0 ? <samp class="reply">{told.join("\n")}</samp> : "Nothing"}</dd>
          </>
        )}
        {step?.why && !told.join().includes(step.why) && (
          <>
            <dt>Why</dt>
            <dd class="why">{step.why}</dd>
          </>
        )}
        {rivals.length > 0 && (
          <>
            <dt>{step ? "Then" : "First"}</dt>
            <dd>{rivals.join(" ")}</dd>
          </>
        )}
      </dl>
      {step?.isStray && (
        <p class="advice">
          This line is no command. Without Parlour’s library, all that a program prints goes to the
          referee. To print a note for yourself, import the library, or use{" "}
          <code>{ASIDE[run.source.language]}</code>.
        </p>
      )}
      {count === 0 && <p>Your bot has sent nothing yet.</p>}
      {count === 0 && timeline.sightings && (
        <p>Each look lights up the tiles that it shows your bot. The latest has a white outline.</p>
      )}
      {isEnd && problem && <Advice problem={problem} />}
      {isEnd && !problem && (
        <p>
          The {run.conversation.isOver ? "round" : "program"} is over, after{" "}
          {counted(timeline.steps, "step")}. Step back to see how.
        </p>
      )}
    </Pane>
  );
}

function Advice({ problem: { advice, traceback } }: { problem: Problem }): VNode {
  return (
    <>
      {advice && <p class="advice">{advice}</p>}
      {traceback && (
        <details>
          <summary>The full error</summary>
          <samp>{traceback}</samp>
        </details>
      )}
    </>
  );
}
