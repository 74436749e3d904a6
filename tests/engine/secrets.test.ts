import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameActions } from "../../shared/game/actions.ts";
import { advance } from "../../shared/game/view.ts";
import { RESIGN, RESTART, START, steps } from "../support/actions.ts";
import { asStored, dungeon, host, SEALED } from "../support/engine.ts";
import { BULK } from "../support/long.ts";
import {
  dungeonAction,
  dungeonSeats,
  dungeonStory,
  forAllStories,
  perform,
  requestsOf,
  SETTINGS,
  STYLES,
  tiles,
  viewersOf,
} from "../support/stories.ts";

const point = fc.tuple(fc.integer({ min: -1, max: 22 }), fc.integer({ min: -1, max: 14 }));

/** Options that ask about the map in use, and some that are at fault, so that nobody else hears. */
const probe = fc.record(
  {
    start: point,
    first: fc.constantFrom(0, 7),
    variant: fc.constantFrom("classic", "arena", "chase"),
    pace: fc.constantFrom("turns", "live"),
  },
  { requiredKeys: [] },
);

/** One maker for each action that every game takes. */
const GAME_ACTIONS = {
  restart: probe.map((options) => ({ options })),
  configure: fc.oneof(
    probe.map((options) => ({ options })),
    fc.record({ settings: fc.record({ clock: fc.constantFrom(null, 5, 30) }) }),
  ),
  start: fc.constant({}),
  resign: fc.constant({}),
  decline: fc.constant({}),
  chat: fc.constant({ text: "Hello" }),
  rename: fc.record({ name: fc.constantFrom("Ada", "Grace") }),
  addbot: fc.record({ bot: fc.constantFrom("clever", "nobody"), seat: fc.nat(6) }),
  free: fc.record({ seat: fc.nat(6) }),
  watch: fc.record({ watches: fc.boolean() }),
};
const gameAction = (type) => GAME_ACTIONS[type].map((fields) => ({ type, ...fields }));

test("the test of two maps sends every kind of action", () => {
  const types = gameActions.map(({ shape }) => shape.type.value);
  expect(Object.keys(GAME_ACTIONS).sort()).toEqual(types.sort());
});

// Whatever is beyond these walls cannot be seen from inside them, even with a lantern.
const wall = "#".repeat(13);
const inner = ["###G.L#.SG###", "###.#.A.#.###", "###H..#..E###"];
const ROOM = [wall, wall, wall, ...inner, wall, wall, wall];
const margin = fc.record({ left: fc.nat(4), top: fc.nat(4), right: fc.nat(4), fill: tiles(21) });

function walledIn({ left, top, right, fill }) {
  const beyond = (length) => fill.slice(0, length).join("");
  const rows = [
    ...Array(top).fill(beyond(left + wall.length + right)),
    ...ROOM.map((row) => beyond(left) + row + beyond(right)),
  ];
  return { mapText: `name Same\nwin 2\n${rows.join("\n")}`, start: [left + 4, top + 3] };
}

