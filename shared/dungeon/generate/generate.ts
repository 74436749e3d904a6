import { type Random, randomStream } from "../../game/random.ts";
import { ok, type Result, refuse } from "../../game/result.ts";
import { capitalised, grouped } from "../../text.ts";
import { EXIT, GOLD } from "../grid.ts";
import type { DungeonMap } from "../schemas.ts";
import { carveCaves } from "./caves.ts";
import { carveMaze } from "./maze.ts";
import { Rock } from "./rock.ts";
import { carveRooms } from "./rooms.ts";
import type { MapRecipe, MapStyle } from "./styles.ts";

const CARVERS: Record<MapStyle, (rock: Rock, random: Random) => void> = {
  rooms: carveRooms,
  maze: carveMaze,
  caves: carveCaves,
};

const TILES_A_COIN = 100;
const SHARE_NEEDED = 2 / 3;

/** A map that is all of a piece, so it can be won from anywhere. A seed must always give the same one. */
export function generateMap(recipe: MapRecipe, seed: string): Result<DungeonMap> {
  const { style, width, height } = recipe;
  const random = randomStream(seed, `map/${style}`);
  const rock = new Rock(width, height);
  CARVERS[style](rock, random);

  const free = rock.inside.filter((point) => rock.isOpen(point));
  const room = free.length - 1;
  const usual = Math.max(Math.round((width * height) / TILES_A_COIN), 2);
  const forWin = Math.min(Math.ceil((recipe.win ?? 0) / SHARE_NEEDED), room);
  const { gold = Math.max(usual, forWin, recipe.win ?? 0) } = recipe;
  const { win = Math.round(gold * SHARE_NEEDED) } = recipe;
  if (win > gold) {
    return refuse("bad_map", `A map with ${grouped(gold)} gold cannot ask for ${grouped(win)}.`);
  }
  if (gold > room) {
    const message = `This map has room for ${grouped(room)} gold, not ${grouped(gold)}. Make it larger.`;
    return refuse("bad_map", message);
  }
  for (let placed = 0; placed <= gold; placed++) {
    const index = random.below(free.length);
    rock.set(free[index] ?? [0, 0], placed === 0 ? EXIT : GOLD);
    free.copyWithin(index, -1).pop();
  }
  return ok({ name: `${capitalised(style)} ${width}x${height}`, win, rows: rock.rows });
}
