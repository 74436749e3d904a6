import { describe, expect, test } from "vitest";
import { sticks } from "../../shared/heap/definition.ts";
import { LIMITS } from "../../shared/limits.ts";
import { RESIGN, RESTART, START, step, take } from "../support/actions.ts";
import { host } from "../support/engine.ts";

const FRIENDS = ["human", "human"];
const friends = (more) => host("sticks", { seats: FRIENDS, ...more });

describe("seats", () => {
  test("a game waits for its last seat, then starts", () => {
    const table = friends({ joined: 1 });
    expect(table.view()).toMatchObject({
      status: "waiting",
      round: 0,
      toMove: [],
      view: { remaining: 21 },
    });
    expect(table.act(0, take(1)).error.code).toBe("not_started");
    expect(table.join("other", "Grace").value.answer).toBe(1);
    expect(table.view()).toMatchObject({
      status: "playing",
      toMove: [0],
      seats: [{ name: "Player 1" }, { name: "Grace" }],
    });
    expect(table.join("third").error.code).toBe("game_full");
  });

  test("only the host can start early, and only with enough players", () => {
    expect(friends({ joined: 1 }).act(0, START).error.code).toBe("too_few_players");
    const race = host("dungeon", { seats: [...FRIENDS, "human"], joined: 2 });
    expect(race.act(1, START).error.code).toBe("not_host");
    expect(race.play(0, START).seats.map(({ playing }) => playing)).toEqual([true, true, false]);
    expect(race.act(0, START).error.code).toBe("already_started");
  });

  test("a latecomer sees nothing of this round, and plays the next", () => {
    const race = host("dungeon", { seats: FRIENDS, joined: 1 });
    race.play(0, START);
    race.join("late");
    expect(race.view(1).view).toEqual(race.view(null).view);
    expect(race.act(1, step("N")).error.code).toBe("not_playing");
    race.play(0, RESIGN, RESTART);
    expect(race.view(1)).toMatchObject({
      round: 2,
      toMove: [1],
      view: { look: { length: 5 } },
    });
  });
});

describe("turns", () => {
  test("a move out of turn or after the end is refused", () => {
    const table = friends();
    expect(table.act(1, take(1)).error.code).toBe("not_your_turn");
    expect(table.play(1, RESIGN).outcome).toEqual({ winners: [0], reason: "resigned" });
    expect(table.act(0, take(1)).error.code).toBe("round_over");
    expect(table.act(0, RESIGN).error.code).toBe("round_over");
  });

  test("a bot opens at once, and may win at once", () => {
    const table = host("pebbles", { options: { count: 2, first: 1 }, seats: ["human", "perfect"] });
    expect(table.view()).toMatchObject({ status: "over", outcome: { winners: [1] } });
  });

  test("the rules check a bot like anyone, and one that cheats forfeits", () => {
    const cheat = { name: "Cheat", choose: () => take(19) };
    const table = host(
      { ...sticks, bots: new Map([["cheat", cheat]]) },
      { seats: ["human", "cheat"] },
    );
    expect(table.play(0, take(1))).toMatchObject({
      view: { remaining: 20 },
      outcome: { winners: [0], reason: "forfeited" },
    });
  });

  test("a round ends at its limit of actions", () => {
    const table = host("sticks", { options: { count: 1e9, maxTake: 1 } });
    table.game.state.round.steps = LIMITS.actionsPerRound - 4;
    expect(table.play(0, take(1)).status).toBe("playing");
    expect(table.play(0, take(1)).outcome).toEqual({ winners: [], reason: "too_long" });
  });
});

describe("runs", () => {
  test("a run stops at its first refusal, and says how far it got", () => {
    const table = host("sticks", { seats: ["human", "perfect"] });
    const { answer } = table.act(0, take(1), take(2), take(9), take(1)).value;
    expect(answer).toMatchObject({ accepted: 2, refused: { code: "illegal_take" } });
    expect(table.view()).toMatchObject({ version: 2, view: { remaining: 13 } });
  });

  test("an id counts once, even in a later round, and belongs to its seat", () => {
    const table = friends();
    const run = { id: "a", round: 1, actions: [take(2)] };
    table.run(0, run);
    expect(table.run(0, run).value).toEqual({ answer: { accepted: 1 } });
    table.run(1, run);
    expect(table.view().view.remaining).toBe(17);
    table.play(0, RESTART);
    table.play(1, RESTART);
    expect(table.run(0, run).value).toEqual({ answer: { accepted: 1 } });
    expect(table.run(0, { ...run, id: "b" }).error.message).toBe(
      "Round 1 has ended. The game is in round 2.",
    );
    expect(table.view().view.remaining).toBe(21);
  });

  test("nothing may follow a restart in a run", () => {
    expect(host("sticks").act(0, RESTART, take(1)).error.code).toBe("malformed");
  });
});

describe("restart", () => {
  test("against a bot it is at once, and keeps the settings that it does not name", () => {
    const table = host("sticks", { options: { maxTake: 5 } });
    expect(
      table.play(0, take(1), { ...RESTART, options: { count: 9 }, bot: "perfect" }),
    ).toMatchObject({
      round: 2,
      options: { count: 9, maxTake: 5, first: 0 },
      seats: [{}, { name: "Perfect" }],
    });
    expect(table.replay().value).toMatchObject({
      outcome: { reason: "restarted" },
      seats: [{}, { name: "Random" }],
    });
  });

  test("against a person it needs both, and asking twice is not agreeing", () => {
    const table = friends();
    expect(table.play(0, { ...RESTART, options: { count: 9 } }, RESTART)).toMatchObject({
      round: 1,
      proposal: { options: { count: 9 }, agreed: [0] },
    });
    expect(table.play(1, RESTART)).toMatchObject({
      round: 2,
      proposal: null,
      view: { remaining: 9 },
    });
  });

  test("other settings are a counter-offer, the same ones are agreement, and either may decline", () => {
    const table = friends();
    const offer = (count) => ({ ...RESTART, options: { count } });
    table.play(0, offer(9));
    expect(table.play(1, offer(7)).proposal).toMatchObject({ options: { count: 7 }, agreed: [1] });
    expect(table.play(0, { type: "decline" }).proposal).toBeNull();
    table.play(0, offer(5));
    expect(table.play(1, offer(5)).view.remaining).toBe(5);
  });

  test("agreeing to an offer that has been replaced is refused", () => {
    const table = friends();
    const { id } = table.play(0, { ...RESTART, options: { count: 9 } }).proposal;
    const latest = table.play(0, { ...RESTART, options: { count: 999 } }).proposal;
    expect(table.act(1, { ...RESTART, proposal: id }).error.code).toBe("no_proposal");
    expect(table.play(1, { ...RESTART, proposal: latest.id }).view.remaining).toBe(999);
  });

  test("a rematch swaps who opens, unless that is left to chance", () => {
    const table = host("sticks");
    expect([1, 2, 3].map(() => table.play(0, RESIGN, RESTART).view.opener)).toEqual([1, 0, 1]);
    expect(host("pebbles").play(0, RESIGN, RESTART).options.first).toBe("random");
  });

  test("a game has a limit of rounds", () => {
    const table = host("sticks");
    for (let round = 1; round < LIMITS.roundsPerGame; round++) table.play(0, RESTART);
    expect(table.act(0, RESTART).error.code).toBe("too_many_rounds");
  });
});
