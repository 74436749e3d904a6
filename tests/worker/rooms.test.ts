// A room's people: getting in, who may do what, and the end of it all.
import { describe, expect, test } from "vitest";
import { plainCode } from "../../shared/api/secret.ts";
import { RESIGN, step } from "../support/actions.ts";
import {
  CORRIDOR,
  fetchCsv,
  handIn,
  makeClass,
  makeRoom,
  scoreFor,
  verdict,
  winCorridor,
} from "../support/room.ts";
import { HUMAN, useRig } from "../support/server.ts";

const { server, inside } = useRig();
const HOUR_MS = 3_600_000;

const knock = (room, body) => server.call(`/api/rooms/${room.id}/join`, { body });
const lookUp = (code) => server.call(`/api/codes/${encodeURIComponent(code)}`);
const insideRoom = (room) => server.inside(room, "ROOMS");
const insideCode = (code) => server.inside({ id: plainCode(code) }, "CODES");
const tablesIn = (object) => object.sql("SELECT name FROM sqlite_master");
const statusOf = async (seat) => (await seat.read()).error?.code ?? "there";

describe("the door", () => {
  test("without a token shows only the title, as does the link's preview", async () => {
    const owner = await makeRoom(server, { title: '<b>"9B"</b>', name: "Ms Hopper" });
    await owner.join("Lovelace");
    const door = await server.call(`/api/rooms/${owner.id}`);
    expect(door.body).toEqual({ id: owner.id, title: '<b>"9B"</b>' });
    for (const path of ["", "/screen"]) {
      const page = await (await fetch(owner.first.url + path)).text();
      expect(page).toContain('content="&#60;b&#62;&quot;9B&quot;&#60;/b&#62;"');
      expect(page).not.toMatch(/Hopper|Lovelace/);
    }
    expect((await fetch(`${server.origin}/r/nothing`)).status).toBe(200);
  });

  test("refuses a name in use, whatever its case, spacing or Unicode form", async () => {
    const [owner] = await makeClass(server, "Zoë Strauß");
    for (const name of ["zoë  strauss", "Zoe\u0308Strauß", "Ｚoë Strauß", "Zoë\u200b Strauß"]) {
      expect((await knock(owner, { name })).body.error, name).toMatchObject({
        code: "name_taken",
        message: expect.stringContaining("Add your surname"),
      });
    }
    for (const name of ["", " \u200b", "x".repeat(33)]) {
      expect(verdict(await knock(owner, { name }))).toBe("malformed");
    }
    expect(verdict(await knock(owner, { name: "Zoe Strauß" }))).toBe(200);
  });

  test("takes a double tap as one person, and when locked refuses only new people", async () => {
    const owner = await makeRoom(server);
    const tap = () => owner.join("Ada", { id: "her secret" });
    const [ada, twin] = await Promise.all([tap(), tap()]);
    await owner.act({ type: "configure", locked: true });
    expect([twin.token, (await tap()).token]).toEqual([ada.token, ada.token]);
    expect(verdict(await knock(owner, { name: "Grace" }))).toBe("room_locked");
    expect((await owner.read()).members).toEqual([{ id: ada.you, name: "Ada" }]);
    await owner.act({ type: "configure", locked: false });
    expect(verdict(await knock(owner, { name: "Grace" }))).toBe(200);
  });

  test("stores nothing for an unknown room, and no token of a known one", async () => {
    const unknown = { id: "b".repeat(20) };
    expect(verdict(await knock(unknown, { name: "Ada" }))).toBe("no_such_room");
    await insideRoom(unknown).report({ game: unknown.id, at: 0, reason: "escaped", seats: [] });
    expect(await tablesIn(insideRoom(unknown))).toEqual([]);

    const owner = await makeRoom(server);
    const ada = await owner.join("Countess", { id: "a private word" });
    const seat = await ada.attempt(await owner.set(CORRIDOR));
    const { code } = await owner.ask(`/members/${ada.you}/code`, {});
    const stored = server.stored();
    expect(stored).toContain("Countess");
    for (const secret of [owner.token, ada.token, seat.token, "a private word", code]) {
      expect(stored).not.toContain(secret);
    }
  });
});

