import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import * as z from "zod";
import { LIMITS } from "#shared/limits.ts";
import { clip, oneLine } from "#shared/text.ts";
import { WORKSHOP_LANGUAGES } from "#shared/workshop/record.ts";

/** One program plays both heap games, and one plays every dungeon. */
export type Family = "dungeon" | "heap";
export const familyOf = (rules: string): Family => (rules === "dungeon" ? "dungeon" : "heap");

export const botFields = z.object({
  name: z.string(),
  language: z.enum(WORKSHOP_LANGUAGES),
  code: z.string(),
  family: z.enum(["dungeon", "heap"]),
  /** The id of the lesson that it answers. */
  lesson: z.string().optional(),
  /** It came in a link, and Run has or has not been pressed on it. */
  link: z.enum(["unrun", "run"]).optional(),
  /** The fingerprint of the code that was in that link. */
  origin: z.string().optional(),
});

export const savedBot = botFields.extend({ id: z.string(), changed: z.number() });

export type NewBot = z.infer<typeof botFields>;
export type SavedBot = z.infer<typeof savedBot>;

/** A bot's place in the workshop. Of the bots that share one, the editor shows one at a time. */
export function placeOf({ family, lesson, language }: NewBot): string {
  return `${lesson ? `lesson-${lesson}` : family}.${language}`;
}

export const fingerprint = (code: string): string => bytesToHex(sha256(utf8ToBytes(code)));

/** It has a link's code, with no change. */
export function isAsLinked({ link, origin, code }: NewBot): boolean {
  return link !== undefined && (!origin || origin === fingerprint(code));
}

export function tidyName(name: string): string {
  return clip(oneLine(name), LIMITS.nameLength) || "My bot";
}
