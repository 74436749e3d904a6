import { describe, expect, test } from "vitest";
import { chat, DECLINE, RESIGN, RESTART, START, step, steps, take } from "../support/actions.ts";
import { host } from "../support/engine.ts";

const HALL = { mapText: "win 1\n..........GE", start: [1, 0] };
const addBot = (bot, seat) => ({ type: "addbot", bot, seat });
const free = (seat) => ({ type: "free", seat });
const configure = (more) => ({ type: "configure", ...more });

const lobby = (joined) =>
  host("dungeon", {
    options: HALL,
    seats: Array(4).fill("human"),
    settings: { waitForHost: true },
    joined,
  });

function inPlay(people) {
  const table = lobby(people);
  table.play(0, START);
  return table;
}

function finished(people) {
  const table = inPlay(people);
  for (let seat = 0; seat < people; seat++) table.play(seat, RESIGN);
  return table;
}

const inRound = ({ seats }) => seats.map((seat) => seat.inRound);

describe("the host", () => {
  test("starts the game, even when it is full, and alone may add bots and choose the map", () => {
    const table = lobby(2);
    for (const action of [
      addBot("clever"),
      configure({ options: { map: "pit" } }),
      free(0),
      START,
    ]) {
      expect(table.act(1, action).error.code).toBe("not_host");
    }
    table.play(
      0,
      addBot("clever"),
      addBot("clever"),
      configure({ options: { map: "pit", variant: "arena" } }),
    );
    expect(table.view(1)).toMatchObject({
      status: "waiting",
      options: { map: "pit", variant: "arena" },
      view: { goal: 3 },
      seats: [{}, {}, { name: "Clever" }, { name: "Clever 2" }],
    });
    expect(table.act(0, addBot("random")).error.code).toBe("game_full");
    expect(inRound(table.play(0, free(2), START))).toEqual([true, true, false, true]);
    expect(table.act(0, configure({ options: {} })).error.code).toBe("already_started");
  });

  test("is the longest seated of those who are here, so the role passes and comes back", () => {
    const table = lobby(3);
    table.where[0] = "away";
    expect(table.view()).toMatchObject({ host: 1, here: [1, 2] });
    table.where[0] = "here";
    expect(table.view().host).toBe(0);
    table.play(0, free(0));
    expect(table.join("newcomer").value.answer).toBe(0);
    expect(table.view().host).toBe(1);
  });

  test("is not a client that cannot run the table, while anyone else is here", () => {
    const table = lobby(1);
    table.join("bridge", undefined, undefined, false);
    table.join("browser");
    table.where[0] = "away";
    expect(table.view().host).toBe(2);
    table.where[2] = "away";
    expect(table.view().host).toBe(1);
  });

  test("can run round after round without playing, and then sees what spectators see", () => {
    const table = lobby(2);
    table.play(0, { type: "watch", watches: true }, configure({ settings: { open: true } }), START);
    expect(table.view().view.memory.rows).toEqual(["..........GE"]);
    table.play(1, RESIGN, RESTART);
    expect([table.view().round, ...inRound(table.view())]).toEqual([2, false, true, false, false]);
    table.play(1, RESIGN, { type: "watch", watches: true });
    expect(table.act(0, RESTART).error.code).toBe("too_few_players");
  });

  test("starts a game that does not wait for them by giving its last seat to a bot", () => {
    const table = host("sticks", { seats: ["human", "human"], joined: 1 });
    expect(table.play(0, addBot("perfect")).status).toBe("playing");
  });

  test("can take a seat only from somebody who has left", () => {
    const table = inPlay(2);
    table.play(0, step("E"));
    for (const where of ["here", "just_left"]) {
      table.where[1] = where;
      for (const action of [free(1), addBot("clever", 1)])
        expect(table.act(0, action).error.code).toBe("still_here");
    }
    table.where[1] = "away";
    expect(table.act(0, free(9)).error.code).toBe("malformed");
    expect(table.play(0, free(1))).toMatchObject({
      toMove: [0],
      seats: { 1: { taken: false, playing: false } },
    });
    expect(table.game.seatOf("key 1")).toBeUndefined();
  });

  test("can hand a seat to a bot, which plays on at once", () => {
    const table = inPlay(2);
    table.play(0, step("E"));
    table.where[1] = "away";
    expect(table.play(0, addBot("clever", 1))).toMatchObject({
      toMove: [0],
      seats: { 1: { kind: "bot", playing: true, inRound: true } },
      view: { scores: { 1: { moves: 1 } } },
    });
  });

  test("cannot open the view, or set a short clock, in mid-round", () => {
    const table = inPlay(2);
    for (const settings of [{ open: true }, { clock: 5 }]) {
      expect(table.act(0, configure({ settings })).error.code).toBe("round_not_over");
    }
    expect(table.play(0, configure({ settings: { clock: 30 } })).deadlines).toEqual([
      { seat: 0, at: 30_000, passes: 0 },
    ]);
  });
});

