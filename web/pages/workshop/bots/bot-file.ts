import { ok, type Refused, type Result, refuse } from "#shared/game/result.ts";
import { counted, quote } from "#shared/text.ts";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import { readFile } from "../../../browser/files.ts";
import { cleanCode } from "../editor/clean-code.ts";
import { libraryFunctions } from "../editor/library.ts";
import { type Family, type NewBot, tidyName } from "./bot.ts";

export const TOO_LONG: Refused = refuse(
  "too_large",
  `That is too long. A bot's code may have up to ${counted(WORKSHOP_LIMITS.codeLength, "character")}.`,
);

/** UTF-8 takes up to three bytes for what a string counts as one character. */
export const MOST_BYTES = 4 * WORKSHOP_LIMITS.codeLength;

/** Notepad adds ".txt" to a name. */
const FILE_NAME = /^(?<stem>.*)\.(?<extension>pyw?|[mc]?js|java|class|jar)(\.txt)?$/is;

export const isProgramName = (name: string): boolean => FILE_NAME.test(name);

/** A file that a download has beside the bot and its map. */
export const isLibraryName = (name: string): boolean =>
  /^(parlour\.(py|mjs)|lines\.mjs|README\.txt)$/.test(name);

/** `usual` is for a program that does not show which game it plays. */
export async function readBotFile(file: File, usual: Family): Promise<Result<NewBot>> {
  const { stem = "", extension = "" } = FILE_NAME.exec(file.name)?.groups ?? {};
  const name = quote(file.name);
  const refused = (why: string): Refused => refuse("unreadable", `${name} ${why}`);
  const language = languageOf(extension);
  if (extension && !language)
    return refused(
      "is Java. The workshop runs Python and JavaScript. Play a Java bot with the parlour command.",
    );
  if (!language)
    return refused(
      "is not a bot or a map. A bot's name ends in .py, .js or .mjs, a map's in .txt, and a download's in .zip.",
    );
  if (file.size > MOST_BYTES) return TOO_LONG;
  const text = await readFile(file);
  if (!text.ok) return text;
  if (text.value.includes("\0") || text.value.startsWith("{\\rtf"))
    return refused("is not plain text. Save the program as text, and open it again.");
  const code = cleanCode(text.value, language);
  if (code.length > WORKSHOP_LIMITS.codeLength) return TOO_LONG;
  if (!code.trim()) return refused("is empty.");
  return ok({ name: tidyName(stem), language, code, family: familyIn(code, language) ?? usual });
}

function languageOf(extension: string): WorkshopLanguage | undefined {
  return /^py/i.test(extension) ? "python" : /js$/i.test(extension) ? "javascript" : undefined;
}

const COMMENTS: Record<WorkshopLanguage, RegExp> = {
  python: /(^|\s)#.*/gm,
  javascript: /(^|\s)\/\/.*/gm,
};

/** The game that has more of the library's functions that it calls, and of the protocol's words. */
export function familyIn(text: string, language: WorkshopLanguage): Family | undefined {
  const code = text.replace(COMMENTS[language], "");
  const calls = (name: string): boolean =>
    new RegExp(`\\b${name} ?\\(`).test(code) &&
    !new RegExp(`\\b(def|function|const|let) ${name}\\b`).test(code);
  const called = libraryFunctions(language).filter(({ name }) => calls(name));
  const atHeap = called.filter(({ section }) => section === "Sticks and Pebbles").length;
  const heap = atHeap + Number(/["'`]TURN\b/.test(code));
  const dungeon = called.length - atHeap + Number(/["'`](LOOK|MOVE|PICKUP)\b/.test(code));
  return heap === dungeon ? undefined : heap > dungeon ? "heap" : "dungeon";
}
