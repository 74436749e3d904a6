import type { HandIn } from "#shared/room/view.ts";
import { counted } from "#shared/text.ts";
import { LANGUAGE_NAMES } from "#shared/workshop/record.ts";

/** "at 10:32", or on another day "on 3 Mar, 10:32" */
export function wordWhen(at: number): string {
  const date = new Date(at);
  const time = date.toLocaleTimeString([], { timeStyle: "short" });
  if (date.toDateString() === new Date().toDateString()) return `at ${time}`;
  return `on ${date.toLocaleDateString([], { day: "numeric", month: "short" })}, ${time}`;
}

/** "24 lines of Python at 10:32" */
export function wordHandIn({ language, code, at }: Omit<HandIn, "member" | "name">): string {
  const lines = counted(code.trimEnd().split("\n").length, "line");
  return `${lines} of ${LANGUAGE_NAMES[language]} ${wordWhen(at)}`;
}
