import { beforeEach, expect, test, vi } from "vitest";
import { ok } from "../../shared/game/result.ts";
import { PICKS_UP_GOLD, Pilot, STEP_MS } from "../../web/games/dungeon/pilot/pilot.ts";
import { steps } from "../support/actions.ts";
import { arena, dungeon, host } from "../support/engine.ts";
import { SlowSession } from "../support/slow-session.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  PICKS_UP_GOLD.isOn = false;
});

function fly(table) {
  const server = new SlowSession(table);
  const pilot = new Pilot(server.game, async (action) => {
    const verdict = await server.act(action);
    return verdict.ok ? ok(server.game) : verdict;
  });
  return {
    server,
    pilot,
    press(route) {
      for (const action of steps(route)) pilot.order(() => action);
    },
    /** Until nothing more is sent. */
    async answerAll() {
      while (server.pending.length) {
        await server.answer();
        vi.advanceTimersByTime(STEP_MS);
      }
    },
    told: () =>
      pilot.transcript.exchanges.value.map(({ command, reply }) => `${command}: ${reply}`),
  };
}

test("keys go on ahead of the answers, and each is told with its own reply", async () => {
  const { server, press, answerAll, told } = fly(dungeon("win 3\n.GG....GE", [0, 0]));
  press("E*E*EEN");
  expect(server.pending).toEqual(steps("E*E*EEN"));
  await answerAll();
  expect(told().slice(1, 4)).toEqual([
    "PICKUP: SUCCESS, GOLD COINS: 1",
    "MOVE E: SUCCESS",
    "PICKUP: SUCCESS, GOLD COINS: 2",
  ]);
  expect(told().at(-1)).toBe("MOVE N: FAIL");
});

test.each([
  ["by hand", "E*E", false],
  ["on arrival", "EE", true],
])(
  "a coin first seen under a rival is picked up %s, with no complaint",
  async (_how, keys, isOn) => {
    const options = { mapText: "win 1\n....G..E", start: [0, 0], pace: "live" };
    const table = host("dungeon", { options, seats: ["human", "human"] });
    table.play(1, ...steps("EEEE"));
    table.play(0, ...steps("EEE"));
    PICKS_UP_GOLD.isOn = isOn;
    const { server, pilot, press, answerAll } = fly(table);
    const notices = new Set();
    pilot.notice.subscribe((notice) => notices.add(notice));
    press(keys);
    await answerAll();
    expect([...notices]).toEqual([undefined]);
    expect(server.game.view).toMatchObject({ gold: 1, position: [5, 0] });
  },
);

test("a step into a wall bumps before any answer", () => {
  const { pilot, press } = fly(dungeon("win 1\n#.GE", [1, 0]));
  press("W");
  expect([pilot.bump.value, pilot.notice.value]).toEqual([
    { direction: "W" },
    expect.stringMatching(/wall/),
  ]);
});

test("picking up on arrival waits to see each tile, and leaves gold that is not needed", async () => {
  PICKS_UP_GOLD.isOn = true;
  const { server, press, answerAll } = fly(dungeon("win 1\n...GG..E", [0, 0]));
  press("EEEEE");
  expect(server.pending).toEqual(steps("EEE"));
  await answerAll();
  expect(server.game.view).toMatchObject({ position: [5, 0], gold: 1 });
});

test.each([
  ["arrives", "win 1\n......GE", [2, 0]],
  ["stops when gold comes into sight", "win 1\n...G...E", [1, 0]],
])("a walk %s", async (_, map, position) => {
  const { server, pilot, answerAll } = fly(dungeon(map, [0, 0]));
  pilot.walkTo([2, 0]);
  await answerAll();
  expect([server.game.view.position, pilot.walk.value]).toEqual([position, undefined]);
});

test("a key in somebody else's turn is refused, and is not kept", async () => {
  const { server, pilot, press, answerAll } = fly(arena("win 1\n1..2GE"));
  press("EWEWEWE");
  await answerAll();
  expect(server.game).toMatchObject({ toMove: [1], view: { position: [0, 0] } });
  expect(pilot.notice.value).toMatch("not your turn");
});

test("orders that are still queued when it closes are never sent", async () => {
  const { server, pilot, press, answerAll } = fly(arena("win 1\n1.......2GE"));
  press("EEEEE");
  pilot.close();
  await answerAll();
  expect(server.game.view.position).toEqual([3, 0]);
});

test("a typed line is answered by the referee", async () => {
  const { pilot, answerAll, told } = fly(dungeon("win 1\n.GE", [0, 0]));
  for (const line of ["hello", "move e", "dance"]) {
    await Promise.all([pilot.transcript.run(line), answerAll()]);
  }
  expect(told()).toEqual([
    "hello: GOLD 1",
    "MOVE E: SUCCESS",
    expect.stringMatching(/^dance: FAIL /),
  ]);
});

test("lines that are still queued in the console do not reach the next round", async () => {
  const { server, pilot } = fly(dungeon("win 1\n...GE", [0, 0]));
  pilot.close();
  await pilot.transcript.run("MOVE E");
  expect(server.pending).toEqual([]);
});
