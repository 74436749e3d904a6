import { beforeEach, expect, test, vi } from "vitest";
import { randomStream } from "../../shared/game/random.ts";
import { ok } from "../../shared/game/result.ts";
import { whereabouts } from "../../web/games/dungeon/chase/knowledge.ts";
import { explain } from "../../web/games/dungeon/chase/outcome.ts";
import { BOUNCE_MS, ChasePilot, WALK_MS } from "../../web/games/dungeon/chase/pilot.ts";
import { statusOf } from "../../web/play/status.ts";
import { EXIT, LOOK, PICKUP, RESIGN, steps, WAIT } from "../support/actions.ts";
import { chase, host } from "../support/engine.ts";
import { SlowSession } from "../support/slow-session.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
});

function fly(table) {
  const server = new SlowSession(table);
  const sent = [];
  async function emit(action) {
    sent.push(action);
    const verdict = await server.act(action);
    return verdict.ok ? ok(server.game) : verdict;
  }
  const pilot = new ChasePilot(server.game, emit);
  return {
    pilot,
    sent,
    press(...actions) {
      for (const action of actions) pilot.press(action);
    },
    /** A change that did not come from this page. */
    hear() {
      server.game = table.view(0);
      pilot.see(server.game, emit);
    },
    async answerAll() {
      while (server.pending.length) {
        await server.answer();
        vi.advanceTimersByTime(WALK_MS + BOUNCE_MS);
      }
    },
  };
}

test("a step into a known wall is sent, and what was pressed after it is not", async () => {
  const { sent, press, answerAll } = fly(chase("win 1\nP.#\n.GE"));
  press(LOOK, ...steps("EES"));
  expect(sent).toEqual([LOOK]);
  await answerAll();
  expect(sent).toEqual([LOOK, ...steps("EE")]);
});

test("a look that shows the villain drops the steps that were pressed before it was seen", async () => {
  const { sent, press, answerAll } = fly(chase("win 1\nP#B\n.GE", { seats: ["human", "random"] }));
  press(LOOK, ...steps("SE"));
  await answerAll();
  expect(sent).toEqual([LOOK]);
});

test("few presses wait for a slow server, and a bounce is no press", async () => {
  const { pilot, sent, press, answerAll } = fly(chase("win 1\nP.........GE"));
  press(LOOK, LOOK, ...steps("EEEEEEEE"));
  expect(pilot.notice.value).toBe("Waiting for the server.");
  await answerAll();
  expect(sent).toEqual([LOOK, ...steps("EEE")]);
});

test("a tap shows what a walk costs, a second takes it, and no gold is picked up unasked", async () => {
  const { pilot, sent, press, answerAll } = fly(chase("win 1\nP#G\n...\nE.."));
  press(LOOK);
  await answerAll();
  pilot.tap([2, 0]);
  expect([sent, pilot.notice.value]).toEqual([[LOOK], "4 turns, blind. Tap again to go."]);
  pilot.tap([2, 0]);
  await answerAll();
  expect(sent).toEqual([LOOK, ...steps("SEEN")]);
});

test("a walk ends at a turn that was taken elsewhere, and a press out of turn is not kept", async () => {
  const table = chase("win 1\nP..G....E.B");
  const { pilot, sent, press, hear, answerAll } = fly(table);
  press(LOOK);
  await answerAll();
  press(WAIT);
  pilot.tap([2, 0]);
  pilot.tap([2, 0]);
  table.play(1, WAIT);
  table.play(0, WAIT);
  table.play(1, WAIT);
  hear();
  expect(sent).toEqual([LOOK]);
});

test("a leave that may fail is asked about, however it was given, and can still be tried", async () => {
  const table = chase("win 0\nP.", { under: "E" });
  const { pilot, sent, press, answerAll } = fly(table);
  press(EXIT);
  pilot.doubt.value(false);
  const typed = pilot.transcript.run("quit");
  await new Promise(setImmediate);
  expect(sent).toEqual([]);
  pilot.doubt.value(true);
  await new Promise(setImmediate);
  await answerAll();
  await typed;
  expect(table.view().outcome.reason).toBe("escaped");
});

test("the console counts only the pickups that succeed", async () => {
  const { pilot, press, answerAll } = fly(chase("win 1\nPGE"));
  for (const action of [PICKUP, ...steps("E"), PICKUP]) {
    press(action);
    await answerAll();
  }
  expect(pilot.transcript.exchanges.value.map(({ reply }) => reply)).toEqual([
    "Fail. Gold owned: 0",
    "Success",
    "Success. Gold owned: 1",
  ]);
});

test("the shading always holds the other player, and spreads no faster than they can walk", () => {
  const options = {
    variant: "chase",
    mapText: "win 1\n.......\n.#.#.#.\n...G...\n.#.#.#.\n......E",
  };
  const actions = [LOOK, LOOK, ...steps("NESW")];
  let checked = 0;
  for (let seed = 0; seed < 40; seed++) {
    const table = host("dungeon", { options, seats: ["human", "human"], seed });
    const random = randomStream(String(seed), "play");
    const { players } = table.game.state.round.position;
    for (let turn = 0; turn < 60 && !table.view().outcome; turn++) {
      table.play(turn % 2, actions[random.below(actions.length)]);
      for (const seat of [0, 1]) {
        const { view } = table.view(seat);
        const tiles = whereabouts(view, view.chase);
        if (tiles.length === 0) continue;
        const truth = players[1 - seat].position.map((at, axis) => at - players[seat].start[axis]);
        expect(tiles).toContainEqual(truth);
        const isFresh =
          seat === turn % 2 && view.chase.sighting.turn === view.chase.turns[view.chase.role];
        if (isFresh) expect(tiles).toEqual([truth]);
        checked++;
      }
    }
  }
  expect(checked).toBeGreaterThan(500);
});

const [east, west] = steps("EW");
test.each([
  [
    "the villain's step",
    [WAIT, west, WAIT, west],
    "Player 2 wins: Player 2 caught the hero in 2 turns.",
  ],
  ["the hero's step", [east, WAIT, east], "Player 2 wins: You walked into the villain on turn 2."],
  ["an escape", [west, WAIT, PICKUP, WAIT, west, WAIT, EXIT], "You win!: You got out in 4 turns."],
  ["a leave that fails", [EXIT], "Player 2 wins: You tried to leave too soon."],
  ["giving up", [RESIGN], "Player 2 wins: You gave up."],
  ["the clock", ["clock", WAIT, "clock", WAIT, "clock"], "Player 2 wins: You ran out of time."],
])("the end is told: %s", (_, turns, told) => {
  const table = chase("win 1\nEGP.B", { settings: { clock: 15 } });
  for (const [turn, action] of turns.entries()) {
    if (action === "clock") table.wait(16_000);
    else table.play(turn % 2, action);
  }
  const { headline, detail } = statusOf(table.view(0), { explain }, 0);
  expect(`${headline}: ${detail}`).toBe(told);
});
