// A bot's folder as a zip, out and in again. Both ways are here, so that they load as one file.
import { strToU8, unzipSync, zipSync } from "fflate";
import { decodeText } from "#shared/decode.ts";
import { bundledMaps } from "#shared/dungeon/map/bundled.ts";
import { makeMap } from "#shared/dungeon/map/parse.ts";
import { ok, type Refused, type Result, refuse } from "#shared/game/result.ts";
import { STARTERS } from "#shared/starters.ts";
import { quote } from "#shared/text.ts";
import type { PlayOrder } from "#shared/workshop/order.ts";
import type { Source, WorkshopLanguage } from "#shared/workshop/record.ts";
import { download, fileStemFor } from "../../../browser/files.ts";
import { bundledIdOf, parseSetting, usualDungeon } from "../setting/setting.ts";
import type { NewBot } from "./bot.ts";
import { isLibraryName, isProgramName, MOST_BYTES } from "./bot-file.ts";

const MAP_FILE = "map.txt";
const README_FILE = "README.txt";
const ZIP_MEGABYTES = 20;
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
export function commandFor(order: PlayOrder, language: WorkshopLanguage): string {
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

/** The text of each file, by its path. */
export type Files = Record<string, string>;

/** A bot, and the library under it. */
export function filesOf({ language, code }: Source): Files {
  const { botFile, library } = STARTERS[language];
  return { [botFile]: code, ...library };
}

export function within(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]),
  );
}

/** Downloads a zip of one folder. */
export function downloadZip(folder: string, files: Files): void {
  const entries = Object.entries(within(folder, files)).map(([path, text]) => [
    path,
    strToU8(text),
  ]);
  download(`${folder}.zip`, zipSync(Object.fromEntries(entries)), "application/zip");
}

/** The folder has all that the bot needs to play the order's round under --exec. */
export function downloadFolder(bot: NewBot, order: PlayOrder): void {
  const files: Files = { ...filesOf(bot), [README_FILE]: readMe(bot, order) };
  if (order.rules === "dungeon" && !bundledIdOf(order.map)) files[MAP_FILE] = makeMap(order.map);
  downloadZip(fileStemFor(bot.name, "bot"), files);
}

interface Folder {
  /** It has the folder's name, since every download's bot has the same one. */
  bot: File;
  map?: File;
  /** The game of the README's command. If that names the map's file, this has the usual map. */
  order?: PlayOrder;
  /** It has or names a map, and not just a lesson's practice round. */
  bringsMap: boolean;
}

function flagsIn(readMeText: string): Record<string, string | undefined> {
  const [, rules, rest = ""] = /^ +parlour play (\w+) (.*)/m.exec(readMeText) ?? [];
  const flags = [...rest.matchAll(/--([\w-]+) (\S+)/g)].map(([, flag, value]) => [flag, value]);
  return { ...Object.fromEntries(flags), rules };
}

/** The reverse of `flagsFor`. A README that has been rewritten gives no game. */
function orderFrom(flags: Record<string, string | undefined>): PlayOrder | undefined {
  const rivals = flags.against ?? flags.players?.replace("program,", "");
  const order = parseSetting({
    ...flags,
    against: rivals?.split(",") ?? [],
    map: makeMap(bundledMaps.get(flags.map ?? "") ?? usualDungeon().map),
    count: Number(flags.count),
    maxTake: Number(flags["max-take"]),
    first: Number(flags.first) - 1,
  });
  return order.ok ? order.value : undefined;
}

/** Windows has been known to part a zip's paths with backslashes. */
const partsOf = (path: string): string[] => path.split(/[/\\]/);
const nameOf = (path: string): string => partsOf(path).at(-1) ?? "";

/** What macOS, editors and interpreters leave in a folder. */
const CLUTTER = /^(\.[^.].*|__MACOSX|__pycache__|node_modules|venv)$/;

/** Programs that are called "bot", or if there are none, any but the library. */
function botsAmong(paths: string[]): string[] {
  const programs = paths.filter(
    (path) =>
      isProgramName(nameOf(path)) &&
      !isLibraryName(nameOf(path)) &&
      !partsOf(path).some((part) => CLUTTER.test(part)),
  );
  const named = programs.filter((path) => /^bot\./i.test(nameOf(path)));
  return named.length > 0 ? named : programs;
}

/** The most bytes that each file has, packed or not. Nothing is unpacked to learn this. */
function sizesIn(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(zip, {
    filter({ name, size, originalSize }): boolean {
      if (!sizes.has(name)) sizes.set(name, Math.max(size, originalSize));
      return false;
    },
  });
  return sizes;
}

/** Unpacks only the bot, and the map and the README that are beside it. */
export async function readFolder(file: File): Promise<Result<Folder>> {
  const refused = (why: string): Refused => refuse("unreadable", `${quote(file.name)} ${why}`);
  if (file.size > ZIP_MEGABYTES * 2 ** 20)
    return refused(`is over ${ZIP_MEGABYTES} MB. Unzip it, and open the bot's own file.`);
  try {
    const zip = new Uint8Array(await file.arrayBuffer());
    const sizes = sizesIn(zip);
    const [path, ...others] = botsAmong([...sizes.keys()]);
    if (!path) return refused("has no bot in it. A bot's name ends in .py, .js or .mjs.");
    if (others.length > 0) return refused("has several bots. Unzip it, and open one of them.");
    const name = nameOf(path);
    const beside = (other: string): string => path.slice(0, -name.length) + other;
    const wanted = new Set([path, beside(MAP_FILE), beside(README_FILE)]);
    const large = [...wanted].find((each) => (sizes.get(each) ?? 0) > MOST_BYTES);
    if (large) return refused(`has a file that is too large: ${quote(nameOf(large))}.`);
    // A name that the zip has twice is unpacked once.
    const files = unzipSync(zip, { filter: (each) => wanted.delete(each.name) });
    const map = files[beside(MAP_FILE)];
    const flags = flagsIn(decodeText(files[beside(README_FILE)] ?? new Uint8Array()));
    const folder = partsOf(path).at(-2) ?? file.name.replace(/\.zip$/i, "");
    const botName = name.replace(/^bot(?=\.)/i, () => folder);
    return ok({
      bot: new File([files[path] ?? ""], botName),
      map: map && new File([map], MAP_FILE),
      order: orderFrom(flags),
      bringsMap: Boolean(map ?? flags.map) && !flags.start,
    });
  } catch {
    return refused("is damaged, or has a password. Unzip it, and open the bot's own file.");
  }
}
