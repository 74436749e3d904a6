// A room's challenges: attempts, pairs, hand-ins, what stays secret, and the CSV.
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { raceLayout } from "../../shared/room/bot-race.ts";
import { pairStandings } from "../../shared/room/standings.ts";
import { RESIGN, step, steps, take } from "../support/actions.ts";
import {
  CORRIDOR,
  fetchCsv,
  handIn,
  makeClass,
  scoreFor,
  TWO_PEBBLES,
  verdict,
  winCorridor,
} from "../support/room.ts";
import { bot, HUMAN, useRig } from "../support/server.ts";

const { server, inside } = useRig();

const PAIRS = { kind: "pairs", ...TWO_PEBBLES };
const insideRoom = (room) => server.inside(room, "ROOMS");
const close = (owner, challenge) => owner.act({ type: "close", challenge });
const askForAttempt = async (member, id) =>
  verdict(await member.call(`/challenges/${id}/attempts`, {}));
const replayOf = ({ id }, token) => server.call(`/api/games/${id}/replay`, { token });
const reportOf = ({ id }, at, moves = 2) => ({
  game: id,
  at,
  reason: "escaped",
  seats: [{ seat: 0, won: true, moves, gold: 1, route: "EE" }],
});

describe("setting a challenge", () => {
  test.each([
    [{ rules: "sticks", seats: [HUMAN, HUMAN] }, 'one seat of the kind "human"'],
    [{ rules: "sticks", seats: [bot("random"), bot("random")] }, "at least one seat"],
    [{ ...CORRIDOR, settings: { open: true } }, "cannot be open"],
    [{ rules: "dungeon", options: { map: "attic" } }, "attic"],
    [{ kind: "pairs", rules: "dungeon" }, 'Use "sticks" or "pebbles"'],
    [{ kind: "pairs", rules: "sticks" }, "nobody to pair up"],
    [{ kind: "lesson", lesson: "constructor" }, "There is no lesson"],
    [{ kind: "quiz" }, '"lesson" or "bot"'],
  ])("as %j is refused, and says why", async (request, why) => {
    const [owner] = await makeClass(server);
    expect((await owner.call("/challenges", request)).body.error.message).toContain(why);
    expect((await owner.read()).challenges).toEqual([]);
  });

  test("gives it a title of its own, and sent twice with an id sets one", async () => {
    const [owner] = await makeClass(server, "Ada");
    const sticks = { rules: "sticks", name: "ignored", seats: [HUMAN, bot("perfect")] };
    const lesson = { kind: "lesson", lesson: "legal", id: "one tap" };
    for (const request of [CORRIDOR, CORRIDOR, sticks, PAIRS, PAIRS, lesson, lesson]) {
      await owner.set(request);
    }
    await owner.set({ kind: "bot", title: "Homework" });
    expect((await owner.read()).challenges).toMatchObject([
      { title: "Dungeon: Corridor", kind: "game", counts: "first", status: "open" },
      { title: "Dungeon: Corridor (2)" },
      { title: "Sticks against Perfect", against: ["Perfect"], clock: null },
      { title: "Pebbles in pairs, round 1", clock: 30 },
      { title: "Pebbles in pairs, round 2" },
      { kind: "lesson", lesson: "legal", rules: "sticks" },
      { title: "Homework", kind: "bot" },
    ]);
  });
});

