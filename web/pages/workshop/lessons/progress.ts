import { signal } from "@preact/signals";
import type { Lesson } from "#shared/workshop/lessons/lesson.ts";
import { useRedraw, useWindowEvent } from "../../../browser/hooks.ts";
import { read, write } from "../../../browser/storage.ts";

// Each lesson has a key of its own, which is only ever set, so no tab can undo what another passed.

const PASSED = "passed";
const nameOf = ({ id }: Lesson): string => `lesson.${id}`;
const passesHere = signal(0);

export function savePass(lesson: Lesson): void {
  write(nameOf(lesson), PASSED);
  passesHere.value++;
}

/** Says which lessons are passed. The component is drawn again after a pass, in any tab. */
export function usePasses(): (lesson: Lesson) => boolean {
  useWindowEvent("storage", useRedraw());
  void passesHere.value;
  return (lesson) => read(nameOf(lesson)) === PASSED;
}
