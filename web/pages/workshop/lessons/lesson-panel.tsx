import "./lessons.css";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Prose } from "#shared/workshop/lessons/lesson.ts";
import { COURSES } from "#shared/workshop/lessons/lessons.ts";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import { useReveal } from "../../../browser/reveal.ts";
import { Button } from "../../../ui/controls.tsx";
import { LessonCheck, type LessonProps } from "./lesson-check.tsx";
import { usePasses } from "./progress.ts";
import { Words } from "./prose.tsx";

/** One lesson: what to do, how, and whether the bot does it. */
export function LessonPanel(props: LessonProps): VNode {
  const { lesson, source, author } = props;
  const { title, goal, example, explanation, hints } = lesson;
  const { language } = source;
  const course = COURSES.find(({ lessons }) => lessons.includes(lesson));
  const isPassed = usePasses();
  const heading = useHeading(lesson.id);
  return (
    <section class="lesson" aria-label="Lesson">
      <div class="lesson-text" key={lesson.id}>
        <header>
          <h2 ref={heading} tabIndex={-1}>
            {title}
          </h2>
          {course && (
            <small>
              Lesson {course.lessons.indexOf(lesson) + 1} of {course.lessons.length}
              {isPassed(lesson) && ", passed"}
            </small>
          )}
        </header>
        <p class="goal">
          <strong>Goal:</strong> <Words prose={goal} language={language} />
        </p>
        <pre>{typeof example === "string" ? example : example[language]}</pre>
        {explanation.map((prose) => (
          <p key={prose}>
            <Words prose={prose} language={language} />
          </p>
        ))}
        <Hints hints={hints} language={language} />
      </div>
      <LessonCheck key={`${lesson.id} ${author}`} {...props} />
    </section>
  );
}

/** The next lesson is read from its top, by eye or by ear. */
function useHeading(id: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  const shown = useRef(id);
  useLayoutEffect(() => {
    if (shown.current === id) return;
    shown.current = id;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: "nearest" });
  }, [id]);
  return heading;
}

/** One at a time. The button stays, to keep the focus, and at the end it hides them again. */
function Hints({ hints, language }: { hints: Prose[]; language: WorkshopLanguage }): VNode {
  const [shown, setShown] = useState(0);
  const latest = useReveal(shown);
  const hasMore = shown < hints.length;
  return (
    <div class="hints" ref={latest}>
      <ol aria-live="polite">
        {hints.slice(0, shown).map((prose) => (
          <li key={prose}>
            <Words prose={prose} language={language} />
          </li>
        ))}
      </ol>
      <Button
        text={hasMore ? `Show hint ${shown + 1} of ${hints.length}` : "Hide the hints"}
        kind="small"
        onClick={() => setShown(hasMore ? shown + 1 : 0)}
      />
    </div>
  );
}
