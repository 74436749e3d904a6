// What comes to the workshop from outside: a bot or a map, in a file or in the page's address.
import { useLayoutEffect } from "preact/hooks";
import { ok } from "#shared/game/result.ts";
import { useFragment } from "../../browser/hooks.ts";
import { type MapInput, parseMapInput, readMapInput } from "../../games/dungeon/maps/map-input.ts";
import { parseMapFragment } from "../../games/dungeon/maps/map-link.tsx";
import { useDroppedFile } from "../../ui/file-input.tsx";
import { isProgramFile, readBotFile } from "./bots/bot-file.ts";
import { parseBotFragment } from "./bots/bot-link.ts";
import type { Workshop } from "./workshop.ts";

export function openMap(workshop: Workshop, input: MapInput): void {
  const parsed = parseMapInput(input);
  if (parsed) workshop.takeMap(parsed.ok ? ok(parsed.value.map) : parsed);
}

/** Files that come together are most likely a downloaded folder's, so only the bot and the map are taken. */
export async function openFiles(workshop: Workshop, files: File[]): Promise<void> {
  const own = files.filter(
    ({ name }) => !/^(parlour\.(py|mjs)|lines\.mjs|README\.txt)$/.test(name),
  );
  for (const file of own.length > 0 ? own : files) await openFile(workshop, file);
}

async function openFile(workshop: Workshop, file: File): Promise<void> {
  if (!isProgramFile(file) && /\.(txt|map)$/i.test(file.name))
    return openMap(workshop, await readMapInput(file));
  const { family, lesson } = workshop.starter.value;
  const bot = await readBotFile(file, family);
  if (!bot.ok) return workshop.refuse(bot.error.message);
  workshop.bring({ ...bot.value, lesson: bot.value.family === family ? lesson : undefined });
}

async function openFragment(workshop: Workshop, fragment: string): Promise<void> {
  const [linked, map] = await Promise.all([parseBotFragment(fragment), parseMapFragment(fragment)]);
  if (location.hash !== fragment) return;
  // Left there, it would come again at each reload, and hide what has been typed since.
  history.replaceState(history.state, "", location.pathname + location.search);
  if (linked.ok) workshop.bring(linked.value.bot, linked.value.order);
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
