import "./lessons.css";
import type { VNode } from "preact";
import { COURSES } from "#shared/workshop/lessons/lessons.ts";
import { Glyph } from "../../../ui/controls.tsx";
import { usePasses } from "./progress.ts";

export const TICK = "M4 10.5l4 4 8-9";

interface LessonListProps {
  /** A lesson's id. */
  current: string | undefined;
  onChoose(id: string): void;
}

export function LessonList({ current, onChoose }: LessonListProps): VNode {
  const isPassed = usePasses();
  return (
    <div class="lesson-list">
      {COURSES.map(({ title, lessons }) => (
        <div key={title}>
          <h3>
            {title}{" "}
            <small>
              {lessons.filter(isPassed).length} of {lessons.length} passed
            </small>
          </h3>
          <ol>
            {lessons.map((lesson, index) => (
              <li key={lesson.id}>
                <button
                  type="button"
                  aria-current={lesson.id === current ? "step" : undefined}
                  onClick={() => onChoose(lesson.id)}
                >
                  <span class={isPassed(lesson) ? "token passed" : "token"} aria-hidden="true">
                    {isPassed(lesson) ? <Glyph path={TICK} /> : index + 1}
                  </span>
                  {lesson.title}
                  {isPassed(lesson) && <span class="spoken">, passed</span>}
                </button>
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}