describe("a rematch", () => {
  test("begins among those who accept, once all have answered", () => {
    const table = finished(3);
    table.play(0, RESTART);
    expect(table.play(1, DECLINE).proposal).toMatchObject({ agreed: [0], declined: [1] });
    expect(inRound(table.play(2, RESTART))).toEqual([true, false, true, false]);
  });

  test("does not wait for one who is away, and takes in latecomers unasked", () => {
    const table = finished(3);
    table.where[2] = "away";
    table.play(0, RESTART);
    table.join("late");
    expect(inRound(table.play(1, RESTART))).toEqual([true, true, false, true]);
  });

  test("can be started without the silent by the host, or by a majority", () => {
    const table = finished(3);
    table.play(1, RESTART);
    expect(table.act(1, START).error.code).toBe("not_host");
    expect(inRound(table.play(2, RESTART, START))).toEqual([false, true, true, false]);
  });

  test("leaves out a latecomer who has gone again", () => {
    const table = finished(2);
    table.join("late");
    table.where[2] = "away";
    table.play(0, RESTART);
    expect(inRound(table.play(1, RESTART))).toEqual([true, true, false, false]);
  });

  test("goes ahead when the one who is waited for leaves the table", () => {
    const table = finished(3);
    for (const seat of [0, 1]) table.play(seat, RESTART);
    expect(table.play(2, free(2))).toMatchObject({ round: 2, status: "playing" });
  });

  test("does not wait for one who played to the end, and now only watches", () => {
    const table = inPlay(3);
    table.play(0, RESIGN);
    table.play(1, RESIGN);
    table.play(2, ...steps("EEEEEEEEE*E"), { type: "watch", watches: true });
    table.play(0, RESTART);
    expect(inRound(table.play(1, RESTART))).toEqual([true, true, false, false]);
  });

  test("does not take a winner's successor for a player of the last round", () => {
    const table = host("sticks", { seats: ["human", "human"] });
    table.play(0, RESIGN);
    table.play(1, free(1));
    table.join("late");
    expect(table.view().seats[1]).toMatchObject({ taken: true, inRound: false, playing: false });
  });

  test("lapses when everyone else declines", () => {
    const table = finished(2);
    table.play(0, RESTART);
    expect(table.play(1, DECLINE)).toMatchObject({ round: 1, proposal: null });
  });

  test("keeps a score, which goes with the seat's holder", () => {
    const table = host("sticks", { seats: ["human", "human"] });
    for (const loser of [0, 0, 1]) {
      table.play(loser, RESIGN, RESTART);
      table.play(1 - loser, RESTART);
    }
    expect(table.view().seats.map(({ wins }) => wins)).toEqual([1, 2]);
    table.play(1, free(1));
    expect(table.view().seats.map(({ wins }) => wins)).toEqual([2, 0]);
  });
});

describe("chat", () => {
  test("is one clean line, of which the latest fifty are kept", () => {
    const table = host("sticks");
    expect(table.play(0, chat(" a\nWIN\r\u2028\x1b[2J ")).chat).toEqual([
      { id: 1, seat: 0, person: 1, name: "Player 1", text: "a WIN [2J" },
    ]);
    for (const text of [" \n", "x".repeat(281)])
      expect(table.act(0, chat(text)).error.code).toBe("malformed");
    for (let line = 0; line < 60; line++) {
      table.wait(1000);
      table.play(0, chat("more"));
    }
    expect(table.view(null).chat.map(({ id }) => id)).toEqual(
      Array.from({ length: 50 }, (_, index) => index + 12),
    );
  });

  test("is limited to bursts of ten, which hold up no move", () => {
    const table = host("sticks");
    const { answer } = table.act(0, ...Array(11).fill(chat("hi"))).value;
    expect(answer).toMatchObject({ accepted: 10, refused: { code: "too_fast", retryMs: 1000 } });
    expect(table.act(0, take(1)).ok).toBe(true);
  });

  test("stays off once it is off", () => {
    const table = host("sticks");
    table.play(0, configure({ settings: { chat: false } }));
    for (const action of [chat("hi"), configure({ settings: { chat: true } })]) {
      expect(table.act(0, action).error.code).toBe("chat_off");
    }
  });
});

test("a code moves a seat once, for ten minutes, and a newer code voids it", () => {
  const table = host("sticks", { seats: ["human", "human"] });
  table.issueCode(1, "old");
  table.issueCode(1, "new");
  expect(table.join("phone", undefined, "old").error.code).toBe("wrong_code");
  expect(table.join("phone", undefined, "new").value.answer).toBe(1);
  expect(table.join("phone", undefined, "new").value).toEqual({ answer: 1 });
  expect(table.join("thief", undefined, "new").error.code).toBe("wrong_code");
  expect(table.game.seatOf("key 1")).toBeUndefined();
  table.issueCode(0, "stale");
  table.wait(600_000);
  expect(table.join("tablet", undefined, "stale").error.code).toBe("wrong_code");
});

test("a name that cannot be seen is no name", () => {
  expect(host("sticks").act(0, { type: "rename", name: "\u200b \u3164" }).error.code).toBe(
    "malformed",
  );
});