describe("an attempt", () => {
  test("is one game and one token through a double tap, a second tab and a restart", async () => {
    const [owner, ada] = await makeClass(server, "Ada");
    const id = await owner.set(CORRIDOR);
    const [seat, twin] = await Promise.all([ada.attempt(id), ada.attempt(id)]);
    await seat.act(step("E"));
    await server.kill();
    await server.start();
    const tab = await ada.attempt(id);
    for (const each of [twin, tab]) expect([each.id, each.token]).toEqual([seat.id, seat.token]);
    expect(tab.first).toMatchObject({ view: { position: [1, 0] }, seats: [{ name: "Ada" }] });
    expect((await owner.challenge(id)).playing).toEqual([ada.you]);
  });

  test("on a random map has the map and start of every other, a late joiner's too", async () => {
    const [owner, ada] = await makeClass(server, "Ada");
    const id = await owner.set({ rules: "dungeon", options: { map: "random" } });
    const seats = [await ada.attempt(id), await (await owner.join("Late")).attempt(id)];
    for (const seat of seats) await seat.act(RESIGN);
    await close(owner, id);
    const { rows, start } = await owner.ask(`/challenges/${id}/ghosts`);
    for (const seat of seats) {
      await expect
        .poll(async () => (await seat.read()).reveal)
        .toMatchObject({ rows, routes: [{ start }] });
    }
  });

  test("ranks winners by fewer moves, and then the rest by more gold", async () => {
    const [owner, ...pupils] = await makeClass(server, "Poor", "Rich", "Slow", "Quick", "Level");
    const id = await owner.set(CORRIDOR);
    const [poor, rich, slow, quick, level] = await Promise.all(
      pupils.map((each) => each.attempt(id)),
    );
    await poor.act(RESIGN);
    await rich.send({ actions: [...steps("E*"), RESIGN] });
    await winCorridor(slow, 2);
    await winCorridor(quick);
    await winCorridor(level);
    expect(await owner.results(id, 5)).toMatchObject([
      { name: "Quick", place: 1, won: true, moves: 2, game: quick.id, source: "server" },
      { name: "Level", place: 1 },
      { name: "Slow", place: 3, moves: 6 },
      { name: "Rich", place: 4, won: false, gold: 1, reason: "resigned" },
      { name: "Poor", place: 5, gold: 0 },
    ]);
  });

  test.each([
    ["first", 6, "WEWEEE"],
    ["best", 2, "EE"],
  ])("that is the %s of three counts, with its ghost", async (counts, moves, route) => {
    const [owner, ada] = await makeClass(server, "Ada");
    const id = await owner.set({ ...CORRIDOR, counts });
    for (const detours of [2, 0, 1]) await winCorridor(await ada.attempt(id), detours);
    expect(await owner.results(id, 3)).toMatchObject([{ moves, tries: 3 }]);
    expect((await owner.ask(`/challenges/${id}/ghosts`)).ghosts).toMatchObject([{ moves, route }]);
  });

  test("that is over gives way to the next, though its report is held up, and still counts", async () => {
    const [owner, ada] = await makeClass(server, "Ada");
    const id = await owner.set(CORRIDOR);
    const first = await ada.attempt(id);
    // A report writes a route, and the beginning of an attempt does not.
    await insideRoom(owner).sql(
      "CREATE TRIGGER jam BEFORE INSERT ON files BEGIN SELECT RAISE(FAIL, 'No room'); END",
    );
    await winCorridor(first, 1);
    const second = await ada.attempt(id);
    expect(second.first.status).toBe("playing");
    expect((await owner.challenge(id)).results).toEqual([]);
    await insideRoom(owner).sql("DROP TRIGGER jam");
    await winCorridor(second);
    expect(await owner.results(id, 2)).toMatchObject([{ game: first.id, moves: 4 }]);
  });

  test("is counted once, however often it is reported", async () => {
    const [owner, ada] = await makeClass(server, "Ada");
    const id = await owner.set({ ...CORRIDOR, counts: "best" });
    const seat = await winCorridor(await ada.attempt(id), 1);
    await owner.results(id, 1);
    const before = await owner.read();
    await insideRoom(owner).report(reportOf(seat, Date.now()));
    expect(await owner.read()).toEqual(before);
  });

  test("that a correction of the rules cut short is no result and no try", async () => {
    const [owner, ada] = await makeClass(server, "Ada");
    const id = await owner.set(CORRIDOR);
    await insideRoom(owner).report({
      ...reportOf(await ada.attempt(id), 0),
      reason: "rules_changed",
    });
    expect(await owner.challenge(id)).toMatchObject({ playing: [], results: [] });
    await winCorridor(await ada.attempt(id));
    expect(await owner.results(id, 1)).toMatchObject([{ won: true }]);
  });
});

