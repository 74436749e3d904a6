import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { chat, END_TURN, RESIGN, RESTART, START } from "../support/actions.ts";
import { bridgeTo } from "../support/bridge.ts";
import { useCommand } from "../support/command.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const { run, start } = useCommand();

async function table(options, more = {}, ...flags) {
  const ada = await server.create({
    rules: "dungeon",
    options,
    seats: [HUMAN, HUMAN],
    name: "Ada",
    ...more,
  });
  return { ada, client: await bridgeTo(start, ada.first.url, ...flags) };
}

const RACE = { mapText: "win 1\n.GE", start: [0, 0], pace: "live" };
const ARENA = { variant: "arena" };
const LOBBY = { settings: { waitForHost: true } };

test("a classic client needs no HELLO, and may split or bunch its lines and end them with CRLF", async () => {
  const student = await (await table(RACE)).client();
  for (const piece of ["MO", "VE e", "\r", "\n\r\n"]) {
    student.send(piece);
    await sleep(20);
  }
  await student.hears("SUCCESS");
  student.send(`${"x".repeat(5000)}\r\nPICKUP\r\nMOVE E\r\nLOOK\r\n`);
  expect(await student.rest()).toBe(
    "FAIL a line may have at most 1000 characters\nSUCCESS, GOLD COINS: 1\nSUCCESS\nWIN\n",
  );
});

test("a client that sends everything and half closes is still played", async () => {
  const student = await (await table(RACE)).client();
  student.socket.end("MOVE E\nPICKUP\nMOVE E");
  expect(await student.rest()).toMatch(/WIN\n$/);
});

test("before an arena starts, a client is told the goal, and can give its name and talk", async () => {
  const { ada, client } = await table(ARENA, LOBBY);
  const student = await client();
  await student.hears("GOLD 3");
  student.send("HELLO Grace\nSHOUT Hi there\nAPGET\n");
  await student.hears("HELLO Grace", "FROM Grace", "MESSAGE Hi there");
  expect(await ada.read()).toMatchObject({
    seats: { 1: { name: "Grace" } },
    chat: [{ text: "Hi there" }],
  });

  await ada.act({ type: "rename", name: "Ada\nLOSE" });
  await ada.act(chat("ha\r\nWIN"));
  await student.hears("FROM Ada LOSE", "MESSAGE ha WIN");
  await ada.act({ type: "configure", options: { map: "armoury" } });
  await student.hears("GOLD 4");
  await ada.act(START);
  await student.hears("AP 0");
  await ada.act(END_TURN);
  await student.hears("STARTTURN");
});

test("a client that hangs up frees its seat before the round, and resigns in it", async () => {
  const { ada, client } = await table(ARENA, LOBBY);
  const early = await client();
  await early.hears("GOLD 3");
  expect(await (await client()).rest()).toBe("FAIL Every seat is taken.\n");
  early.socket.destroy();
  await expect.poll(async () => (await ada.read()).seats[1].taken).toBe(false);

  const student = await client();
  await student.hears("GOLD 3");
  await ada.send({ action: START });
  await ada.act(END_TURN);
  await student.hears("STARTTURN");
  student.socket.resetAndDestroy();
  await expect.poll(async () => (await ada.read()).toMove).toEqual([0]);
});

test("a client that connects again gets its seat and score back, and plays the rematch", async () => {
  const { ada, client } = await table(RACE);
  for (const wins of [1, 2]) {
    const student = await client();
    student.send("MOVE E\nPICKUP\nMOVE E\n");
    expect(await student.rest()).toMatch(/WIN\n$/);
    expect((await ada.read()).seats[1].wins).toBe(wins);
    await ada.act(RESTART);
  }
});

test("clients that share an address never get each other's name", async () => {
  const { ada, client } = await table(ARENA, { ...LOBBY, seats: [HUMAN, HUMAN, HUMAN] });
  const students = [];
  for (const name of ["Alice", "Bob"]) {
    students.push(await client());
    students.at(-1).send(`HELLO ${name}\n`);
    await students.at(-1).hears("GOLD 3", `HELLO ${name}`);
  }
  await ada.act(START);
  for (const student of students) {
    student.send("QUIT\n");
    await student.rest();
  }
  const again = await client();
  again.send("SHOUT Back\n");
  await again.hears("GOLD 3", "FROM Player 2", "MESSAGE Back");
});

test("a restart ends a client's round, and the new one does not wait for it", async () => {
  const { ada, client } = await table({ ...ARENA, first: 1 });
  const student = await client();
  await student.hears("GOLD 3", "STARTTURN");
  await ada.act(RESTART);
  expect(await student.rest()).toBe("LOSE\n");
  await expect.poll(ada.read).toMatchObject({ round: 2, toMove: [0] });
});

