import { describe, expect, test } from "vitest";
import { advance } from "../../shared/game/view.ts";
import { roundReport } from "../../shared/room/attempt.ts";
import { shownReplay } from "../../shared/room/attempt-game.ts";
import { ROOM_LIMITS } from "../../shared/room/limits.ts";
import { findRun } from "../../shared/room/won-run.ts";
import { chat, DECLINE, RESIGN, RESTART, START, steps, take } from "../support/actions.ts";
import { asStored, dungeon, host, SEALED } from "../support/engine.ts";
import { forAllStories, perform, STORIES, viewersOf } from "../support/stories.ts";

const MAP = "win 1\n.G.E";
const WIN = steps("E*EE");
const CLOSE = { type: "close" };

const alone = (more) => dungeon(MAP, [0, 0], ["human"], { ...SEALED, ...more });
const pair = (more) =>
  host("sticks", { seats: ["human", "human"], settings: { clock: 30 }, ...SEALED, ...more });
const reportOf = (table) => table.game.state.report;

test("attempts with one seed have one start, and another seed has another", () => {
  const startWith = (seed) => {
    const table = host("dungeon", { options: { map: "catacombs" }, seed, ...SEALED });
    table.obey(CLOSE);
    return table.view().reveal.routes[0].start;
  };
  expect(startWith("one")).toEqual(startWith("one"));
  expect(startWith("one")).not.toEqual(startWith("other"));
});

test.each([
  START,
  RESTART,
  DECLINE,
  { type: "configure", settings: { open: true } },
  { type: "addbot", bot: "clever" },
  { type: "free", seat: 0 },
  { type: "watch", watches: true },
  { type: "rename", name: "Somebody else" },
])("$type is refused in play, after the end and after the close", (action) => {
  const table = alone();
  for (const next of [() => table.play(0, RESIGN), () => table.obey(CLOSE), () => {}]) {
    expect(table.act(0, action).error.code).toBe("fixed_by_room");
    next();
  }
});

test("whatever the challenge's settings, it begins at once, is not open, and has no chat", () => {
  const table = alone({ settings: { open: true, chat: true, waitForHost: true } });
  expect(table.view(null)).toMatchObject({ status: "playing", view: { memory: { rows: [] } } });
  expect(table.act(0, chat("The exit is east")).error.code).toBe("chat_off");
});

test("a stranger gets no seat, but a seat moves by its code or at the room's word", () => {
  const table = alone();
  expect(table.join("stranger").error.code).toBe("fixed_by_room");
  table.issueCode(0, "code");
  expect(table.join("terminal", undefined, "code").value.answer).toBe(0);
  table.begin([{ seat: 0, name: "Pupil 0", key: "phone" }]);
  expect(["key 0", "terminal", "phone"].map((key) => table.game.seatOf(key))).toEqual([
    undefined,
    undefined,
    0,
  ]);
});

