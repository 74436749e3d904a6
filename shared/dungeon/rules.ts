import { pick } from "../game/random.ts";
import { ok } from "../game/result.ts";
import type { Rules, Seat, Told } from "../game/rules.ts";
import type { Outcome, SeatKind } from "../game/schemas.ts";
import { nextSeat } from "../game/turns.ts";
import { LIMITS } from "../limits.ts";
import { type Direction, neighbour, type Point, tileAt } from "./grid.ts";
import { startsOf } from "./map/regions.ts";
import { NO_MEMORY, remember } from "./memory.ts";
import type { DungeonEvent } from "./schemas.ts";
import { canSee, sightOf } from "./sight.ts";
import {
  type DungeonShapes,
  type DungeonState,
  isInside,
  type Racer,
  racerIn,
  takeCoin,
  tileFor,
} from "./state.ts";
import { foldDungeon, obstacleTo, outsideView, winsOn } from "./view.ts";

type Events = Told<DungeonEvent>[];

export const dungeonRules: Rules<DungeonShapes> = {
  revision: 1,
  minSeats: 1,
  maxSeats: LIMITS.racers,
  show: ({ variant, mapId, map, first }) => ({ variant, map: mapId, name: map.name, first }),
  preview: ({ map }) => outsideView(map.win, []),

  setup({ map, start: chosen }, lineup, opener, random) {
    const start = chosen ?? pick(random, startsOf(map));
    const racers = lineup.map((kind, seat) => kind && newRacer(seat, kind, start));
    const state = { map, racers, turn: opener };
    showChangeAt(state, [start]);
    return state;
  },

  toMove: (state) => (outcomeOf(state) ? [] : [state.turn]),

  apply(state, seat, action) {
    const racer = racerIn(state, seat);
    const obstacle = obstacleTo(action, racer.position, (point) =>
      tileFor(state.map, racer, point),
    );
    if (obstacle) return obstacle;
    const events =
      action.type === "move" ? move(state, racer, action.direction) : pickUp(state, racer);
    endTurn(state);
    return ok(events);
  },

  pass(state) {
    endTurn(state);
    return [];
  },

  leave(state, seat) {
    const racer = racerIn(state, seat);
    racer.resigned = true;
    if (state.turn === seat) endTurn(state);
    return showChangeAt(state, [racer.position]);
  },

  view(state, viewer) {
    const scores = state.racers.map((racer) => ({
      gold: racer?.gold ?? 0,
      moves: racer?.route.length ?? 0,
    }));
    const outside = outsideView(state.map.win, scores);
    const racer = viewer === null ? null : state.racers[viewer];
    return racer ? { ...outside, ...racer.sight, gold: racer.gold, memory: racer.memory } : outside;
  },

  fold: foldDungeon,
  outcome: outcomeOf,
  reveal: ({ map, racers }) => ({
    rows: map.rows,
    routes: racers.map((racer) => racer && { start: racer.start, moves: racer.route }),
  }),
};

function newRacer(seat: Seat, kind: SeatKind, start: Point): Racer {
  return {
    seat,
    kind,
    start,
    position: start,
    route: "",
    gold: 0,
    taken: {},
    sight: null,
    memory: NO_MEMORY,
    resigned: false,
  };
}

function move(state: DungeonState, racer: Racer, direction: Direction): Events {
  const from = racer.position;
  racer.position = neighbour(from, direction);
  racer.route += direction;
  const moved: Told<DungeonEvent> = { to: "all", event: { type: "moved", seat: racer.seat } };
  return [moved, ...showChangeAt(state, [from, racer.position])];
}

function pickUp(state: DungeonState, racer: Racer): Events {
  takeCoin(state.map, racer);
  return [{ to: "all", event: { type: "picked", seat: racer.seat } }, lookAround(state, racer)];
}

function endTurn(state: DungeonState): void {
  state.turn = nextSeat(state.turn, state.racers.map(isInside));
}

/** Everyone who can see one of these places looks again; nobody else hears of it. */
function showChangeAt(state: DungeonState, places: Point[]): Events {
  return state.racers
    .filter(isInside)
    .filter((racer) => places.some((place) => canSee(racer, place)))
    .map((racer) => lookAround(state, racer));
}

function lookAround(state: DungeonState, racer: Racer): Told<DungeonEvent> {
  const sight = sightOf(state, racer);
  racer.sight = sight;
  racer.memory = remember(racer.memory, sight.position, sight.look);
  return { to: racer.seat, event: { type: "saw", ...sight } };
}

function outcomeOf({ map, racers }: DungeonState): Outcome | null {
  const inside = racers.filter(isInside);
  if (inside.length === 0) return { winners: [], reason: "resigned" };
  const out = inside.filter(({ position, gold }) =>
    winsOn(tileAt(map.rows, position), gold, map.win),
  );
  return out.length ? { winners: out.map(({ seat }) => seat), reason: "escaped" } : null;
}