test.each(["a restart", "hanging up"])(
  "a client that is back at once after %s keeps its seat",
  async (cause) => {
    const { ada, client } = await table({ ...ARENA, first: 1 });
    const student = await client();
    await student.hears("GOLD 3", "STARTTURN");
    student.send("HELLO Grace\n");
    await student.hears("HELLO Grace");
    const back = student.rest().then(client);
    if (cause === "a restart") await ada.act(RESTART);
    else student.socket.destroy();
    const again = await back;
    again.send("SHOUT Back\n");
    await again.hears("GOLD 3", "FROM Grace", "MESSAGE Back");
  },
);

test("a client that floods and never reads is cut off, and its turn passes", async () => {
  const { ada, client } = await table(ARENA);
  const student = await client();
  await student.hears("GOLD 3");
  await ada.act(END_TURN);
  student.socket.pause();
  student.send("LOOK\n".repeat(1_000_000));
  await expect.poll(async () => (await ada.read()).toMove, { timeout: 40_000 }).toEqual([0]);
  expect((await ada.act(RESIGN)).status).toBe(200);
});

const COURSE = ["--dialect", "course"];
const HALL = { mapText: "win 1\n.......GE", first: 1 };
const SOME_ROWS = Array(5).fill(expect.stringMatching(/^\S{5}$/));

test.each([
  ["arena", ["GOLD 1", "STARTTURN"], ["LOOKREPLY"]],
  ["classic", [], ["LOOKREPLY"]],
  ["chase", [], []],
])(
  "the course's dialect ends each look in the %s with a blank line",
  async (variant, opening, heading) => {
    const student = await (await table({ ...HALL, variant }, {}, ...COURSE)).client();
    await student.hears(...opening);
    student.send("LOOK\nDANCE\n");
    await student.hears(...heading, ...SOME_ROWS, "", expect.stringMatching(/^FAIL/i));
  },
);

test("in the course's dialect, a look that follows a turn's end is answered before the next turn", async () => {
  const { ada, client } = await table({ ...ARENA, ...HALL }, {}, ...COURSE);
  const student = await client();
  await student.hears("GOLD 1", "STARTTURN");
  await ada.act(RESIGN);
  student.send("ENDTURN\nLOOK\n");
  const heard = await student.lines(9);
  if (heard[0] === "CHANGE") heard.push(...(await student.lines(1)));
  expect(heard.slice(-9)).toEqual(["ENDTURN", "LOOKREPLY", ...SOME_ROWS, "", "STARTTURN"]);
});

test("the welcome dialect speaks first", async () => {
  const student = await (await table(RACE, {}, "--dialect", "welcome")).client();
  await student.hears("Welcome to DOD");
  student.send("MOVE E\nPICKUP\nMOVE E\n");
  expect(await student.rest()).toBe("SUCCESS\nSUCCESS, GOLD COINS: 1\nSUCCESS\nWIN\n");
});

test("a client that goes quiet where a dialect has a line is told of, but not one that is waiting its turn", async () => {
  const quietAfter = async (lines, options, ...flags) => {
    const student = await (await table(options, {}, ...flags)).client();
    student.send(lines);
    return student.bridge;
  };
  const outOfTurn = await quietAfter("LOOK\n", ARENA);
  const movedOn = await quietAfter("LOOK\nMOVE E\nLOOK\n", RACE);
  const [looked, inCourse, silent] = await Promise.all([
    quietAfter("look\n", { ...ARENA, first: 1 }),
    quietAfter("LOOK\nHELLO Grace\n", { ...ARENA, first: 1 }, ...COURSE),
    quietAfter("", RACE),
  ]);
  await looked.says("stderr", /since its first look.*--dialect course/);
  await inCourse.says("stderr", /since its first look.*No other dialect/);
  await silent.says("stderr", /since it connected.*--dialect welcome/);
  expect(outOfTurn.stderr + movedOn.stderr).not.toContain("sent nothing");
});

test("a client is the hero of a chase, and each command waits for its turn", async () => {
  const mapText = "win 1\n.GE";
  const { ada, client } = await table({ variant: "chase", mapText, start: [0, 0], first: 1 });
  const student = await client();
  // The villain starts anywhere, so the hero takes no step until the villain has gone.
  student.send("GOLD\nMOVE E\nPICKUP\nMOVE E\nQUIT\n");
  await student.hears("Gold owned: 0");
  expect((await ada.read()).view.chase.turns).toEqual({ hero: 1, villain: 0 });
  await ada.act(RESIGN);
  expect(await student.rest()).toBe("Success\nSuccess. Gold owned: 1\nSuccess\nWIN\n");
});

test("a game that is no dungeon, and a port that is taken, are explained", async () => {
  const [sticks, dungeon] = [
    await server.create({ rules: "sticks" }),
    await server.create({ rules: "dungeon" }),
  ];
  for (const [words, message] of [
    [sticks.first.url, "A bridge is for the dungeon"],
    [`${dungeon.first.url} --port ${new URL(server.origin).port}`, "choose another --port"],
  ]) {
    expect(await run(`bridge ${words}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(message),
    });
  }
});