describe("the close", () => {
  test("stops those who play, and counts only a round that had ended before it", async () => {
    const [owner, ...pupils] = await makeClass(server, "Early", "Late", "Stopped");
    const id = await owner.set(CORRIDOR);
    const [early, late, stopped] = await Promise.all(pupils.map((each) => each.attempt(id)));
    const before = Date.now();
    await close(owner, id);
    await insideRoom(owner).report(reportOf(late, Date.now() + 1));
    await insideRoom(owner).report(reportOf(early, before));
    await expect.poll(async () => (await stopped.read()).outcome?.reason).toBe("stopped");
    expect((await close(owner, id)).challenges).toMatchObject([
      { status: "closed", playing: [], results: [{ name: "Early" }] },
    ]);
    expect(await askForAttempt(pupils[2], id)).toBe("challenge_closed");
  });

  test("reaches a game that failed to hear it, across a kill, and holds up no other", async () => {
    const [owner, ada, grace] = await makeClass(server, "Ada", "Grace");
    const id = await owner.set(CORRIDOR);
    const [deaf, other] = [await ada.attempt(id), await grace.attempt(id)];
    await inside(deaf).sql(
      "CREATE TRIGGER jam BEFORE INSERT ON log BEGIN SELECT RAISE(FAIL, 'No room'); END",
    );
    await close(owner, id);
    for (const name of ["Ada K", "Ada L"])
      await owner.act({ type: "rename", member: ada.you, name });
    await expect.poll(async () => (await other.read()).status).toBe("over");
    await expect.poll(() => server.log).toContain('"during":"order"');
    await server.kill();
    await server.start();
    await inside(deaf).sql("DROP TRIGGER jam");
    await expect
      .poll(deaf.read, { timeout: 40_000 })
      .toMatchObject({ status: "over", seats: [{ name: "Ada L" }] });
    await expect.poll(() => insideRoom(owner).sql("SELECT * FROM orders")).toEqual([]);
  });
});

test.each([
  ["a close", (owner, _, id) => close(owner, id), [{ type: "close" }]],
  [
    "a removal",
    (owner, { you }) => owner.act({ type: "remove", member: you }),
    [{ type: "erase" }],
  ],
  ["a deletion", (owner) => owner.ask("/delete", {}), [{ type: "erase" }]],
  [
    "a new name",
    (owner, { you }) => owner.act({ type: "rename", member: you, name: "Grace" }),
    [{ type: "rename", seat: 0, name: "Grace" }],
  ],
  [
    "a move to another device",
    async (owner, { you }) =>
      owner.join(undefined, { code: (await owner.ask(`/members/${you}/code`, {})).code }),
    [{ type: "rekey", seat: 0, key: expect.any(String) }],
  ],
])("%s is not lost on a game that was planned and not yet made", async (_, change, orders) => {
  const [owner, ada] = await makeClass(server, "Ada");
  const id = await owner.set(CORRIDOR);
  const { setup } = JSON.parse((await insideRoom(owner).planAttempt(ada.token, id)).value);
  expect(await insideRoom(owner).missedOrders(setup)).toEqual([]);
  await change(owner, ada, id);
  expect(await insideRoom(owner).missedOrders(setup)).toEqual(orders);
});

test("a close that comes while a game is being made stops it, and its member is told", async () => {
  const [owner, ada] = await makeClass(server, "Ada");
  const id = await owner.set(CORRIDOR);
  const meanwhile = [owner.id, "act", owner.token, { type: "close", challenge: id }];
  const reply = await server.call(`/api/rooms/${owner.id}/challenges/${id}/attempts`, {
    body: {},
    token: ada.token,
    headers: { Meanwhile: JSON.stringify(meanwhile) },
  });
  expect(verdict(reply)).toBe("challenge_closed");
  const [{ json }] = await insideRoom(owner).sql(
    "SELECT json FROM records WHERE name LIKE 'member%'",
  );
  const [{ game }] = JSON.parse(json).progress[id].attempts;
  expect((await server.call(`/api/games/${game}`)).body).toMatchObject({
    outcome: { reason: "stopped" },
    attempt: { isSealed: false },
  });
});

