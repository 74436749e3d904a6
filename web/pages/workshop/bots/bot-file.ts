import { ok, type Refused, type Result, refuse } from "#shared/game/result.ts";
import { counted, quote } from "#shared/text.ts";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import { readFile } from "../../../browser/files.ts";
import { cleanCode } from "../editor/clean-code.ts";
import { type Family, type NewBot, tidyName } from "./bot.ts";

export const TOO_LONG: Refused = refuse(
  "too_large",
  `That is too long. A bot's code may have up to ${counted(WORKSHOP_LIMITS.codeLength, "character")}.`,
);

/** UTF-8 takes up to three bytes for what a string counts as one character. */
const MOST_BYTES = 4 * WORKSHOP_LIMITS.codeLength;

/** Notepad adds ".txt" to a name. */
const FILE_NAME = /^(?<stem>.*)\.(?<extension>pyw?|[mc]?js|java|class|jar)(\.txt)?$/is;

export const isProgramFile = ({ name }: File): boolean => FILE_NAME.test(name);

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
      "is not a bot or a map. A bot's name ends in .py, .js or .mjs, and a map's in .txt.",
    );
  if (file.size > MOST_BYTES) return TOO_LONG;
  const text = await readFile(file);
  if (!text.ok) return text;
  if (text.value.includes("\0") || text.value.startsWith("{\\rtf"))
    return refused("is not plain text. Save the program as text, and open it again.");
  const code = cleanCode(text.value, language);
  if (code.length > WORKSHOP_LIMITS.codeLength) return TOO_LONG;
  if (!code.trim()) return refused("is empty.");
  return ok({ name: tidyName(stem), language, code, family: familyIn(code) ?? usual });
}

function languageOf(extension: string): WorkshopLanguage | undefined {
  return /^py/i.test(extension) ? "python" : /js$/i.test(extension) ? "javascript" : undefined;
}

/** By the library's functions that it calls, or the protocol's words. */
function familyIn(code: string): Family | undefined {
  const isDungeon = /\b(look|pickup)\(\)|["'`](LOOK|MOVE|PICKUP)\b/.test(code);
  const isHeap = /\b(remaining|most)\(\)|["'`]TURN\b/.test(code);
  return isDungeon === isHeap ? undefined : isHeap ? "heap" : "dungeon";
}
