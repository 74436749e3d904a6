import type { Seat, Told } from "../../game/rules.ts";
import type { Outcome, SeatKind } from "../../game/schemas.ts";
import { seatsWhere } from "../../game/seats.ts";
import { EXIT, FLOOR, GOLD, isSamePoint, type Point, tileAt } from "../grid.ts";
import type { DungeonEvent, DungeonView, Memory, Nearest, Sight } from "../schemas.ts";
import type { Variant } from "../variants.ts";

export interface PlayerState {
  readonly seat: Seat;
  readonly kind: SeatKind;
  readonly start: Point;
  position: Point;
  /** Its moves, a letter each. */
  route: string;
  turns: number;
  gold: number;
  /** Where gold is not shared, the coins that it has taken, a bit for each tile. They lie on for the others. */
  readonly taken: Record<number, number>;
  health: number;
  /** A letter each. */
  items: string;
  /** The action points left in its turn. */
  points: number;
  misses: number;
  /** Its latest look, which stays as it was once it is out. */
  sight: Sight | null;
  memory: Memory;
  deeds: DungeonView["deeds"];
  isOut: boolean;
}

export interface ChaseState {
  readonly hero: Seat;
  /** By seat. Each is the sum of the events that its seat was told, so it can hold no secret. */
  readonly views: (DungeonView | null)[];
  /** What spectators know. */
  outside: DungeonView;
  nearest: Nearest | null;
  outcome: Outcome | null;
}

export interface DungeonState {
  readonly variant: Variant;
  readonly goal: number;
  /** The map as it is now. */
  readonly rows: string[];
  /** Fallen gold, by "x,y". It shows as one coin, and hides the tile that it lies on. */
  readonly piles: Record<string, { gold: number; under: string }>;
  /** By seat; `null` for one that sits this round out. */
  readonly players: readonly (PlayerState | null)[];
  /** `null` when everyone moves as they like. */
  turn: Seat | null;
  /** As seen from overhead. */
  deeds: DungeonView["deeds"];
  chase?: ChaseState;
}

export type Events = Told<DungeonEvent>[];

export function playerIn({ players }: DungeonState, seat: Seat): PlayerState {
  const player = players[seat];
  if (!player) throw new Error(`Seat ${seat} is not in the dungeon`);
  return player;
}

export function isInside(player: PlayerState | null): player is PlayerState {
  return player !== null && !player.isOut;
}

export function playerAt({ players }: DungeonState, point: Point): PlayerState | undefined {
  return players.filter(isInside).find(({ position }) => isSamePoint(position, point));
}

/** The tile at `point`, as it is for this player. */
export function tileFor({ rows }: DungeonState, player: PlayerState, point: Point): string {
  const tile = tileAt(rows, point);
  if (tile !== GOLD) return tile;
  const [word, bit] = bitFor(rows, point);
  return (player.taken[word] ?? 0) & bit ? FLOOR : GOLD;
}

export function markTaken({ rows }: DungeonState, player: PlayerState): void {
  const [word, bit] = bitFor(rows, player.position);
  player.taken[word] = (player.taken[word] ?? 0) | bit;
}

function bitFor(rows: readonly string[], [x, y]: Point): [word: number, bit: number] {
  const index = x * rows.length + y;
  return [index >> 5, 1 << (index & 31)];
}

/** Asked several times for every step, so it makes no list until somebody has won. */
export function outcomeOf({ rows, goal, players, chase }: DungeonState): Outcome | null {
  if (chase) return chase.outcome;
  const hasWon = (player: PlayerState | null): boolean =>
    isInside(player) && player.gold >= goal && tileAt(rows, player.position) === EXIT;
  if (players.some(hasWon)) return { winners: seatsWhere(players, hasWon), reason: "escaped" };
  return players.some(isInside) ? null : { winners: [], reason: "resigned" };
}