describe("secrets", () => {
  test("until the close, the map, replays and ghosts are the owner's alone", async () => {
    const [owner, spy, grace] = await makeClass(server, "Spy", "Grace");
    const [stranger] = await makeClass(server);
    const id = await owner.set(CORRIDOR);
    const [seat, hers] = [await spy.attempt(id), await winCorridor(await grace.attempt(id))];
    const resigned = await seat.act(RESIGN);
    await owner.results(id, 2);

    const { seed } = (await replayOf(seat, owner.token)).body;
    for (const token of [undefined, seat.token, spy.token, stranger.token]) {
      expect(verdict(await replayOf(seat, token))).toBe("sealed");
    }
    const told = JSON.stringify([resigned, await seat.read(), await spy.read()]);
    for (const secret of ["#..GE.#", seed, hers.id]) expect(told).not.toContain(secret);
    expect((await spy.challenge(id)).hasGhosts).toBe(false);
    const run = { game: hers.id, token: hers.token };
    expect(verdict(await server.call("/api/rooms", { body: { run } }))).toBe("sealed");

    await close(owner, id);
    await expect.poll(async () => verdict(await replayOf(hers))).toBe(200);
    expect(await spy.challenge(id)).toMatchObject({
      hasGhosts: true,
      results: [{ game: hers.id }, {}],
    });
    expect((await spy.ask(`/challenges/${id}/ghosts`)).rows).toContain("#..GE.#");
  });

  test("with results hidden a member sees their own, with no place and no ghosts", async () => {
    const [owner, ada, grace] = await makeClass(server, "Ada", "Grace");
    const id = await owner.set(CORRIDOR);
    for (const pupil of [ada, grace]) await winCorridor(await pupil.attempt(id));
    await owner.act({ type: "configure", hidesResults: true });
    await owner.results(id, 2);
    await close(owner, id);
    expect(await ada.challenge(id)).toMatchObject({
      results: [{ name: "Ada", place: null, moves: 2 }],
      hasGhosts: false,
    });
    expect((await ada.call(`/challenges/${id}/ghosts`)).body.error.message).toContain("hidden");
  });
});

describe("pairs", () => {
  test("meet in one game, the odd one meets a bot, and a late joiner waits for the next", async () => {
    const [owner, ...pupils] = await makeClass(server, "Ada", "Grace", "Joan");
    const id = await owner.set({ ...PAIRS, options: { ...PAIRS.options, first: 1 } });
    const late = await owner.join("Late");
    const { pairs } = await late.challenge(id);
    const membersOf = (pair) => pair.map((member) => pupils.find(({ you }) => you === member));
    const [opener, other] = membersOf(pairs.find((pair) => pair[1] !== null));
    const [odd] = membersOf(pairs.find((pair) => pair[1] === null));

    const [second, first] = await Promise.all([other.attempt(id), opener.attempt(id)]);
    expect(first.first).toMatchObject({
      id: second.id,
      you: 0,
      toMove: [0],
      deadlines: [{ seat: 0 }],
    });
    expect(second.first.you).toBe(1);
    expect(await askForAttempt(late, id)).toBe("not_paired");
    await first.act(take(2));
    await (await odd.attempt(id)).act(take(1));

    const results = await owner.results(id, 3);
    const resultOf = ({ you }) => results.find(({ member }) => member === you);
    expect([opener, other, odd].map(resultOf)).toMatchObject([
      { won: true, opponent: resultOf(other).name, game: first.id },
      { won: false, opponent: resultOf(opener).name, game: first.id },
      { won: false, opponent: "Random" },
    ]);
    expect((await other.attempt(id)).id).toBe(first.id);
    expect(pairStandings(await owner.read())[0]).toMatchObject({ id: opener.you, wins: 1 });

    const next = (await owner.challenge(await owner.set(PAIRS))).pairs;
    expect(next.flat()).toContain(late.you);
    expect(next.find((pair) => pair.includes(opener.you))).not.toContain(other.you);
  });

  test("share first place if they win, however long they took", async () => {
    const [owner, ...pupils] = await makeClass(server, "Ada", "Grace", "Joan", "Alan");
    const id = await owner.set(PAIRS);
    const seatOf = (member) => pupils.find(({ you }) => you === member).attempt(id);
    const [[quick], [quitter]] = (await owner.challenge(id)).pairs;
    await (await seatOf(quick)).act(take(2));
    await (await seatOf(quitter)).act({ type: "resign" });
    expect((await owner.results(id, 4)).map(({ place }) => place)).toEqual([1, 1, 3, 3]);
  });

  test("do not take back a seat that the other has moved to a terminal", async () => {
    const [owner, ada, grace] = await makeClass(server, "Ada", "Grace");
    const id = await owner.set(PAIRS);
    const seat = await ada.attempt(id);
    const game = `/api/games/${seat.id}`;
    const { code } = (await server.call(`${game}/code`, { token: seat.token, body: {} })).body;
    const { token } = (await server.call(`${game}/join`, { body: { code } })).body;
    await grace.attempt(id);
    expect((await server.call(game, { token })).body.you).toBe(seat.first.you);
  });

  test("stop when the next round is set, but not for a refused one or a second tap", async () => {
    const [owner, ada] = await makeClass(server, "Ada", "Grace");
    await owner.set(CORRIDOR);
    const seat = await ada.attempt(await owner.set(PAIRS));
    const statuses = async () => (await owner.read()).challenges.map(({ status }) => status);
    await owner.call("/challenges", { ...PAIRS, rules: "dungeon" });
    expect(await statuses()).toEqual(["open", "open"]);
    for (let tap = 0; tap < 2; tap++) await owner.set({ ...PAIRS, id: "next" });
    expect(await statuses()).toEqual(["open", "closed", "open"]);
    await expect.poll(async () => (await seat.read()).outcome?.reason).toBe("stopped");
  });

  test("do not wait for somebody who is absent", async () => {
    const [owner, absent, grace] = await makeClass(server, "Absent", "Grace");
    const id = await owner.set({ ...PAIRS, settings: { clock: 1 } });
    expect((await owner.challenge(id)).pairs).toEqual([[absent.you, grace.you]]);
    await grace.attempt(id);
    expect(await owner.results(id, 2)).toMatchObject([
      { name: "Grace", won: true },
      { name: "Absent", reason: "timed_out" },
    ]);
  });

  test.each([
    ["before their game", false, "opponent_removed"],
    ["in mid-game", true, "resigned"],
  ])("of whom one is removed %s give the other the win", async (_, hasBegun, reason) => {
    const [owner, rude, grace] = await makeClass(server, "Rude", "Grace");
    const id = await owner.set(PAIRS);
    const seat = hasBegun && (await grace.attempt(id));
    await owner.act({ type: "remove", member: rude.you });
    await expect
      .poll(async () => (await grace.challenge(id)).results)
      .toMatchObject([{ name: "Grace", won: true, reason, opponent: "a former member" }]);
    if (!seat) return expect(await askForAttempt(grace, id)).toBe("not_paired");
    expect(JSON.stringify((await grace.attempt(id)).first)).not.toContain("Rude");
    await owner.act({ type: "remove", member: grace.you });
    await expect.poll(async () => (await seat.read()).error?.code).toBe("no_such_game");
  });
});

