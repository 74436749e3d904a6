import * as z from "zod";
import { ok, type Result, refuse } from "#shared/game/result.ts";
import { LESSONS } from "#shared/workshop/lessons/lessons.ts";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { PlayOrder } from "#shared/workshop/order.ts";
import { makeFragment, parseFragment } from "../../../browser/fragment.ts";
import { cleanCode } from "../editor/clean-code.ts";
import { makeSetting, parseSetting } from "../setting/setting.ts";
import { botFields, familyOf, fingerprint, type NewBot, tidyName } from "./bot.ts";
import { TOO_LONG } from "./bot-file.ts";

const linkedBot = botFields
  .pick({ name: true, language: true, code: true, lesson: true })
  .extend({ setting: z.unknown() });

export async function makeBotLink(bot: NewBot, order: PlayOrder): Promise<string> {
  const { name, language, code, lesson } = bot;
  const fragment = await makeFragment({
    name,
    language,
    code,
    lesson,
    setting: makeSetting(order),
  });
  return `${location.origin}/workshop${fragment}`;
}

export async function parseBotFragment(
  fragment: string,
): Promise<Result<{ bot: NewBot; order: PlayOrder }>> {
  const linked = await parseFragment(
    fragment,
    (value): value is z.infer<typeof linkedBot> => linkedBot.safeParse(value).success,
  );
  if (!linked.ok) return linked;
  const { name, language, setting } = linked.value;
  const code = cleanCode(linked.value.code, language);
  if (code.length > WORKSHOP_LIMITS.codeLength) return TOO_LONG;
  const order = parseSetting(setting);
  if (!order.ok)
    return refuse("bad_link", `This link's game cannot be played. ${order.error.message}`);
  // A lesson that this site does not have leaves an ordinary bot.
  const lesson = LESSONS.find(({ id }) => id === linked.value.lesson);
  const family = familyOf((lesson ?? order.value).rules);
  const bot: NewBot = {
    name: tidyName(name),
    language,
    code,
    family,
    lesson: lesson?.id,
    link: "unrun",
    origin: fingerprint(code),
  };
  return ok({ bot, order: order.value });
}