describe("a short code", () => {
  test("is typed in any case, with or without its dash, and only the owner is shown it", async () => {
    const [owner, ada] = await makeClass(server, "Ada");
    const { code, expires } = owner.first.code;
    for (const typed of [code, code.toLowerCase(), code.replace("-", ""), code.replace("-", " ")]) {
      expect((await lookUp(typed)).body).toEqual({ id: owner.id });
    }
    expect((expires - Date.now()) / HOUR_MS).toBeCloseTo(12, 1);
    expect((await insideCode(code).inspect()).alarm).toBe(expires);
    expect((await ada.read()).code).toBe(null);
  });

  test("has no characters that look alike on a projector", async () => {
    const owner = await makeRoom(server);
    const codes = await Promise.all(Array.from({ length: 20 }, () => owner.ask("/code", {})));
    expect(codes.map(({ code }) => code).join("")).not.toMatch(/[0O1I2Z5S8BUV]/);
  });

  test("that is wrong stores nothing", async () => {
    for (const code of ["2222-2222", "22", "é".repeat(300)]) {
      expect(verdict(await lookUp(code))).toBe("no_such_code");
    }
    expect(await tablesIn(insideCode("22222222"))).toEqual([]);
  });

  test("ends with the next, or with its time, and cannot be taken by another room", async () => {
    const owner = await makeRoom(server);
    const old = owner.first.code.code;
    const { code } = await owner.ask("/code", {});
    expect([verdict(await lookUp(old)), verdict(await lookUp(code))]).toEqual([
      "no_such_code",
      200,
    ]);
    await expect.poll(() => tablesIn(insideCode(old))).toEqual([]);

    expect(await insideCode(code).claim({ room: "another", expires: Date.now() })).toBe(false);
    await insideCode(code).claim({ room: owner.id, expires: Date.now() });
    expect(verdict(await lookUp(code))).toBe("no_such_code");
    await expect.poll(() => tablesIn(insideCode(code))).toEqual([]);
  });
});

test("a place moves to another device once, with its attempt, even through a locked door", async () => {
  const owner = await makeRoom(server);
  const ada = await owner.join("Ada", { id: "one browser" });
  const challenge = await owner.set(CORRIDOR);
  const before = await ada.attempt(challenge);
  await before.act(step("E"));
  await owner.act({ type: "configure", locked: true });
  const voided = await owner.ask(`/members/${ada.you}/code`, {});
  const { code } = await owner.ask(`/members/${ada.you}/code`, {});
  expect(verdict(await knock(owner, { code: voided.code }))).toBe("wrong_code");

  const move = () => owner.join(undefined, { code: code.toLowerCase(), id: "one browser" });
  const moved = await move();
  expect([moved.you, (await move()).token]).toEqual([ada.you, moved.token]);
  expect(verdict(await knock(owner, { code }))).toBe("wrong_code");
  expect(verdict(await ada.call(""))).toBe("wrong_token");
  await expect.poll(() => statusOf(before)).toBe("wrong_token");
  const after = await moved.attempt(challenge);
  expect(after.first).toMatchObject({ id: before.id, view: { position: [1, 0] } });
});

test("a new name reaches the results and the games, unless it is another's", async () => {
  const [owner, rude] = await makeClass(server, "Rude", "Grace");
  const challenge = await owner.set(CORRIDOR);
  const seat = await winCorridor(await rude.attempt(challenge));
  const rename = (name) =>
    owner.call("/actions", { action: { type: "rename", member: rude.you, name } });
  expect(verdict(await rename("GRACE"))).toBe("name_taken");
  for (const name of ["ada", "Ada"]) expect(verdict(await rename(name))).toBe(200);
  expect(await owner.results(challenge, 1)).toMatchObject([{ name: "Ada" }]);
  await expect.poll(async () => (await seat.read()).seats[0].name).toBe("Ada");
});

