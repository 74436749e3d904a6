import type { VNode } from "preact";
import type { Lesson } from "#shared/workshop/lessons/lesson.ts";
import { LESSONS } from "#shared/workshop/lessons/lessons.ts";
import type { Miss, Verdict } from "#shared/workshop/lessons/verdict.ts";
import type { TrialOrder } from "#shared/workshop/order.ts";
import type { Source, WorkshopLanguage } from "#shared/workshop/record.ts";
import { useReveal } from "../../../browser/reveal.ts";
import { Button, Glyph } from "../../../ui/controls.tsx";
import { TICK } from "./lesson-list.tsx";
import { usePasses } from "./progress.ts";
import { Words } from "./prose.tsx";
import { useCheck } from "./use-check.ts";

const CROSS = "M5.5 5.5l9 9m0-9l-9 9";

export interface LessonProps {
  lesson: Lesson;
  source: Source;
  /** The bot's id. */
  author: string;
  /** Runs a round of the check. `step`, from 1, is the one to stop at. */
  onOpen(order: TrialOrder, step?: number): void;
  onChoose(id: string): void;
  /** Hears of the code that passed a check, which may have been changed since. */
  onPass(source: Source): void;
}

/** The Check button, and what it found. */
export function LessonCheck(props: LessonProps): VNode {
  const { lesson, source, author, onOpen, onChoose, onPass } = props;
  const show = ({ order, step }: Miss): void => order && onOpen(order, step);
  const { check, isStale, start } = useCheck(lesson, source, author, show, onPass);
  const result = check?.result;
  const isGoing = check !== undefined && !result;
  const verdict = result?.ok ? result.value : undefined;
  const miss = verdict?.miss;
  const isPassed = usePasses();
  const after = LESSONS.slice(LESSONS.indexOf(lesson) + 1);
  const next = after[0] ?? LESSONS.find((each) => each !== lesson && !isPassed(each));
  const hasJustPassed = verdict !== undefined && !miss && !isStale;

  return (
    <>
      <div class="lesson-result" role="status" ref={useReveal(result)}>
        {result && !result.ok && <p class="verdict">{result.error.message}</p>}
        {verdict && <Finding {...{ lesson, verdict, isStale }} language={source.language} />}
      </div>
      <div class="lesson-buttons row">
        <Button
          text={isGoing ? "Checking…" : "Check"}
          isPrimary={!hasJustPassed}
          aria-disabled={isGoing}
          onClick={start}
        />
        {isGoing && <progress aria-label="Rounds checked" value={check.done} max={check.total} />}
        {miss?.order && !isStale && <Button text="Show why" onClick={() => show(miss)} />}
        {next && isPassed(lesson) && !isGoing && !(miss && !isStale) && (
          <Button text="Next lesson" isPrimary={hasJustPassed} onClick={() => onChoose(next.id)} />
        )}
      </div>
    </>
  );
}

interface FindingProps {
  lesson: Lesson;
  verdict: Verdict;
  isStale: boolean;
  language: WorkshopLanguage;
}

/** Advice stays in view while the student acts on it, but says that it is of the code before. */
function Finding({ lesson, verdict: { rounds, miss }, isStale, language }: FindingProps): VNode {
  const passed = rounds.filter(({ isPassed }) => isPassed).length;
  const headline = isStale ? "Before your last change:" : miss ? "Not yet." : "Passed!";
  return (
    <div class={`verdict ${isStale ? "stale" : miss ? "missed" : "passed"}`}>
      <p class="tally">
        <strong>{headline}</strong>
        <span class="tokens" aria-hidden="true">
          {rounds.map(({ isPassed }, index) => (
            <span
              key={index}
              class={isPassed ? "token passed" : "token"}
              style={{ "--nth": index }}
            >
              <Glyph path={isPassed ? TICK : CROSS} />
            </span>
          ))}
        </span>
        <small>
          {passed} of {rounds.length} rounds
        </small>
      </p>
      {miss && <p>{miss.finding}</p>}
      <p>
        <Words prose={miss?.advice ?? lesson.praise} language={language} />
      </p>
    </div>
  );
}