describe("a hand-in", () => {
  const hand = (member, id, ...work) => member.ask(`/challenges/${id}/hand-ins`, handIn(...work));

  test("for a lesson is the latest, and once passed stays passed", async () => {
    const [owner, ada] = await makeClass(server, "Ada");
    const id = await owner.set({ kind: "lesson", lesson: "step" });
    const passes = [];
    for (const [code, passed] of [
      ["one", false],
      ["one", true],
      ["one", true],
      ["two", false],
    ]) {
      await hand(ada, id, code, { passed });
      passes.push((await ada.challenge(id)).results[0].won);
    }
    expect(passes).toEqual([false, true, true, true]);
    expect((await owner.challenge(id)).results).toMatchObject([{ source: "browser", tries: 3 }]);
    expect((await owner.ask(`/challenges/${id}/hand-ins`)).handIns).toMatchObject([
      { code: "two" },
    ]);
    await close(owner, id);
    expect(verdict(await ada.call(`/challenges/${id}/hand-ins`, handIn("late")))).toBe(
      "challenge_closed",
    );
  });

  test("and an attempt do not stand in for each other", async () => {
    const [owner, ada] = await makeClass(server, "Ada");
    const [game, bots] = [await owner.set(CORRIDOR), await owner.set({ kind: "bot" })];
    expect(await askForAttempt(ada, bots)).toBe("wrong_challenge");
    expect(verdict(await ada.call(`/challenges/${game}/hand-ins`, handIn("x")))).toBe(
      "wrong_challenge",
    );
  });

  test("is read by its writer and the owner alone, and so is the note on it", async () => {
    const [owner, ada, grace] = await makeClass(server, "Ada", "Grace");
    const id = await owner.set({ kind: "bot" });
    const { at } = await hand(ada, id, "her_secret()");
    await hand(grace, id, "pass");
    await owner.ask(`/challenges/${id}/scores`, scoreFor(ada, at, 3, { note: "in her_secret" }));
    const knows = async (reader) => {
      const page = await reader.ask(`/challenges/${id}/hand-ins?from=${ada.you}&to=${ada.you}`);
      return [page, await reader.read()].map((told) => JSON.stringify(told).includes("her_secret"));
    };
    for (const reader of [owner, ada]) expect(await knows(reader)).toEqual([true, true]);
    expect(await knows(grace)).toEqual([false, false]);
  });

  test("is scored on maps whose seed only the owner is told, though all may watch the race", async () => {
    const [owner, ada, grace] = await makeClass(server, "Ada", "Grace");
    const id = await owner.set({ kind: "bot" });
    const { at } = await hand(ada, id, "pass");
    await owner.ask(`/challenges/${id}/scores`, scoreFor(ada, at, 3, { seed: "the maps" }));
    const knows = async (reader) => JSON.stringify(await reader.read()).includes("the maps");
    expect(await Promise.all([owner, ada, grace].map(knows))).toEqual([true, false, false]);
    await close(owner, id);
    const race = (reader) => reader.ask(`/challenges/${id}/ghosts`);
    expect(await race(grace)).toEqual(await race(owner));
  });

  test("of a bot keeps its score only while it is the latest, and of the latest run", async () => {
    const [owner, ada, grace] = await makeClass(server, "Ada", "Grace");
    const id = await owner.set({ kind: "bot" });
    const score = async (...args) =>
      verdict(await owner.call(`/challenges/${id}/scores`, scoreFor(...args)));
    const points = async () =>
      (await owner.challenge(id)).results.map(({ name, score }) => `${name} ${score?.points}`);
    const [hers, first] = [await hand(ada, id, "a"), await hand(grace, id, "g")];
    expect((await owner.challenge(id)).hasGhosts).toBe(false);
    await score(ada, hers.at, 3);
    await score(grace, first.at, 7);
    expect(await hand(grace, id, "g")).toEqual(first);
    expect(await points()).toEqual(["Grace 7", "Ada 3"]);

    const second = await hand(grace, id, "g2");
    expect(await score(grace, first.at, 9)).toBe("old_hand_in");
    expect(await points()).toEqual(["Ada 3", "Grace undefined"]);

    await close(owner, id);
    await score(grace, second.at, 1, { seed: "run 2" });
    expect(await points()).toEqual(["Grace 1", "Ada undefined"]);
    const { map, start } = raceLayout("run 2");
    expect(await ada.ask(`/challenges/${id}/ghosts`)).toMatchObject({
      rows: map.rows,
      start,
      ghosts: [{ name: "Grace", route: "EE" }],
    });
  });
});

