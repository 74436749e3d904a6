import { beforeEach, expect, test, vi } from "vitest";
import { interludes } from "../../web/games/dungeon/arena/interludes.ts";
import { foresee } from "../../web/games/dungeon/pilot/foresight.ts";
import { sticksUi } from "../../web/games/heap/ui.tsx";
import { ScreenSession } from "../../web/play/screen-session.ts";
import { END_TURN, RESTART, take } from "../support/actions.ts";
import { arena, host } from "../support/engine.ts";
import { SlowSession } from "../support/slow-session.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }).clearAllTimers();
});

function onScreen(table, ui) {
  const server = new SlowSession(table);
  return { server, screen: new ScreenSession(ui, server) };
}

const sticks = () => onScreen(host("sticks", { seats: ["human", "perfect"] }), sticksUi);

test("a take shows at once, and the bot's reply only after a pause", async () => {
  const { server, screen } = sticks();
  screen.act(take(1));
  expect(screen.game).toMatchObject({ toMove: [1], view: { remaining: 20 } });
  await server.answer();
  vi.advanceTimersByTime(600);
  expect(screen.game).toMatchObject({ toMove: [1], view: { remaining: 20 } });
  vi.advanceTimersByTime(100);
  expect(screen.game).toMatchObject({ toMove: [0], view: { remaining: 17 } });
});

test("a take that was shown and then refused is put back", async () => {
  const { server, screen } = sticks();
  const verdict = screen.act(take(1));
  server.table.play(0, { type: "resign" });
  await server.answer();
  expect((await verdict).error.code).toBe("round_over");
  expect(screen.game.view.remaining).toBe(21);
});

test("a take shows although a change of settings waits before it", () => {
  const { screen } = sticks();
  for (const action of [{ type: "configure", settings: { clock: 30 } }, take(1)])
    screen.act(action);
  expect(screen.game).toMatchObject({ toMove: [1], view: { remaining: 20 } });
});

test("a new round does not wait for the last one's pause", async () => {
  const { server, screen } = sticks();
  for (const action of [take(1), { ...RESTART, options: { first: 0 } }]) {
    screen.act(action);
    await server.answer();
  }
  expect(screen.game).toMatchObject({ round: 2, view: { remaining: 21 } });
});

test("a screen that is closed leaves no timer behind", async () => {
  const { server, screen } = sticks();
  screen.act(take(1));
  await server.answer();
  expect(vi.getTimerCount()).toBe(1);
  screen.close();
  expect(vi.getTimerCount()).toBe(0);
});

test("a bot's turn in the arena is shown a step at a time", async () => {
  const table = arena("win 1\n..1..\n2...G\n####E", ["human", "clever"]);
  const { server, screen } = onScreen(table, { foresee, interludes });
  const places = new Set();
  screen.subscribe(() => places.add(String(screen.game.view.others[0]?.position)));
  screen.act(END_TURN);
  await server.answer();
  expect(screen.game.toMove).toEqual([1]);
  vi.runAllTimers();
  expect([...places].slice(0, 5)).toEqual(["-2,1", "-1,1", "0,1", "1,1", "2,1"]);
  expect(screen.game).toEqual(server.game);
});
