import type { Base, Definition } from "../game/definition.ts";
import { parse } from "../game/parse.ts";
import { ok, type Result, refuse, unwrap } from "../game/result.ts";
import type { SeedAndTime } from "../game/world.ts";
import { LIMITS } from "../limits.ts";
import { dungeonBots } from "./bots/house-bots.ts";
import { dayOf } from "./generate/days.ts";
import { freshMap } from "./generate/fresh.ts";
import { DAILY_MAP, RANDOM_MAP } from "./generate/styles.ts";
import type { Point } from "./grid.ts";
import { bundledMap } from "./map/bundled.ts";
import { makeMap, parseMap } from "./map/parse.ts";
import { checkChosenStart, checkStart } from "./map/regions.ts";
import { dungeonRules } from "./rules/rules.ts";
import { roomFor } from "./rules/setup.ts";
import { playerIn } from "./rules/state.ts";
import {
  type DungeonOptions,
  type DungeonRequest,
  type DungeonShapes,
  dungeonActions,
  dungeonEvent,
  dungeonOptions,
  dungeonRequest,
  dungeonReveal,
  dungeonShown,
  dungeonView,
} from "./schemas.ts";
import { USUAL_VARIANT, VARIANTS, variantOf } from "./variants.ts";
import { wordAction } from "./view/narrate.ts";

type MapAndStart = Pick<DungeonOptions, "mapId" | "map" | "start" | "day">;

function chooseMap(
  { map: id, mapText, fileName, variant }: DungeonRequest,
  seedAndTime: SeedAndTime,
  base?: MapAndStart,
): Result<MapAndStart> {
  if (mapText !== undefined) {
    if (id !== undefined) return refuse("malformed", "Give either map or mapText, not both.");
    const parsed = parseMap(mapText, fileName);
    return parsed.ok ? ok({ mapId: null, map: parsed.value.map, start: null }) : parsed;
  }
  // A random map is drawn again for each round, since the last one has been seen.
  if (id === undefined && base && base.mapId !== RANDOM_MAP) return ok(base);
  const mapId = id ?? base?.mapId ?? VARIANTS[variant ?? USUAL_VARIANT].defaultMap;
  const now = seedAndTime.now();
  const fresh = freshMap(mapId, { newSeed: () => seedAndTime.newSeed(), now: () => now });
  if (fresh) return ok({ mapId, ...fresh, day: mapId === DAILY_MAP ? dayOf(now) : null });
  const map = bundledMap(mapId);
  return map.ok ? ok({ mapId, map: map.value, start: null }) : map;
}

function configure(
  input: unknown,
  seedAndTime: SeedAndTime,
  earlier?: Base<DungeonShapes>,
): Result<DungeonOptions> {
  const base = earlier?.options;
  const request = parse(dungeonRequest, input);
  if (!request.ok) return request;
  const chosen = chooseMap(request.value, seedAndTime, base);
  if (!chosen.ok) return chosen;
  const { mapId, map } = chosen.value;
  const { variant = base?.variant ?? USUAL_VARIANT, first = base?.first ?? 0 } = request.value;
  const { pace = (VARIANTS[variant].canBeLive && base?.pace) || "turns" } = request.value;
  const { start, mapText, map: id } = request.value;
  const options: DungeonOptions = { variant, pace, mapId, map, start: chosen.value.start, first };
  const day = start ? null : (chosen.value.day ?? null);
  // An offer is stored as the options that change, so a day that goes must be written as null.
  if (day !== null || base?.day !== undefined) options.day = day;
  if (!start) return checkPace(options);
  if (earlier?.isHidden && (mapText ?? id) === undefined) {
    return checkPace({ ...options, start: canStartAt(options, start) ? start : null });
  }
  const checked = checkChosenStart(options, start);
  return checked.ok ? checkPace({ ...options, start }) : checked;
}

/** To refuse a start on a hidden map would tell wall from floor, so a bad one is left to chance. */
function canStartAt(options: DungeonOptions, start: Point): boolean {
  const room = Math.min(roomFor({ ...options, start: null }), LIMITS.players);
  return checkChosenStart(options, start).ok && roomFor({ ...options, start }) >= room;
}

/** It goes by the request, since comparing maps would tell a guesser about the hidden one. */
function wordUnshown(input: unknown, base: DungeonOptions): string[] {
  const { map, mapText, start } = unwrap(parse(dungeonRequest, input));
  const dropsStart = !start && base.start && map === base.mapId && map !== DAILY_MAP;
  return [
    ...(mapText === undefined ? [] : ["the map is one that they have brought"]),
    ...(start ? [`they have chosen ${start.join()} as the start`] : []),
    ...(dropsStart ? ["chance picks the start"] : []),
  ];
}

function checkPace(options: DungeonOptions): Result<DungeonOptions> {
  return options.pace === "live" && !variantOf(options).canBeLive
    ? refuse(
        "malformed",
        `pace: The ${options.variant} is played in turns. Use "turns", or classic.`,
      )
    : ok(options);
}

function checkOptions(options: DungeonOptions): Result<unknown> {
  const { map, start } = options;
  const parsed = parseMap(makeMap({ ...map, name: "Map" }));
  if (!parsed.ok) return parsed;
  if (JSON.stringify(parsed.value.map.rows) !== JSON.stringify(map.rows)) {
    return refuse("bad_map", "The map is not in its cleaned form.");
  }
  const checked = start && checkStart(map, start);
  return checked?.ok === false ? checked : checkPace(options);
}

export const dungeon: Definition<DungeonShapes> = {
  id: "dungeon",
  title: "Dungeon of Dooom",
  rules: dungeonRules,
  bots: dungeonBots,
  defaultSeats: [{ kind: "human" }],
  schemas: {
    request: dungeonRequest,
    actions: dungeonActions,
    options: dungeonOptions,
    shown: dungeonShown,
    event: dungeonEvent,
    view: dungeonView,
    reveal: dungeonReveal,
  },
  configure,
  wordUnshown,
  checkOptions,
  tally(state, seat) {
    const { route, gold } = playerIn(state, seat);
    return { moves: route.length, gold, route };
  },
  wordAction,
};