describe.each(STYLES)("$variant $pace", BULK, (style) => {
  test("two maps that differ only out of sight give everyone the same replies", () => {
    const surrounded = (margin, table) => {
      const options = { ...style, ...walledIn(margin) };
      if (style.variant !== "chase") return host("dungeon", { options, ...table });
      // The chase is for two, so it starts with its spare seat empty.
      const joined = table.seats[1] === "human" ? 2 : 1;
      const hosted = host("dungeon", {
        ...table,
        options,
        joined,
        settings: { waitForHost: true },
      });
      hosted.play(0, START);
      if (table.joined > 2) hosted.join("late");
      return hosted;
    };

    /** All that anyone is told until the map is revealed, or a round begins at a start that was asked for. */
    function heard(table, requests) {
      const replies = [];
      let hasNewStart = false;
      for (const request of requests) {
        const result = perform(table, request);
        const { status, round } = table.game.standing;
        hasNewStart ||= result.value?.change?.entries.some(({ options }) => options);
        if (status === "over" || round > (hasNewStart ? 0 : 1)) break;
        const updates = viewersOf(table).map((viewer) =>
          table.game.update(viewer, result.value?.change),
        );
        replies.push([
          request,
          result.error,
          result.value?.answer,
          updates,
          viewersOf(table).map(table.view),
          table.replay(),
        ]);
      }
      return replies;
    }

    const anyAction = fc.oneof(
      { weight: 12, arbitrary: dungeonAction(style) },
      { weight: 3, arbitrary: gameAction("restart") },
      { weight: 1, arbitrary: gameAction("configure") },
      { weight: 2, arbitrary: fc.oneof(...Object.keys(GAME_ACTIONS).map(gameAction)) },
    );
    // With seats to spare, the game first waits, and then has latecomers.
    const tables = fc.record({
      seats: dungeonSeats(style).map((seats) => [...seats, "human"]),
      joined: fc.constantFrom(2, 2, 6),
    });
    const seen = { probes: 0, latecomers: 0 };
    fc.assert(
      fc.property(margin, margin, tables, requestsOf(anyAction), (one, other, table, requests) => {
        const replies = heard(surrounded(one, table), requests);
        expect(JSON.stringify(replies)).toBe(
          JSON.stringify(heard(surrounded(other, table), requests)),
        );
        for (const [{ actions }, , , , [{ status, seats }]] of replies) {
          if (actions[0].options?.start) seen.probes++;
          if (status === "playing" && seats.some(({ person, inRound }) => person && !inRound))
            seen.latecomers++;
        }
      }),
      { ...SETTINGS, numRuns: 2 * SETTINGS.numRuns },
    );
    expect(Math.min(seen.probes, seen.latecomers)).toBeGreaterThan(20);
  });

  test("in a sealed attempt they give the same replies after the end too, until the close", () => {
    function heard(margin, seats, requests) {
      const options = { ...style, ...walledIn(margin) };
      const table = host("dungeon", {
        options,
        seats,
        seed: "hush",
        settings: { open: true },
        ...SEALED,
      });
      const replies = [...requests, { seat: 0, actions: [RESIGN] }, ...requests].map((request) => {
        const { error, value } = perform(table, request);
        const told = (viewer) => [table.game.update(viewer, value?.change), table.view(viewer)];
        return [error, value?.answer, viewersOf(table).map(told)];
      });
      expect(table.view().status).toBe("over");
      table.obey({ type: "close" });
      expect(table.view(null).reveal.rows.length).toBe(ROOM.length + margin.top);
      return JSON.stringify(replies);
    }

    const anyAction = fc.oneof(
      { weight: 8, arbitrary: dungeonAction(style) },
      { weight: 1, arbitrary: fc.oneof(...Object.keys(GAME_ACTIONS).map(gameAction)) },
    );
    const lineups = fc.constantFrom(["human"], ["human", "clever"]);
    fc.assert(
      fc.property(margin, margin, lineups, requestsOf(anyAction), (one, other, seats, requests) => {
        const replies = heard(one, seats, requests);
        expect(replies).toBe(heard(other, seats, requests));
        expect(replies).not.toContain("hush");
      }),
      SETTINGS,
    );
  });

  test("a seat knows only the tiles near its own route and the players near it; others know none", () =>
    forAllStories(dungeonStory(style), (open, requests) => {
      const table = open();
      return requests.filter((request) => {
        perform(table, request);
        const { status, settings, seats } = table.view(null);
        if (status !== "playing") return false;
        for (const viewer of viewersOf(table)) {
          const { view, reveal } = table.view(viewer);
          expect(reveal).toBeNull();
          if (seats[viewer]?.inRound)
            expectOnlyWhatWasNear(view, table.game.state.round.position.players[viewer]);
          else if (!settings.open) {
            expect(view).toMatchObject({ look: [], others: [], deeds: [], memory: { rows: [] } });
          }
        }
        return true;
      }).length;
    }));
});