describe("the report", () => {
  test("is in the change that ends the round, and in no other", () => {
    const table = alone({ now: 77 });
    const reports = WIN.map((action) =>
      table.act(0, action).value.change.entries.filter(({ type }) => type === "report"),
    );
    const seats = [{ seat: 0, won: true, moves: 3, gold: 1, route: "EEE" }];
    const report = { at: 77, reason: "escaped", seats };
    expect(reports).toEqual([[], [], [], [{ type: "report", report }]]);
  });

  test("leaves out bots, and counts a heap's turns as moves", () => {
    const options = { count: 5, maxTake: 3 };
    const table = host("sticks", { options, seats: ["perfect", "human"], ...SEALED });
    while (table.view().status === "playing") table.play(1, take(1));
    const moves = table.view().view.moves.filter(({ seat }) => seat === 1).length;
    expect(reportOf(table).seats).toEqual([{ seat: 1, won: expect.any(Boolean), moves }]);
  });

  test("is made when a bot wins before the person has moved", () => {
    const table = host("pebbles", {
      options: { count: 1, first: 0 },
      seats: ["perfect", "human"],
      ...SEALED,
    });
    expect(reportOf(table).seats).toEqual([{ seat: 1, won: false, moves: 0 }]);
  });

  test("says that an absent pupil lost by the clock, at their first missed turn", () => {
    const table = pair({ settings: { clock: ROOM_LIMITS.pairClock } });
    table.play(0, take(1));
    table.wait(ROOM_LIMITS.pairClock * 1000);
    expect(reportOf(table)).toMatchObject({
      reason: "timed_out",
      seats: [{ won: true }, { won: false }],
    });
  });

  test("says that the clock put somebody out of a dungeon, and not that they gave up", () => {
    const table = alone({ settings: { clock: 15 } });
    for (let turn = 0; turn < 3; turn++) table.wait(15_000);
    expect(reportOf(table).reason).toBe("timed_out");
  });

  test("is made for a round that a change of the rules ends", () => {
    const table = alone();
    const { definition } = table;
    table.wake({ ...definition, rules: { ...definition.rules, revision: 2 } }, "log");
    expect(reportOf(table)).toMatchObject({ reason: "rules_changed", seats: [{ won: false }] });
  });

  test("has a long route cut short, and its moves in full", () => {
    const moves = ROOM_LIMITS.ghostMoves + 2;
    const seats = [{ seat: 0, won: false, moves, route: "E".repeat(moves) }];
    const [seat] = roundReport("id", { at: 0, reason: "resigned", seats }).seats;
    expect([seat.moves, seat.route.length]).toEqual([moves, ROOM_LIMITS.ghostMoves]);
  });
});

describe("the room's orders", () => {
  test("a close stops a round and its clock, with no report", () => {
    const table = pair();
    table.obey(CLOSE);
    expect(table.view()).toMatchObject({ outcome: { reason: "stopped" }, deadlines: [] });
    expect(reportOf(table)).toBeUndefined();
  });

  test("a close keeps a report that is still on its way", () => {
    const table = alone();
    table.play(0, ...WIN);
    table.obey(CLOSE);
    expect(reportOf(table).reason).toBe("escaped");
  });

  test("one of a pair who is removed loses, and leaves no name or way back", () => {
    const table = pair();
    table.obey({ type: "rename", seat: 0, name: "Ada" });
    table.obey({ type: "remove", seat: 1 });
    table.begin();
    expect(reportOf(table).seats).toMatchObject([{ won: true }, { won: false }]);
    expect(table.join("key 1").error.code).toBe("fixed_by_room");
    const replay = shownReplay(table.game.state, table.replay().value);
    expect(replay.seats.map(({ name }) => name)).toEqual(["Ada", "Player 2"]);
    expect(JSON.stringify([table.view(), replay])).not.toContain("Pupil");
  });

  test("one who was removed before the game was made loses too", () => {
    expect(reportOf(pair({ joined: 1 })).seats).toMatchObject([{ won: true }, { won: false }]);
  });

  test.each([CLOSE, { type: "remove", seat: 1 }, { type: "rename", seat: 1, name: "Bo" }])(
    "$type does nothing the second time, and nothing to an ordinary game",
    (order) => {
      const table = pair();
      expect(table.obey(order).value.change).toBeDefined();
      expect(table.obey(order).value.change).toBeUndefined();
      expect(table.begin().value.change).toBeUndefined();
      expect(pair({ attempt: undefined }).obey(order).value.change).toBeUndefined();
    },
  );
});

