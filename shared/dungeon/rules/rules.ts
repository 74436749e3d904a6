import type { Random } from "../../game/random.ts";
import { ok } from "../../game/result.ts";
import { OVERHEAD, type Rules } from "../../game/rules.ts";
import { seatsWhere } from "../../game/seats.ts";
import { LIMITS } from "../../limits.ts";
import { type Direction, neighbour } from "../grid.ts";
import type { DungeonAction, DungeonMap, DungeonOptions, DungeonShapes } from "../schemas.ts";
import { ROLES, type Variant, variantOf } from "../variants.ts";
import { obstacleTo } from "../view/obstacles.ts";
import { foldDungeon, outsideView } from "../view/view.ts";
import { addGold, attack, fall, gift, pickUpShared } from "./arena.ts";
import { leaveChase, takeTurn } from "./chase.ts";
import { roomFor, setup } from "./setup.ts";
import { figuresFromOverhead, lookAround, showChangeAt } from "./sight.ts";
import {
  type DungeonState,
  type Events,
  isInside,
  markTaken,
  outcomeOf,
  type PlayerState,
  playerAt,
  playerIn,
  tileFor,
} from "./state.ts";
import { endTurn, fighterOf, pay } from "./turns.ts";

export const dungeonRules: Rules<DungeonShapes> = {
  revision: 1,
  minSeats: 1,
  maxSeats: LIMITS.players,
  show: ({ variant, pace, mapId, map, first, day }) => ({
    variant,
    pace,
    map: mapId,
    name: map.name,
    first,
    ...(typeof day === "number" && { day }),
  }),
  preview: ({ map }) => outsideView(map.win, []),
  mostPlayers: (options) => (variantOf(options).hasVillain ? ROLES.length : LIMITS.players),
  hasRoles: (options) => variantOf(options).hasVillain,
  roomFor,
  setup,

  toMove(state) {
    if (outcomeOf(state)) return [];
    return state.turn === null ? seatsWhere(state.players, isInside) : [state.turn];
  },
  turnsTaken: (state, seat) => playerIn(state, seat).turns,
  isOut: (state, seat) => playerIn(state, seat).isOut,

  apply(state, seat, action, random) {
    const player = playerIn(state, seat);
    const obstacle = obstacleTo(action, {
      variant: variantOf(state),
      position: player.position,
      gold: player.gold,
      items: player.items,
      tileAt: (point) => tileFor(state, player, point),
      isOccupied: (point) => playerAt(state, point) !== undefined,
    });
    if (obstacle) return obstacle;
    const { chase } = state;
    return ok(
      chase ? takeTurn(state, chase, player, action) : carryOut(state, player, action, random),
    );
  },

  pass(state, seat) {
    const player = playerIn(state, seat);
    return state.chase ? takeTurn(state, state.chase, player) : endTurn(state, player);
  },

  leave(state, seat) {
    const player = playerIn(state, seat);
    if (state.chase) return leaveChase(state, state.chase, player);
    const events = variantOf(state).sharesGold ? fall(state, player) : vanish(state, player);
    return state.turn === seat ? [...events, ...endTurn(state, player)] : events;
  },

  view(state, eyes) {
    const { chase } = state;
    if (chase && eyes !== OVERHEAD) return (eyes !== null && chase.views[eyes]) || chase.outside;
    const scores = state.players.map((player) => ({
      gold: player?.gold ?? 0,
      moves: player?.route.length ?? 0,
    }));
    const outside = chase ? { ...chase.outside, scores } : outsideView(state.goal, scores);
    if (eyes === OVERHEAD) {
      const memory = { left: 0, top: 0, rows: [...state.rows] };
      return { ...outside, memory, others: figuresFromOverhead(state), deeds: state.deeds };
    }
    const player = eyes === null ? null : state.players[eyes];
    if (!player) return outside;
    const { sight, gold, memory, deeds } = player;
    const arena = variantOf(state).hasFights ? fighterOf(player) : null;
    return { ...outside, ...sight, gold, memory, deeds, arena };
  },

  fold: foldDungeon,
  outcome: outcomeOf,
  reveal: ({ rows, players, chase }) => ({
    rows: [...rows],
    routes: players.map((player) => player && { start: player.start, moves: player.route }),
    ...(chase && {
      chase: { gold: players.map((player) => player?.gold ?? 0), nearest: chase.nearest },
    }),
  }),
};

function carryOut(
  state: DungeonState,
  player: PlayerState,
  action: DungeonAction,
  random: Random,
): Events {
  switch (action.type) {
    case "move":
      return move(state, player, action.direction);
    case "pickup":
      return variantOf(state).sharesGold
        ? pickUpShared(state, player)
        : pickUpOwnCoin(state, player);
    case "endturn":
      return endTurn(state, player);
    case "attack":
    case "gift": {
      const other = playerAt(state, neighbour(player.position, action.direction));
      if (!other) throw new Error("An action on nobody was let through");
      return action.type === "gift"
        ? gift(state, player, other)
        : attack(state, player, other, random);
    }
    default:
      throw new Error("An action of the chase was let through");
  }
}

function move(state: DungeonState, player: PlayerState, direction: Direction): Events {
  const from = player.position;
  player.position = neighbour(from, direction);
  player.route += direction;
  return [
    { to: "all", event: { type: "moved", seat: player.seat } },
    ...showChangeAt(state, [from, player.position]),
    ...pay(state, player, "move"),
  ];
}

function pickUpOwnCoin(state: DungeonState, player: PlayerState): Events {
  markTaken(state, player);
  return [...addGold(player, 1), ...lookAround(state, player), ...pay(state, player, "pickup")];
}

function vanish(state: DungeonState, player: PlayerState): Events {
  player.isOut = true;
  return showChangeAt(state, [player.position]);
}

/** For a round that is played in this process, on a map that is already in hand. */
export function localOptions(variant: Variant, map: DungeonMap): DungeonOptions {
  return { variant, pace: "turns", mapId: null, map, start: null, first: 0 };
}
