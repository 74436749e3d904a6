// What comes to the workshop from outside: a bot or a map, in a file or in the page's address.
import { useLayoutEffect } from "preact/hooks";
import { ok } from "#shared/game/result.ts";
import type { PlayOrder } from "#shared/workshop/order.ts";
import { useFragment } from "../../browser/hooks.ts";
import { type MapInput, parseMapInput, readMapInput } from "../../games/dungeon/maps/map-input.ts";
import { parseMapFragment } from "../../games/dungeon/maps/map-link.tsx";
import { useDroppedFile } from "../../ui/file-input.tsx";
import { familyOf } from "./bots/bot.ts";
import { isLibraryName, isProgramName, readBotFile } from "./bots/bot-file.ts";
import { parseBotFragment } from "./bots/bot-link.ts";
import type { Workshop } from "./workshop.ts";

export function openMap(workshop: Workshop, input: MapInput): void {
  const parsed = parseMapInput(input);
  if (parsed) workshop.takeMap(parsed.ok ? ok(parsed.value.map) : parsed);
}

const isMapFile = ({ name }: File): boolean => !isProgramName(name) && /\.(txt|map)$/i.test(name);

/** Files that come together are most likely a downloaded folder's, so only the bot and the map are taken. */
export async function openFiles(workshop: Workshop, files: File[]): Promise<void> {
  const own = files.filter(({ name }) => !isLibraryName(name));
  for (const file of own.length > 0 ? own : files) {
    if (/\.zip$/i.test(file.name)) await openZip(workshop, file);
    else if (isMapFile(file)) openMap(workshop, await readMapInput(file));
    else await openBot(workshop, file, own.some(isMapFile));
  }
}

async function openZip(workshop: Workshop, file: File): Promise<void> {
  const zips = await import("./bots/folder.ts").catch(() => undefined);
  if (!zips)
    return workshop.refuse(
      "Opening a zip needs a connection. Unzip it, and open the bot's own file.",
    );
  const folder = await zips.readFolder(file);
  if (!folder.ok) return workshop.refuse(folder.error.message);
  const { bot, map, order, bringsMap } = folder.value;
  const isOpen = await openBot(workshop, bot, bringsMap, order);
  if (isOpen && map && !workshop.lesson.value) openMap(workshop, await readMapInput(map));
}

/** A bot goes into the lesson that is open, unless it plays another game or brings a map. */
async function openBot(
  workshop: Workshop,
  file: File,
  bringsMap: boolean,
  order?: PlayOrder,
): Promise<boolean> {
  const { family, lesson } = workshop.starter.value;
  const bot = await readBotFile(file, order ? familyOf(order.rules) : family);
  if (bot.ok) {
    const suitsLesson = bot.value.family === family && !bringsMap;
    workshop.bring({ ...bot.value, lesson: suitsLesson ? lesson : undefined }, order);
  } else workshop.refuse(bot.error.message);
  return bot.ok;
}

async function openFragment(workshop: Workshop, fragment: string): Promise<void> {
  const [linked, map] = await Promise.all([parseBotFragment(fragment), parseMapFragment(fragment)]);
  if (location.hash !== fragment) return;
  // Left there, it would come again at each reload, and hide what has been typed since.
  history.replaceState(history.state, "", location.pathname + location.search);
  if (linked.ok) workshop.openLink(linked.value.bot, linked.value.order);
  else if (map.ok) workshop.takeMap(map);
  else workshop.refuse(linked.error.message);
}

export function useArrivals(workshop: Workshop): void {
  const fragment = useFragment();
  useLayoutEffect(() => {
    if (fragment) void openFragment(workshop, fragment);
  });
  useDroppedFile((...files) => openFiles(workshop, files));
}