test.each(STORIES)(
  "in $name, an attempt's updates add up to its view, as its log does",
  ({ story }) =>
    forAllStories(
      story.map((each) => ({ ...each, ...SEALED, joined: Infinity })),
      (open, requests) => {
        const table = open();
        const deeds = requests.slice(0, 30).map((request) => () => perform(table, request));
        let views = asStored(viewersOf(table).map(table.view));
        for (const deed of [...deeds, () => table.obey(CLOSE)]) {
          const change = deed().value?.change;
          if (!change) continue;
          views = views.map((view) =>
            advance(table.definition.rules, view, table.game.update(view.you, change)),
          );
        }
        const whole = ({ here: _, host: __, ...view }) => asStored(view);
        expect(views.map(whole)).toEqual(viewersOf(table).map(table.view).map(whole));
        expect(views[0].attempt.isSealed).toBe(false);
        expect(asStored(table.wokenFromLog().state)).toEqual(asStored(table.game.state));
        return 1;
      },
    ),
);

describe("a run to beat", () => {
  const runOf = (table, seat, round) =>
    findRun(table.definition, table.game.state, seat, table.replay(round), 0);
  const withWatcher = () => {
    const table = dungeon(MAP, [0, 0], ["human", "human"], { settings: { waitForHost: true } });
    table.play(0, { type: "watch", watches: true }, START);
    return table;
  };

  test.each(["classic", "arena", "chase"])(
    "gives friends the map and start of a %s round",
    (variant) => {
      const options = { variant, mapText: `win 0\nE${".".repeat(40)}`, first: 1 };
      const table = host("dungeon", {
        options,
        seats: ["human", "human"],
        settings: { waitForHost: true },
      });
      table.play(0, { type: "watch", watches: true }, START);
      table.play(1, { type: "rename", name: "Ada" });
      while (table.view().status === "playing") {
        const isOut =
          variant === "chase" && table.game.state.round.position.players[1].position[0] === 0;
        table.play(1, isOut ? { type: "exit" } : steps("W")[0]);
      }
      const { name, round, report } = runOf(table, 1).value;
      const { start, moves } = table.view().reveal.routes[1];
      expect(name).toBe("Ada");
      expect(report.seats).toEqual([
        { seat: 0, won: true, moves: start[0], gold: 0, route: moves },
      ]);

      const fixed = { ...table.definition, configure: () => ({ ok: true, value: round.options }) };
      const friend = host(fixed, { seed: round.seed, ...SEALED });
      friend.obey(CLOSE);
      expect(friend.view().reveal).toMatchObject({
        rows: table.view().reveal.rows,
        routes: [{ start }],
      });
    },
  );

  test("may be an earlier round", () => {
    const table = dungeon(MAP, [0, 0]);
    table.play(0, ...WIN, RESTART, RESIGN);
    expect(runOf(table, 0, 1).value.report.seats[0].moves).toBe(3);
  });

  test.each([
    ["is not over", () => dungeon(MAP, [0, 0]), () => {}, 0],
    ["was given up", () => dungeon(MAP, [0, 0]), (table) => table.play(0, RESIGN), 0],
    [
      "had a bot in it",
      () => dungeon("win 0\n.E", [0, 0], ["human", "random"]),
      (table) => table.play(0, ...steps("E")),
      0,
    ],
    [
      "is of a heap",
      () => host("pebbles", { options: { count: 1, first: 0 } }),
      (table) => table.play(0, take(1)),
      0,
    ],
    ["was only watched", withWatcher, (table) => table.play(1, ...WIN), 0],
    [
      "was won by the seat's last holder",
      withWatcher,
      (table) => {
        table.play(1, ...WIN, { type: "free", seat: 1 });
        expect(table.join("late").value.answer).toBe(1);
      },
      1,
    ],
    [
      "was handed to a bot on the way",
      withWatcher,
      (table) => {
        table.where[1] = "away";
        table.play(0, { type: "addbot", bot: "clever", seat: 1 });
        table.where[1] = undefined;
        expect(table.comeBack("again", "key 1").value.answer).toBe(1);
        table.act(1, ...WIN);
      },
      1,
    ],
  ])("is no round that %s", (_, open, play, seat) => {
    const table = open();
    play(table);
    expect(runOf(table, seat).error.code).toBe("not_a_run");
  });
});