test("somebody removed in mid-game loses their results, their code and their games", async () => {
  const [owner, ada, grace] = await makeClass(server, "Ada", "Grace");
  const [challenge, bots] = [await owner.set(CORRIDOR), await owner.set({ kind: "bot" })];
  const finished = await winCorridor(await ada.attempt(challenge));
  const kept = await winCorridor(await grace.attempt(challenge));
  await owner.results(challenge, 2);
  const playing = await ada.attempt(challenge);
  await ada.ask(`/challenges/${bots}/hand-ins`, handIn("her bot"));

  for (let tap = 0; tap < 2; tap++) await owner.act({ type: "remove", member: ada.you });

  expect((await owner.read()).challenges).toMatchObject([
    { playing: [], results: [{ name: "Grace", place: 1 }] },
    { results: [] },
  ]);
  for (const seat of [finished, playing])
    await expect.poll(() => statusOf(seat)).toBe("no_such_game");
  expect(await statusOf(kept)).toBe("there");
  const rows = await insideRoom(owner).sql("SELECT json FROM files UNION SELECT json FROM records");
  expect(JSON.stringify(rows)).not.toMatch(/her bot|Ada/);
  expect(await insideRoom(owner).sql("SELECT name FROM files WHERE name LIKE '%/%/%'")).toEqual([
    { name: `route/${challenge}/${grace.you}` },
  ]);
  expect((await owner.join("Ada")).you).not.toBe(ada.you);
});

test("each route answers each kind of caller as it should", async () => {
  const [owner, member, removed] = await makeClass(server, "Ada", "Grace");
  const stranger = await makeRoom(server);
  const [game, bots] = [await owner.set(CORRIDOR), await owner.set({ kind: "bot" })];
  const { at } = await member.ask(`/challenges/${bots}/hand-ins`, handIn("pass"));
  const seat = await member.attempt(game);
  await owner.act({ type: "remove", member: removed.you });
  const tokens = [undefined, stranger.token, seat.token, removed.token, member.token, owner.token];
  const outsiders = ["no_token", "wrong_token", "wrong_token", "wrong_token"];
  const ofOwner = (status = 200) => [...outsiders, "not_owner", status];
  const ofMember = [...outsiders, 200, "not_a_member"];
  const action = (type, more) => ["/actions", { action: { type, ...more } }, ofOwner()];

  for (const [path, body, expected] of [
    ["", undefined, [200, ...outsiders.slice(1), 200, 200]],
    action("configure", { locked: true }),
    action("rename", { member: member.you, name: "Ada L" }),
    action("remove", { member: removed.you }),
    ["/code", {}, ofOwner()],
    [`/members/${member.you}/code`, {}, ofOwner()],
    ["/challenges", CORRIDOR, ofOwner(201)],
    [`/challenges/${game}/attempts`, {}, ofMember],
    [`/challenges/${game}/ghosts`, undefined, [...outsiders, "sealed", 200]],
    [`/challenges/${bots}/hand-ins`, handIn("pass"), ofMember],
    [`/challenges/${bots}/hand-ins`, undefined, [...outsiders, 200, 200]],
    [`/challenges/${bots}/scores`, scoreFor(member, at, 5), ofOwner()],
    [
      "/challenges/none/ghosts",
      undefined,
      [...outsiders, "no_such_challenge", "no_such_challenge"],
    ],
    ["/results.csv", undefined, ofOwner()],
    action("close", { challenge: game }),
    ["/delete", {}, ofOwner()],
  ]) {
    const verdicts = [];
    for (const token of tokens) {
      const isFile = path === "/results.csv" && token === owner.token;
      const reply = isFile
        ? { status: (await fetchCsv(server, owner)).status }
        : await server.call(`/api/rooms/${owner.id}${path}`, { body, token });
      verdicts.push(verdict(reply));
    }
    expect(verdicts, `${path} ${JSON.stringify(body)}`).toEqual(expected);
  }
});

