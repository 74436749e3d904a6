import { strToU8, zipSync } from "fflate";
import { makeMap } from "#shared/dungeon/map/parse.ts";
import { STARTERS } from "#shared/starters.ts";
import type { PlayOrder } from "#shared/workshop/order.ts";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import { download, fileStemFor } from "../../../browser/files.ts";
import { bundledIdOf } from "../setting/setting.ts";
import type { NewBot } from "./bot.ts";

const MAP_FILE = "map.txt";
const INTERPRETERS: Record<WorkshopLanguage, string> = { python: "python3", javascript: "node" };

function flagsFor(order: PlayOrder): Record<string, string | number | undefined> {
  if (order.rules === "dungeon") {
    const { variant, map, against, role, start } = order;
    const mapName = bundledIdOf(map) ?? MAP_FILE;
    return { variant, map: mapName, against: against.join(), role, start: start?.join() };
  }
  const { count, maxTake, first, against } = order;
  return { count, "max-take": maxTake, first: first + 1, players: `program,${against}` };
}

/** Plays the order's round, from inside the folder. */
function commandFor(order: PlayOrder, language: WorkshopLanguage): string {
  const exec = `"${INTERPRETERS[language]} ${STARTERS[language].botFile}"`;
  const flags = Object.entries({ ...flagsFor(order), seed: order.seed, exec })
    .filter(([, value]) => value)
    .map(([flag, value]) => `--${flag} ${value}`);
  return `parlour play ${order.rules} ${flags.join(" ")}`;
}

function readMe({ language }: NewBot, order: PlayOrder): string {
  const windows = language === "python" ? "On Windows, write python in place of python3.\n" : "";
  return `Your bot is ${STARTERS[language].botFile}. To play the same round as the workshop's Run,
open a terminal in this folder and run:

    ${commandFor(order, language)}

${windows}A bot that draws random numbers of its own will draw other ones there.
To install parlour, see ${location.origin}/docs/command
`;
}

/** A zip of one folder, which has all that the bot needs to play the order's round under --exec. */
export function downloadFolder(bot: NewBot, order: PlayOrder): void {
  const { botFile, library } = STARTERS[bot.language];
  const files: Record<string, string> = {
    [botFile]: bot.code,
    ...library,
    "README.txt": readMe(bot, order),
  };
  if (order.rules === "dungeon" && !bundledIdOf(order.map)) files[MAP_FILE] = makeMap(order.map);
  const folder = fileStemFor(bot.name, "bot");
  const entries = Object.entries(files).map(([name, text]) => [`${folder}/${name}`, strToU8(text)]);
  download(`${folder}.zip`, zipSync(Object.fromEntries(entries)), "application/zip");
}
