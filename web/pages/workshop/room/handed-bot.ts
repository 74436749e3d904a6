// Between a bot of the workshop and a hand-in.
import { type Refused, refuse } from "#shared/game/result.ts";
import type { Challenge } from "#shared/room/view.ts";
import { LESSONS } from "#shared/workshop/lessons/lessons.ts";
import type { Source } from "#shared/workshop/record.ts";
import { familyOf, type NewBot, tidyName } from "../bots/bot.ts";
import { familyIn } from "../bots/bot-file.ts";

/** A hand-in as a bot, at its lesson or else in the dungeon. */
export function botFrom({ language, code }: Source, challenge: Challenge, name: string): NewBot {
  const lesson = LESSONS.find(({ id }) => id === challenge.lesson);
  const family = familyOf(lesson?.rules ?? "dungeon");
  return { name: tidyName(name), language, code, family, lesson: lesson?.id };
}

/** Why this bot will not do for the challenge, if it will not. */
export function checkBot(
  { code, language, family }: NewBot,
  { kind }: Challenge,
): Refused | undefined {
  if (!code.trim()) return refuse("malformed", "There is no code to hand in.");
  if (kind !== "bot" || (familyIn(code, language) ?? family) === "dungeon") return undefined;
  return refuse(
    "wrong_challenge",
    "This bot plays Sticks and Pebbles, and the challenge is in the dungeon. Choose the dungeon as the game, or open another bot.",
  );
}