test("the CSV has a row for each member, agrees with the games, and holds no formula", async () => {
  const names = ["=1+1", 'Zoë "Z", x;=2', "@idle"];
  const [owner, winner, slow] = await makeClass(server, ...names);
  await owner.act({ type: "configure", title: 'Année 9: "../B"\r\n日本' });
  const [game, bots] = [
    await owner.set({ ...CORRIDOR, title: "=Maze" }),
    await owner.set({ kind: "bot", title: "Bots" }),
  ];
  const seat = await winCorridor(await winner.attempt(game), 1);
  await slow.attempt(game);
  const { at } = await slow.ask(`/challenges/${bots}/hand-ins`, handIn("pass"));
  await owner.ask(`/challenges/${bots}/scores`, scoreFor(slow, at, 7.5));
  await owner.results(game, 1);

  const response = await fetchCsv(server, owner);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "text/csv; charset=utf-8",
    "content-disposition": 'attachment; filename="annee-9-b-results.csv"',
  });
  const text = Buffer.from(await response.arrayBuffer()).toString();
  expect(text).toMatch(/^\ufeffname,.*\r\n/);
  expect(parse(text, { bom: true, columns: true })).toMatchObject([
    {
      name: "'=1+1",
      "1. =Maze: result": "won",
      "1. =Maze: moves": String((await seat.read()).view.scores[0].moves),
      "1. =Maze: refereed by": "server",
      "1. =Maze: game": seat.id,
      "2. Bots: result": "",
    },
    {
      name: names[1],
      "1. =Maze: result": "unfinished",
      "2. Bots: points": "7.5",
      "2. Bots: refereed by": "browser",
    },
    { name: "'@idle", "1. =Maze: result": "" },
  ]);
});
