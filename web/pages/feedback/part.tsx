import type { ComponentChildren, VNode } from "preact";
import type { RuleReport } from "#shared/check/report.ts";
import { transcriptOf } from "#shared/check/transcript.ts";
import { reasonForAll, wordJudgement, wordTally } from "#shared/lab/rubric/feedback.ts";
import type { Mark, PartMarks } from "#shared/lab/rubric/marks.ts";

export function Printed({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what it can focus
    <section class="printed" tabIndex={0} aria-label={label}>
      <pre>{children}</pre>
    </section>
  );
}

export function Part({ part }: { part: PartMarks }): VNode {
  const reason = reasonForAll(part);
  return (
    <section class="card stack">
      <div class="scored">
        <h2>{part.title}</h2>
        <strong>{wordTally(part)}</strong>
      </div>
      {reason ? (
        <p>{reason}</p>
      ) : (
        <ul>
          {part.marks.map((mark) => (
            <MarkLine key={mark.id} mark={mark} />
          ))}
        </ul>
      )}
    </section>
  );
}

function MarkLine({ mark }: { mark: Mark }): VNode {
  const { title, earned, marks, reason, rule, level } = mark;
  const kind = earned === null ? "blank" : earned < marks ? "lost" : "earned";
  return (
    <li class={`mark ${kind}`}>
      <div class="scored">
        <span>{title}</span>
        <span>{wordTally({ earned, outOf: marks })}</span>
      </div>
      {reason && <p>{reason}</p>}
      {rule?.why && <p>{rule.why}</p>}
      {rule && kind === "lost" && <RuleEvidence rule={rule} />}
      {level && kind === "lost" && (
        <>
          <p>
            {level.asks} {wordJudgement(level)}
          </p>
          <ul class="misses">
            {level.misses.map(({ row, evidence }) => (
              <li key={row.run}>
                Map {row.run + 1}: {evidence}
              </li>
            ))}
          </ul>
        </>
      )}
    </li>
  );
}

function RuleEvidence({ rule }: { rule: RuleReport }): VNode {
  const pieces = [
    [
      "What was typed, and what your game said",
      rule.exchanges && transcriptOf(rule.exchanges).join("\n"),
    ],
    ["What was expected", rule.expected],
    ["The map", rule.map],
  ];
  return (
    <div class="evidence">
      {pieces.map(
        ([label, text]) =>
          text && (
            <div key={label}>
              <small>{label}</small>
              <Printed label={`${rule.title}: ${label}`}>{text}</Printed>
            </div>
          ),
      )}
    </div>
  );
}
