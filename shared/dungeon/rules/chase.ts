import { OVERHEAD, type Seat } from "../../game/rules.ts";
import {
  type Direction,
  EXIT,
  FLOOR,
  GOLD,
  isSamePoint,
  neighbour,
  offsetFrom,
  type Point,
  stepsBetween,
  stretchOf,
  tileAt,
  WALL,
  withTile,
} from "../grid.ts";
import type { DungeonAction, DungeonEvent, DungeonView, Sight } from "../schemas.ts";
import { CHASE, REACH, type Role } from "../variants.ts";
import { enterChase, isInLook, ROLE_TILES, roleIn } from "../view/chase.ts";
import { walkBetween } from "../view/paths.ts";
import { foldDungeon, outsideView } from "../view/view.ts";
import { figuresFromOverhead, lay } from "./sight.ts";
import {
  type ChaseState,
  type DungeonState,
  type Events,
  isInside,
  type PlayerState,
  playerIn,
} from "./state.ts";
import { endTurn } from "./turns.ts";

// A hero and a villain, each of whom learns of the other only that a turn has passed.

export function beginChase(state: DungeonState, hero: Seat): void {
  const villain = otherThan(state, hero)?.seat ?? null;
  const scores = state.players.map(() => ({ gold: 0, moves: 0 }));
  const viewAs = (role: Role | null): DungeonView =>
    enterChase(outsideView(state.goal, scores), { hero, villain, role });
  const views = state.players.map((player) => player && viewAs(roleIn({ hero }, player.seat)));
  state.chase = { hero, views, outside: viewAs(null), nearest: null, outcome: null };
  measureGap(state, state.chase);
}

/** With no action, the player's turn has been passed. */
export function takeTurn(
  state: DungeonState,
  chase: ChaseState,
  player: PlayerState,
  action?: DungeonAction,
): Events {
  endTurn(state, player);
  const events: Events = [
    { to: "all", event: { type: "turned", role: roleIn(chase, player.seat) } },
    ...(action ? attempt(state, chase, player, action) : []),
  ];
  if (roleIn(chase, player.seat) === "villain" && !player.isOut && player.turns >= CHASE.turns)
    chase.outcome ??= { winners: [], reason: "stalemate" };
  return told(chase, events);
}

export function leaveChase(state: DungeonState, chase: ChaseState, player: PlayerState): Events {
  return told(chase, dropOut(state, chase, player, "resigned"));
}

function attempt(
  state: DungeonState,
  chase: ChaseState,
  player: PlayerState,
  action: DungeonAction,
): Events {
  const { seat, position, gold } = player;
  const tried = (succeeded: boolean, events: Events = []): Events => [
    { to: seat, event: { type: "tried", action, succeeded } },
    ...events,
  ];
  const isOn = (tile: string, point: Point = position): boolean =>
    tileAt(state.rows, point) === tile;
  switch (action.type) {
    case "look":
      return tried(true, [{ to: seat, event: { type: "saw", ...look(state, chase, player) } }]);
    case "move":
      return isOn(WALL, neighbour(position, action.direction))
        ? tried(false)
        : tried(true, move(state, chase, player, action.direction));
    case "pickup":
      return isOn(GOLD) ? tried(true, pickUp(state, player)) : tried(false);
    case "exit":
      if (!isOn(EXIT) || gold < state.goal)
        return tried(false, dropOut(state, chase, player, "quit_early"));
      chase.outcome = { winners: [seat], reason: "escaped" };
      return tried(true);
    default:
      return tried(true);
  }
}

function look(state: DungeonState, chase: ChaseState, player: PlayerState): Sight {
  const [x, y] = player.position;
  const rows = Array.from({ length: 2 * REACH + 1 }, (_, row) =>
    stretchOf(state.rows, y - REACH + row, x - REACH, x + REACH + 1),
  );
  const seen = state.players
    .filter(isInside)
    .filter(({ position }) => isInLook(player.position, position));
  for (const each of seen) {
    const [column, row] = offsetFrom([x - REACH, y - REACH], each.position);
    rows[row] = withTile(rows[row] ?? "", column, ROLE_TILES[roleIn(chase, each.seat)]);
  }
  return {
    position: offsetFrom(player.start, player.position),
    look: rows,
    others: seen
      .filter((each) => each !== player)
      .map(({ seat, position }) => ({ seat, position: offsetFrom(player.start, position) })),
  };
}

function move(
  state: DungeonState,
  chase: ChaseState,
  player: PlayerState,
  direction: Direction,
): Events {
  player.position = neighbour(player.position, direction);
  player.route += direction;
  measureGap(state, chase);
  const villain = otherThan(state, chase.hero);
  if (villain && isSamePoint(villain.position, playerIn(state, chase.hero).position))
    chase.outcome = { winners: [villain.seat], reason: "caught" };
  return [...privately(player, { type: "moved", seat: player.seat }), showFigures(state)];
}

function pickUp(state: DungeonState, player: PlayerState): Events {
  const scored = privately(player, { type: "scored", seat: player.seat, gold: ++player.gold });
  return [...scored, ...lay(state, player.position, FLOOR)];
}

/** A hero who leaves has lost to the villain. After the villain, the hero plays on alone. */
function dropOut(
  state: DungeonState,
  chase: ChaseState,
  player: PlayerState,
  reason: string,
): Events {
  if (player.seat === chase.hero) {
    const villain = otherThan(state, chase.hero);
    chase.outcome = { winners: villain ? [villain.seat] : [], reason };
    return [];
  }
  player.isOut = true;
  state.turn = chase.hero;
  return [{ to: "all", event: { type: "alone" } }, showFigures(state)];
}

function measureGap(state: DungeonState, chase: ChaseState): void {
  const { position, turns } = playerIn(state, chase.hero);
  const villain = otherThan(state, chase.hero);
  const record = chase.nearest?.steps ?? Number.POSITIVE_INFINITY;
  if (!villain || stepsBetween(position, villain.position) >= record) return;
  const steps = walkBetween(state.rows, position, villain.position, record - 1);
  if (steps !== undefined) chase.nearest = { steps, turn: turns };
}

function otherThan({ players }: DungeonState, seat: Seat): PlayerState | undefined {
  return players.filter(isInside).find((player) => player.seat !== seat);
}

function privately({ seat }: PlayerState, event: DungeonEvent): Events {
  return [
    { to: seat, event },
    { to: OVERHEAD, event },
  ];
}

function showFigures(state: DungeonState): Events[number] {
  return { to: OVERHEAD, event: { type: "stood", others: figuresFromOverhead(state) } };
}

/** Adds the events to the view of everyone who hears them. */
function told(chase: ChaseState, events: Events): Events {
  for (const { to, event } of events) {
    if (to === "all") chase.outside = foldDungeon(chase.outside, event, null);
    for (const [seat, view] of chase.views.entries())
      if (view && (to === "all" || to === seat)) chase.views[seat] = foldDungeon(view, event, seat);
  }
  return events;
}
