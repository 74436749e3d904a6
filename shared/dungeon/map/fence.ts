import { isProse, type NumberedLine } from "./tiles.ts";

/** With whatever is before it, and the name of a language after it. */
const OPENING = /^(.*?`{3,}|\s*~{3,}(?=[a-z]*$))([a-z]*$)?/;
const CLOSING = /`{3}|^\s*~{3,}$/;
const PART_OF_A_MAP = /#|^\s*win\W*\d/i;

/** The lines without a chat message's code fence, or the chat that follows it. They keep their numbers. */
export function unfenced(lines: readonly NumberedLine[]): readonly NumberedLine[] {
  const top = lines.findIndex(({ text }) => OPENING.test(text));
  const foot = lines.findLastIndex(({ text }) => CLOSING.test(text));
  const [first, last] = [lines[top], lines[foot]];
  if (!first || !last || top >= foot) return lines;

  // Some chats let the fence share a line with what it holds.
  const mark = OPENING.exec(first.text)?.[0] ?? "";
  const inside = [
    { ...first, text: first.text.slice(mark.length), margin: [...mark].length },
    ...lines.slice(top + 1, foot),
    { ...last, text: last.text.slice(0, last.text.search(CLOSING)).trimEnd() },
  ].filter(({ text }) => text !== "");
  // Rules above and below a title look like a fence too.
  if (inside.every(isProse)) return lines;
  const after = lines.slice(foot + 1);
  const isChat = !after.some(({ text }) => PART_OF_A_MAP.test(text));
  return [...lines.slice(0, top), ...inside, ...(isChat ? [] : after)];
}
