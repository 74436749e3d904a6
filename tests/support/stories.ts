// Random games for property tests: a set-up, and the requests that are then made of it.

import fc from "fast-check";
import { expect } from "vitest";
import {
  attack,
  chat,
  DECLINE,
  END_TURN,
  EXIT,
  gift,
  LOOK,
  PICKUP,
  RESIGN,
  RESTART,
  START,
  steps,
  take,
  WAIT,
} from "./actions.ts";
import { host } from "./engine.ts";
import { bulk } from "./long.ts";

export const SETTINGS = { seed: 2026, numRuns: bulk(25, 80) };

export const STYLES = [
  { variant: "classic", pace: "turns" },
  { variant: "classic", pace: "live" },
  { variant: "arena" },
  { variant: "chase" },
];

const seat = fc.nat(4);

const tableAction = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.constantFrom(
      RESIGN,
      RESTART,
      { ...RESTART, bot: "random" },
      START,
      DECLINE,
      chat("hi"),
    ),
  },
  { weight: 2, arbitrary: fc.constantFrom("join", "come back", "wait", "wait", "come or go") },
  seat.chain((seat) =>
    fc.constantFrom(
      { type: "free", seat },
      { type: "watch", watches: seat === 0 },
      { type: "addbot", bot: "random", seat },
      { type: "rename", name: `Name ${seat}` },
      { type: "configure", settings: { clock: [null, 30, 40][seat % 3] } },
    ),
  ),
);

/** Mostly by whoever is to move, so that rounds get somewhere. */
export const requestsOf = (action) =>
  fc.array(
    fc.record({
      seat: fc.option(seat, { freq: 2, nil: "mover" }),
      actions: fc.oneof(
        { weight: 6, arbitrary: fc.array(action, { minLength: 1, maxLength: 3 }) },
        { weight: 1, arbitrary: fc.tuple(tableAction) },
      ),
    }),
    { minLength: 20, maxLength: 120, size: "max" },
  );

const settings = fc.record({ clock: fc.constantFrom(null, 5), open: fc.boolean() });

const heapStory = fc.record({
  rules: fc.constantFrom("pebbles", "sticks"),
  options: fc.record({
    count: fc.integer({ min: 1, max: 25 }),
    maxTake: fc.integer({ min: 1, max: 4 }),
    first: fc.constantFrom(0, 1, "random"),
  }),
  settings,
  seats: fc.constantFrom(["human", "human"], ["human", "random"], ["perfect", "human"]),
  joined: fc.constantFrom(1, 2, 2),
  seed: fc.nat(),
  requests: requestsOf(fc.integer({ min: 0, max: 4 }).map(take)),
});

export const tiles = (length) =>
  fc.array(fc.constantFrom(..."......##GGGESALH"), { minLength: length, maxLength: length });

const DUNGEON_ACTIONS = {
  classic: steps("NESW*"),
  arena: [
    ...steps("NESWNESW"),
    ...[..."NESW"].flatMap((way) => [attack(way), attack(way), gift(way)]),
    ...[PICKUP, PICKUP, PICKUP, END_TURN],
  ],
  chase: [...steps("NESW*".repeat(6)), ...Array(8).fill(LOOK), WAIT, EXIT],
};

export const dungeonAction = ({ variant }) => fc.constantFrom(...DUNGEON_ACTIONS[variant]);

export const dungeonSeats = ({ variant }) =>
  fc
    .array(fc.constantFrom("human", "human", "human", "random", "clever", "hunter"), {
      maxLength: variant === "chase" ? 1 : 4,
    })
    .map((others) => ["human", ...others]);

export const dungeonStory = (style) =>
  fc.record({
    rules: fc.constant("dungeon"),
    options: fc
      .tuple(fc.nat(3), fc.array(tiles(6), { minLength: 3, maxLength: 3 }))
      .map(([win, rows]) => ({
        ...style,
        mapText: `win ${win}\nG.EG.G\n${rows.map((row) => row.join("")).join("\n")}`,
      })),
    settings,
    seats: dungeonSeats(style),
    joined: fc.constantFrom(1, 2, 5, 5, 5),
    seed: fc.nat(),
    requests: requestsOf(dungeonAction(style)),
  });

/** What the property tests run on. Whoever is to move can always make one of `moves`. */
export const STORIES = [
  { name: "heap games", story: heapStory, moves: [take(1)] },
  ...STYLES.map((style) => ({
    name: Object.values(style).join(", "),
    story: dungeonStory(style),
    moves: [...steps("NESW*"), END_TURN],
  })),
];

export function perform(table, { seat, actions }) {
  const { toMove } = table.game.standing;
  const asked = seat === "mover" ? toMove[0] : seat;
  if (actions[0] === "wait") return table.wait(5000);
  if (actions[0] === "come or go") {
    table.where[asked] = table.where[asked] ? undefined : "away";
    return { ok: true, value: {} };
  }
  const { seats } = table.game.state;
  const actor = seats[asked]?.key ? asked : seats.findIndex(({ key }) => key);
  if (actions[0] === "come back") return table.join(`key ${asked}`);
  if (actions[0] === "join" || actor < 0) return table.join(`late ${seat}`);
  table.now += 20;
  return table.act(actor, ...actions);
}

export const viewersOf = (table) => [null, ...table.game.state.seats.keys()];

/** `check` says how many cases it met, so that a property cannot hold for want of any. */
export function forAllStories(story, check, { fewest = bulk(15, 50), ...settings } = {}) {
  let cases = 0;
  const property = fc.property(story, ({ rules, requests, ...setup }) => {
    cases += check(() => host(rules, setup), requests);
  });
  fc.assert(property, { ...SETTINGS, ...settings });
  expect(cases).toBeGreaterThan(fewest);
}