function expectOnlyWhatWasNear({ memory, others, position, chase }, { route, items }) {
  const reach = items.includes("L") ? 3 : 2;
  const isNear = ([x, y], [fromX, fromY]) => {
    const [dx, dy] = [Math.abs(x - fromX), Math.abs(y - fromY)];
    return Math.max(dx, dy) <= reach && (Boolean(chase) || dx + dy <= reach + 1);
  };
  const walked = [[0, 0]];
  for (const step of route) {
    const [x, y] = walked.at(-1);
    walked.push([x + (step === "E") - (step === "W"), y + (step === "S") - (step === "N")]);
  }
  const known = memory.rows.flatMap((row, y) =>
    [...row].flatMap((tile, x) => (tile === " " ? [] : [[x + memory.left, y + memory.top]])),
  );
  expect(known.filter((tile) => !walked.some((place) => isNear(tile, place)))).toEqual([]);
  const lookedFrom = chase?.looks.at(-1)?.from ?? position;
  expect(others.filter((other) => !isNear(other.position, lookedFrom))).toEqual([]);
}

test("a game that is open to view shows spectators and latecomers everything, and players no more", () => {
  const more = { settings: { open: true }, joined: 1 };
  const table = dungeon("win 1\n.........G.E", [0, 0], ["human", "human"], more);
  table.play(0, { type: "start" });
  table.join("late");
  const before = asStored(table.view(null));
  const { change } = table.act(0, ...steps("EE")).value;
  const after = advance(table.definition.rules, before, table.game.update(null, change));
  expect(after.view).toMatchObject({
    memory: { rows: [".........G.E"] },
    others: [{ seat: 0, position: [2, 0] }],
  });
  expect(table.view(1).view).toEqual(after.view);
  expect(JSON.stringify([table.view(0).view.memory, table.game.update(0, change)])).not.toContain(
    "G",
  );
  expect(table.view(0).settings.open).toBe(true);
});

test("whoever takes a freed seat gets nothing of what its last holder saw", () => {
  const table = dungeon("win 1\n.G..E", [0, 0], ["human", "human"]);
  table.play(1, RESIGN, { type: "free", seat: 1 });
  expect(table.join("late").value.answer).toBe(1);
  expect(table.view(1).view).toEqual(table.view(null).view);
});

describe("a start on a map that is still hidden", () => {
  const MAP = "win 1\n..#...\n.G#..E\n......";
  const startAfter = (start) => {
    const table = dungeon(MAP, [0, 0]);
    table.play(0, { ...RESTART, options: { start } });
    return table.game.state.options.start;
  };

  test("is used if it can be, and otherwise left to chance", () => {
    expect(
      [
        [3, 0],
        [2, 0],
        [9, 9],
      ].map(startAfter),
    ).toEqual([[3, 0], null, null]);
  });

  test("is checked as usual once the map is revealed, or when the map comes with it", () => {
    const table = dungeon(MAP, [0, 0]);
    const refusal = (options) => table.act(0, { ...RESTART, options }).error?.code;
    expect(refusal({ start: [2, 0], mapText: MAP })).toBe("bad_start");
    table.play(0, RESIGN);
    expect(refusal({ start: [2, 0] })).toBe("bad_start");
  });
});

test("the room on a hidden map is told only when all have agreed to leave it, and with no number", () => {
  const table = dungeon("win 1\nGE", [0, 0], ["human", "human", "random"]);
  table.play(1, { ...RESTART, options: { variant: "arena" } });
  expect(table.act(0, RESTART).error.message).toMatch(/^There is no room for 3 players here/);
});

describe("an offer", () => {
  test.each([
    [{}, []],
    [{ options: { start: [1, 1] } }, ["they have chosen 1,1 as the start"]],
    [{ options: { map: "cellar" } }, ["chance picks the start"]],
    [
      { options: { mapText: "name The Cellar\nwin 0\n.E" } },
      ["the map is one that they have brought"],
    ],
    [{ bot: "hunter" }, ["Hunter plays in place of Random"]],
    [{ bot: "random" }, []],
  ])("of %j shows %j", (request, details) => {
    const options = { map: "cellar", start: [2, 1] };
    const table = host("dungeon", { options, seats: ["human", "human", "random"] });
    table.play(1, { ...RESTART, ...request });
    expect(table.view(0).proposal.details).toEqual(details);
  });
});
