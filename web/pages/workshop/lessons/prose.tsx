import type { VNode } from "preact";
import { inLanguage, type Prose } from "#shared/workshop/lessons/lesson.ts";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";

/** A lesson's words, with their code as this language spells it. */
export function Words({ prose, language }: { prose: Prose; language: WorkshopLanguage }): VNode {
  const parts = inLanguage(prose, language).split("`");
  return <>{parts.map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))}</>;
}
