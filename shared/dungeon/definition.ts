import type { Definition } from "../game/definition.ts";
import { parse } from "../game/parse.ts";
import { ok, type Result, refuse } from "../game/result.ts";
import type { Occasion } from "../game/world.ts";
import { bundledMap, defaultMap } from "./bundled.ts";
import { freshMap } from "./generate/fresh.ts";
import { RANDOM_MAP } from "./generate/styles.ts";
import { dungeonBots } from "./house-bots.ts";
import { makeMap, parseMap } from "./map/parse.ts";
import { checkStart } from "./map/regions.ts";
import { wordAction } from "./narrate.ts";
import { dungeonRules } from "./rules.ts";
import {
  type DungeonOptions,
  type DungeonRequest,
  dungeonActions,
  dungeonEvent,
  dungeonOptions,
  dungeonRequest,
  dungeonReveal,
  dungeonShown,
  dungeonView,
} from "./schemas.ts";
import type { DungeonShapes } from "./state.ts";
import { DUNGEON_TITLE } from "./title.ts";

type Place = Pick<DungeonOptions, "mapId" | "map" | "start">;

function choosePlace(
  { map: id, mapText, fileName, variant }: DungeonRequest,
  occasion: Occasion,
  base?: Place,
): Result<Place> {
  if (mapText !== undefined) {
    if (id !== undefined) return refuse("malformed", "Give either map or mapText, not both.");
    const parsed = parseMap(mapText, fileName);
    return parsed.ok ? ok({ mapId: null, map: parsed.value.map, start: null }) : parsed;
  }
  // A random map is drawn again for each round, since the last one has been seen.
  if (id === undefined && base && base.mapId !== RANDOM_MAP) return ok(base);
  const mapId = id ?? base?.mapId ?? defaultMap(variant ?? "classic");
  const fresh = freshMap(mapId, occasion);
  if (fresh) return ok({ mapId, ...fresh });
  const map = bundledMap(mapId);
  return map.ok ? ok({ mapId, map: map.value, start: null }) : map;
}

function configure(
  input: unknown,
  occasion: Occasion,
  base?: DungeonOptions,
): Result<DungeonOptions> {
  const request = parse(dungeonRequest, input);
  if (!request.ok) return request;
  const place = choosePlace(request.value, occasion, base);
  if (!place.ok) return place;
  const { mapId, map } = place.value;
  const { variant = base?.variant ?? "classic", first = base?.first ?? 0 } = request.value;
  const { pace = variant === "arena" ? "turns" : (base?.pace ?? "turns") } = request.value;
  const start = request.value.start ? checkStart(map, request.value.start) : ok(place.value.start);
  return start.ok ? checkPace({ variant, pace, mapId, map, start: start.value, first }) : start;
}

function checkPace(options: DungeonOptions): Result<DungeonOptions> {
  return options.variant === "arena" && options.pace === "live"
    ? refuse("malformed", 'pace: The arena is played in turns. Use "turns", or classic.')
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
  title: DUNGEON_TITLE,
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
  checkOptions,
  wordAction,
};
