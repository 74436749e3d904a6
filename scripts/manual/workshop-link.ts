import { readFileSync } from "node:fs";
import { join } from "node:path";
import { VARIANTS } from "../../shared/dungeon/variants.ts";
import { STICKS } from "../../shared/heap/view.ts";
import { LANGUAGE_NAMES } from "../../shared/workshop/record.ts";
import { makeFragment } from "../../web/browser/fragment.ts";

function settingOf(project: string, rules: string): object | undefined {
  if (rules === "sticks") return { ...STICKS.defaults, against: ["random"], first: 0 };
  if (rules !== "dungeon") return undefined;
  const map = readFileSync(join(project, `maps/${VARIANTS.classic.defaultMap}.txt`), "utf8");
  return { variant: "classic", map, against: [] };
}

/** For a block of code that is a whole bot. It names its game after its language, as "python dungeon". */
export async function workshopLink(
  project: string,
  code: string,
  [language = "", rules = ""]: string[],
): Promise<string | undefined> {
  const setting = Object.hasOwn(LANGUAGE_NAMES, language) && settingOf(project, rules);
  if (!setting) return undefined;
  const bot = { name: "From the manual", language, code: `${code}\n` };
  return `/workshop${await makeFragment({ ...bot, setting: { ...setting, rules, seed: "1" } })}`;
}
