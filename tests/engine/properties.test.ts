import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Round } from "../../shared/game/round.ts";
import { advance } from "../../shared/game/view.ts";
import { RESIGN, RESTART, steps, take } from "../support/actions.ts";
import { asStored, dungeon, host } from "../support/engine.ts";

const SETTINGS = { seed: 2026, numRuns: 150 };

const gameAction = fc.constantFrom(
  RESIGN,
  RESTART,
  RESTART,
  { type: "start" },
  { type: "decline" },
  "join",
);

/** Mostly by whoever is to move, so that rounds get somewhere. */
const requestsOf = (action) =>
  fc.array(
    fc.record({
      seat: fc.option(fc.nat(2), { freq: 2, nil: "mover" }),
      actions: fc.oneof(
        { weight: 12, arbitrary: fc.array(action, { minLength: 1, maxLength: 3 }) },
        { weight: 1, arbitrary: fc.tuple(gameAction) },
      ),
    }),
    { minLength: 20, maxLength: 120, size: "max" },
  );

const heapStory = fc.record({
  rules: fc.constantFrom("pebbles", "sticks"),
  options: fc.record({
    count: fc.integer({ min: 1, max: 25 }),
    maxTake: fc.integer({ min: 1, max: 4 }),
    first: fc.constantFrom(0, 1, "random"),
  }),
  seats: fc.constantFrom(["human", "human"], ["human", "random"], ["perfect", "human"]),
  joined: fc.constantFrom(1, 2, 2),
  seed: fc.nat(),
  requests: requestsOf(fc.integer({ min: 0, max: 4 }).map(take)),
});

const tiles = (length) =>
  fc.array(fc.constantFrom(..."....#GGE"), { minLength: length, maxLength: length });
const dungeonAction = fc.constantFrom(...steps("NESW*"));

const dungeonStory = fc.record({
  rules: fc.constant("dungeon"),
  options: fc.array(tiles(6), { minLength: 4, maxLength: 4 }).map((rows) => ({
    mapText: `win 1\nG.E...\n${rows.map((row) => row.join("")).join("\n")}`,
  })),
  seats: fc.array(fc.constant("human"), { minLength: 1, maxLength: 3 }),
  joined: fc.constantFrom(1, 2, 3, 3, 3),
  seed: fc.nat(),
  requests: requestsOf(dungeonAction),
});

function perform(table, { seat, actions }) {
  if (actions[0] === "join") return table.join(`late ${seat}`);
  const { seats, toMove, host } = table.view();
  const asked = seat === "mover" ? toMove[0] : seat;
  return table.act(seats[asked]?.kind === "human" && seats[asked].taken ? asked : host, ...actions);
}

const viewersOf = (table) => [null, ...table.view().seats.keys()];

describe.each([
  ["heap games", heapStory],
  ["the dungeon", dungeonStory],
])("%s", (_name, story) => {
  /** `check` says how many cases it met, so that a property cannot hold for want of any. */
  function forAllStories(check) {
    let cases = 0;
    const property = fc.property(story, ({ rules, requests, ...setup }) => {
      cases += check(() => host(rules, setup), requests);
    });
    fc.assert(property, SETTINGS);
    expect(cases).toBeGreaterThan(100);
  }

  test("a refused action leaves the state as it was", () =>
    forAllStories((open, requests) => {
      const table = open();
      return requests.filter((request) => {
        const before = JSON.stringify(table.game.state);
        if (perform(table, request).ok) return false;
        expect(JSON.stringify(table.game.state)).toBe(before);
        return true;
      }).length;
    }));

  test("each viewer's events fold to its view", () =>
    forAllStories((open, requests) => {
      const table = open();
      let views = viewersOf(table).map((viewer) => asStored(table.view(viewer)));
      return requests.filter((request) => {
        const change = perform(table, request).value?.change;
        if (!change) return false;
        views = views.map((view) =>
          advance(table.definition.rules, view, asStored(table.game.update(view.you, change))),
        );
        expect(views).toEqual(viewersOf(table).map(table.view));
        return true;
      }).length;
    }));

  test("a replay gives the same round", () =>
    forAllStories((open, requests) => {
      const table = open();
      const endings = new Map();
      for (const request of requests) {
        perform(table, request);
        const { status, round } = table.view();
        if (status === "over") endings.set(round, asStored(table.game.state.round));
      }
      for (const [round, ending] of endings) {
        const replay = table.replay(round).value;
        const again = Round.begin(table.definition.rules, replay).retake(replay.steps);
        expect(asStored(again.state)).toEqual(ending);
        expect(again.outcome).toEqual(replay.outcome);
      }
      return endings.size;
    }));

  test("waking from the log, or from a snapshot before every action, gives the same game", () =>
    forAllStories((open, requests) => {
      const [awake, sleepy] = [open(), open()];
      for (const request of requests) {
        sleepy.wakeFromSnapshot();
        perform(awake, request);
        perform(sleepy, request);
      }
      expect(sleepy.game.state).toEqual(awake.game.state);
      expect(awake.wokenFromLog().state).toEqual(awake.game.state);
      return awake.game.state.version;
    }));
});

test("two maps that differ only out of sight give everyone the same replies", () => {
  // Whatever is beyond this room's thick walls cannot be seen from inside it.
  const ROOM = [
    "###########",
    "###########",
    "##G..#..G##",
    "##.#...#.##",
    "##...#..E##",
    "###########",
    "###########",
  ];
  const margin = fc.record({ left: fc.nat(4), top: fc.nat(4), right: fc.nat(4), fill: tiles(20) });
  const surrounded = ({ left, top, right, fill }) => {
    const beyond = (length) => fill.slice(0, length).join("");
    const rows = [
      ...Array(top).fill(beyond(left + 11 + right)),
      ...ROOM.map((row) => beyond(left) + row + beyond(right)),
    ];
    return dungeon(`name Same\nwin 2\n${rows.join("\n")}`, [left + 3, top + 2], ["human", "human"]);
  };

  function heard(table, requests) {
    const replies = [];
    for (const request of requests) {
      const result = perform(table, request);
      if (table.view().status === "over" || table.view().round > 1) break;
      const updates = viewersOf(table).map((viewer) =>
        table.game.update(viewer, result.value?.change),
      );
      replies.push([
        result.error,
        result.value?.answer,
        updates,
        viewersOf(table).map(table.view),
        table.replay(),
      ]);
    }
    return JSON.stringify(replies);
  }

  fc.assert(
    fc.property(margin, margin, requestsOf(dungeonAction), (one, other, requests) => {
      expect(heard(surrounded(one), requests)).toBe(heard(surrounded(other), requests));
    }),
    SETTINGS,
  );
});
