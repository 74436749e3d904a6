import type { Seat } from "../game/rules.ts";
import type { SeatKind } from "../game/schemas.ts";
import { FLOOR, GOLD, ITEMS, type Point, tileAt } from "./grid.ts";
import type {
  DungeonAction,
  DungeonEvent,
  DungeonMap,
  DungeonOptions,
  DungeonReveal,
  DungeonShown,
  DungeonView,
  Memory,
  Sight,
} from "./schemas.ts";

export interface Racer {
  readonly seat: Seat;
  readonly kind: SeatKind;
  readonly start: Point;
  position: Point;
  /** Its moves, a letter each. */
  route: string;
  gold: number;
  /** The coins that it has taken, a bit for each tile. They still lie there for everyone else. */
  readonly taken: Record<number, number>;
  /** Its latest look, which stays as it was once it has resigned. */
  sight: Sight | null;
  memory: Memory;
  resigned: boolean;
}

export interface DungeonState {
  readonly map: DungeonMap;
  /** By seat; `null` for one that sits this round out. */
  readonly racers: readonly (Racer | null)[];
  turn: Seat;
}

export interface DungeonShapes {
  options: DungeonOptions;
  shown: DungeonShown;
  state: DungeonState;
  action: DungeonAction;
  event: DungeonEvent;
  view: DungeonView;
  reveal: DungeonReveal;
}

export function racerIn({ racers }: DungeonState, seat: Seat): Racer {
  const racer = racers[seat];
  if (!racer) throw new Error(`Seat ${seat} is not in the dungeon`);
  return racer;
}

export function isInside(racer: Racer | null): racer is Racer {
  return racer !== null && !racer.resigned;
}

/** The tile at `point`, as it is for this racer. */
export function tileFor(map: DungeonMap, racer: Racer, point: Point): string {
  const tile = tileAt(map.rows, point);
  if (tile !== GOLD) return ITEMS.includes(tile) ? FLOOR : tile;
  const [word, bit] = bitFor(map, point);
  return (racer.taken[word] ?? 0) & bit ? FLOOR : GOLD;
}

export function takeCoin(map: DungeonMap, racer: Racer): void {
  const [word, bit] = bitFor(map, racer.position);
  racer.taken[word] = (racer.taken[word] ?? 0) | bit;
  racer.gold++;
}

function bitFor({ rows }: DungeonMap, [x, y]: Point): [word: number, bit: number] {
  const index = x * rows.length + y;
  return [index >> 5, 1 << (index & 31)];
}
