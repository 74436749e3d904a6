import type { Definition } from "../game/definition.ts";
import { parse } from "../game/parse.ts";
import { ok, type Result, refuse } from "../game/result.ts";
import { bundledMap, DEFAULT_MAP } from "./bundled.ts";
import { dungeonBots } from "./house-bots.ts";
import { parseMap } from "./map/parse.ts";
import { checkStart } from "./map/regions.ts";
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

type Place = Pick<DungeonOptions, "mapId" | "map" | "start">;

function choosePlace({ map: id, mapText, fileName }: DungeonRequest, base?: Place): Result<Place> {
  if (mapText !== undefined) {
    if (id !== undefined) return refuse("malformed", "Give either map or mapText, not both.");
    const parsed = parseMap(mapText, fileName);
    return parsed.ok ? ok({ mapId: null, map: parsed.value.map, start: null }) : parsed;
  }
  if (id === undefined && base) return ok(base);
  const mapId = id ?? DEFAULT_MAP;
  const map = bundledMap(mapId);
  return map.ok ? ok({ mapId, map: map.value, start: null }) : map;
}

function configure(input: unknown, base?: DungeonOptions): Result<DungeonOptions> {
  const request = parse(dungeonRequest, input);
  if (!request.ok) return request;
  const place = choosePlace(request.value, base);
  if (!place.ok) return place;
  const { mapId, map } = place.value;
  const { variant = base?.variant ?? "classic", first = base?.first ?? 0 } = request.value;
  const start = request.value.start ? checkStart(map, request.value.start) : ok(place.value.start);
  return start.ok ? ok({ variant, mapId, map, start: start.value, first }) : start;
}

export const dungeon: Definition<DungeonShapes> = {
  id: "dungeon",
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
};
