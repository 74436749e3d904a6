import { expect, test } from "vitest";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const HARD = { difficulty: "Hard", pebbles_count: 15, max_pebbles_per_turn: 2 };

/** Starts games until `opener` is drawn to open one. */
async function init(body, opener) {
  const { status, body: started } = await server.call("/api/pebbles", { body });
  expect(status).toBe(201);
  if (opener && started.state.first_player !== opener) return init(body, opener);
  const path = `/api/pebbles/${started.id}`;
  return {
    ...started,
    handle: (message) => server.call(path, { body: JSON.stringify(message), token: started.token }),
    read: async () => (await server.call(path)).body,
  };
}

test("Hard answers every turn, and wins 15 and 2 when the User opens", async () => {
  const game = await init(HARD, "User");
  expect(game.state).toEqual({
    ...HARD,
    pebbles_remaining: 15,
    first_player: "User",
    winner: null,
  });
  const answers = [];
  for (const Turn of [1, 2, 1, 2, 1]) answers.push((await game.handle({ Turn })).body);
  expect(answers).toEqual([
    { CounterTurn: 2 },
    { CounterTurn: 1 },
    { CounterTurn: 2 },
    { CounterTurn: 1 },
    { Won: "Program" },
  ]);
  expect(await game.read()).toMatchObject({ pebbles_remaining: 0, winner: "Program" });
});

test("the User can win or give up, and the difficulty is Easy unless named", async () => {
  const one = { pebbles_count: 1, max_pebbles_per_turn: 1 };
  const game = await init(one, "User");
  expect(game.state.difficulty).toBe("Easy");
  expect((await game.handle({ Turn: 1 })).body).toEqual({ Won: "User" });
  expect((await init(one, "Program")).state).toMatchObject({
    pebbles_remaining: 0,
    winner: "Program",
  });
  expect((await (await init(HARD)).handle("GiveUp")).body).toEqual({ Won: "Program" });
});

test("Restart takes new settings, draws the first player again, and answers with the opening", async () => {
  const game = await init({ pebbles_count: 9, max_pebbles_per_turn: 2 });
  const openers = new Set();
  while (openers.size < 2) {
    const { body } = await game.handle({ Restart: { ...HARD, pebbles_count: 14 } });
    const state = await game.read();
    const opening = state.first_player === "User" ? 0 : 2;
    expect(body).toEqual({ CounterTurn: opening });
    expect(state).toMatchObject({
      difficulty: "Hard",
      pebbles_count: 14,
      pebbles_remaining: 14 - opening,
    });
    openers.add(state.first_player);
  }
});

test("it is the same game through the other routes", async () => {
  const game = await init(HARD, "User");
  await server.seat(game).act({ type: "take", count: 1 });
  expect((await game.read()).pebbles_remaining).toBe(12);
});

test("bad messages are refused with their cause, and change nothing", async () => {
  const game = await init(HARD, "User");
  for (const [message, status, words] of [
    [{ Turn: 3 }, 409, "You can take 1 or 2 pebbles, not 3."],
    [{ Turn: "two" }, 400, "Turn: Give a whole number"],
    ["Surrender", 400, '"GiveUp"'],
    [{ turn: 1 }, 400, '"GiveUp"'],
    [
      { Restart: { ...HARD, pebbles_count: 0 } },
      400,
      "Restart.pebbles_count: Give a whole number from 1",
    ],
  ]) {
    expect(await game.handle(message)).toMatchObject({
      status,
      body: { error: { message: expect.stringContaining(words) } },
    });
  }
  expect((await server.call(`/api/pebbles/${game.id}`, { body: { Turn: 1 } })).status).toBe(401);
  expect(await game.read()).toEqual(game.state);
});

test("a game that has no Program is not found here", async () => {
  for (const request of [{ rules: "sticks" }, { rules: "pebbles", seats: [HUMAN, HUMAN] }]) {
    expect((await server.call(`/api/pebbles/${(await server.create(request)).id}`)).status).toBe(
      404,
    );
  }
});