describe("a room of friends", () => {
  const runOf = ({ id, token }) => ({ run: { game: id, token } });
  const wonGame = async () => winCorridor(await server.create({ ...CORRIDOR, name: "Ada" }), 1);

  test("begins with its owner's run, is the same each time, and seals nothing", async () => {
    const game = await wonGame();
    const [ada, again] = await Promise.all([1, 2].map(() => makeRoom(server, runOf(game))));
    expect([again.id, again.token]).toEqual([ada.id, ada.token]);
    expect(ada.first).toMatchObject({
      kind: "friends",
      title: "Beat Ada's run",
      members: [{ id: ada.you, name: "Ada" }],
      challenges: [{ results: [{ won: true, moves: 4, source: "server", game: game.id }] }],
    });
    const [{ id }] = ada.first.challenges;
    const grace = await ada.join("Grace");
    const seat = await winCorridor(await grace.attempt(id));
    expect((await seat.read()).reveal.routes[0].start).toEqual([2, 1]);
    await ada.results(id, 2);
    expect((await grace.ask(`/challenges/${id}/ghosts`)).ghosts).toMatchObject([
      { name: "Grace", route: "EE" },
      { name: "Ada", route: "WEEE" },
    ]);
    const removal = { action: { type: "remove", member: ada.you } };
    expect(verdict(await ada.call("/actions", removal))).toBe("malformed");
  });

  test("takes no run on the client's word", async () => {
    const [won, lost] = [await wonGame(), await server.create(CORRIDOR)];
    await lost.act(RESIGN);
    const shared = await server.create({ ...CORRIDOR, seats: [HUMAN, HUMAN] });
    const share = async (seat) => verdict(await server.call("/api/rooms", { body: runOf(seat) }));
    expect([await share(lost), await share(shared)]).toEqual(["not_a_run", "not_a_run"]);
    expect(await share({ id: won.id, token: lost.token })).toBe("wrong_token");
  });

  test("when deleted leaves the game that it came from, and can be made again", async () => {
    const game = await wonGame();
    const ada = await makeRoom(server, runOf(game));
    const seat = await (await ada.join("Grace")).attempt(ada.first.challenges[0].id);
    await ada.ask("/delete", {});
    expect((await makeRoom(server, runOf(game))).first.members).toHaveLength(1);
    await expect.poll(() => statusOf(seat)).toBe("no_such_game");
    expect([await statusOf(game), verdict(await ada.call(""))]).toEqual(["there", 200]);
  });
});

describe("a room's end", () => {
  async function busyClass(name) {
    const [owner, ada] = await makeClass(server, name);
    const seat = await ada.attempt(await owner.set(CORRIDOR));
    await ada.ask(`/challenges/${await owner.set({ kind: "bot" })}/hand-ins`, handIn(`# ${name}`));
    expect(server.stored()).toContain(`# ${name}`);
    return { owner, ada, seat, name };
  }

  async function expectNothingLeft({ owner, ada, seat, name }) {
    const objects = [insideRoom(owner), insideCode(owner.first.code.code), inside(seat)];
    for (const object of objects) await expect.poll(() => tablesIn(object)).toEqual([]);
    expect((await insideRoom(owner).inspect()).alarm).toBe(null);
    expect(server.stored()).not.toContain(name);
    expect((await ada.call("")).body.error).toMatchObject({
      code: "no_such_room",
      message: expect.stringContaining("expired or been deleted"),
    });
  }

  test("by its owner's hand leaves nothing, even if the server is killed at once", async () => {
    const made = await busyClass("Deleted Dora");
    await made.owner.ask("/delete", {});
    await server.kill();
    await server.start();
    await expectNothingLeft(made);
  });

  test("comes 30 days after its last change, and changes do not set the alarm again", async () => {
    const owner = await makeRoom(server);
    const { alarm } = await insideRoom(owner).inspect();
    expect((alarm - Date.now()) / (24 * HOUR_MS)).toBeCloseTo(30, 2);
    const { expires, version } = (await owner.join("Ada")).first;
    expect(expires).toBeGreaterThanOrEqual(alarm);
    expect((await insideRoom(owner).inspect()).alarm).toBe(alarm);
    expect(verdict(await owner.call(`?since=${version}`))).toBe(204);
    expect((await owner.ask(`?since=${version - 1}`)).expires).toBe(expires);
  });

  test("by expiry leaves nothing", async () => {
    const made = await busyClass("Expired Edith");
    await insideRoom(made.owner).sql("UPDATE records SET at = at - ?", 31 * 24 * HOUR_MS);
    await insideRoom(made.owner).forget();
    // Waking sets the alarm by the time that is now stored.
    await made.owner.call("");
    await expectNothingLeft(made);
  });
});
