// The shape of the lessons that the page can show. There are none yet.
import type { RoundOrder, TrialOrder } from "#shared/workshop/order.ts";
import type { Source, WorkshopLanguage } from "#shared/workshop/record.ts";

export interface Lesson {
  id: string;
  title: string;
  rules: string;
  starters: Record<WorkshopLanguage, string>;
  practice(seed: string): RoundOrder;
}

export const LESSONS: Lesson[] = [];

export const LessonList = (_: { current?: string; onChoose(id: string): void }): null => null;

export const LessonPanel = (_: {
  lesson: Lesson;
  source: Source;
  author: string;
  onOpen(order: TrialOrder): void;
  onChoose(id: string): void;
}): null => null;
