import { expect, test } from "vitest";
import { RESIGN, RESTART, step, steps, take } from "../support/actions.ts";
import { browserTest, press, seesStatus, useBrowser } from "../support/browser.ts";
import { NODE, PARLOUR, useCommand } from "../support/command.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);
const { run, pipe, start } = useCommand();

const sticks = (options, name) =>
  server.create({ rules: "sticks", options, seats: [HUMAN, HUMAN], name });
const race = (seats = [HUMAN, HUMAN]) =>
  server.create({ rules: "dungeon", options: { mapText: "win 1\n..GE", start: [1, 0] }, seats });

async function playWhenAsked(seat, ...actions) {
  for (const action of actions) {
    await expect.poll(async () => (await seat.read()).toMove).toEqual([0]);
    expect((await seat.act(action)).status).toBe(200);
  }
}

browserTest("a terminal player and a browser player finish a game together", async () => {
  const page = await visit("/new/sticks");
  await page.getByRole("radio", { name: "by link" }).check();
  await page.getByLabel("Heap of").fill("6");
  await press(page, "Start the game");
  await seesStatus(page, "Waiting for a friend");
  const terminal = start(`join ${page.url()} --name Grace`);
  await press(page, "Take 2");
  await terminal.says("stdout", "Player 1 takes 2 sticks.\n||||  4 sticks left");
  terminal.type("4\n3\n");
  await terminal.says("stdout", "Grace takes 3 sticks.");
  await seesStatus(page, "Your turn");
  await press(page, "Take 1");
  await seesStatus(page, "Grace wins");
  expect(await terminal.ended).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Grace wins.\n$/),
    stderr: expect.stringContaining("You can take 1 to 3 sticks, not 4."),
  });
});

test("a person races in the text protocol, and each action waits for their turn", async () => {
  const ada = await race();
  const terminal = start(`join ${ada.first.url}`);
  terminal.type("HELLO\nMOVE N\nMOVE E\nPICKUP\nMOVE E\n");
  await terminal.says("stderr", "Waiting for Player 1 to move.");
  await playWhenAsked(ada, ...steps("WEW"));
  expect((await terminal.ended).stdout).toBe(
    "GOLD 1\nFAIL\nSUCCESS\nSUCCESS, GOLD COINS: 1\nSUCCESS\nWIN\n",
  );
});

test("a house bot and a program on one computer get a seat each", async () => {
  const ada = await race([HUMAN, HUMAN, HUMAN]);
  const runs = [
    run(`join ${ada.first.url} --bot clever`),
    run(`join ${ada.first.url} --exec`, `${PARLOUR} bot clever`),
  ];
  await playWhenAsked(ada, RESIGN);
  expect((await Promise.all(runs)).map(({ stdout }) => stdout).sort()).toEqual(["LOSE\n", "WIN\n"]);
});

test.each([
  [sticks, "Player 2 wins.\n"],
  [() => race(), "LOSE\n"],
])("a round that ends while a person is thinking ends the command", async (create, last) => {
  const ada = await create({ first: 1 });
  const terminal = start(`join ${ada.first.url}`);
  await terminal.says("stderr", "You have seat 2");
  if (ada.first.rules === "sticks") await ada.act(RESIGN);
  else {
    terminal.type("MOVE W\nMOVE E\n");
    await playWhenAsked(ada, ...steps("E*E"));
  }
  expect(await terminal.ended).toMatchObject({ status: 0, stdout: expect.stringContaining(last) });
});

test("the seat comes back after the server is lost, and after the command is", async () => {
  const ada = await sticks({ count: 9, first: 1 });
  const first = start(`join ${ada.first.url}`);
  await first.says("stdout", "9 sticks left");
  await server.kill();
  first.type("2\n");
  await first.says("stderr", "The connection is lost");
  await server.start();
  await first.says("stdout", "7 sticks left");
  await first.stop("SIGKILL");

  const second = pipe("3\n", `join ${ada.first.url}`);
  await playWhenAsked(ada, take(3), take(1));
  expect((await second).stdout).toMatch(/Player 2 wins.\n$/);
});

test("with --rematch a bot plays round after round", async () => {
  const ada = await sticks({ count: 1 });
  const terminal = start(`join ${ada.first.url} --bot perfect --rematch --name Bea`);
  await playWhenAsked(ada, take(1));
  await ada.act(RESTART);
  await terminal.says("stdout", /Bea wins.*Bea takes 1 stick.\nPlayer 1 wins/s);
});

test("a program that crashes resigns, so nobody is left waiting", async () => {
  const ada = await race();
  expect((await run(`join ${ada.first.url} --exec`, `${NODE} -e "process.exit(1)"`)).stdout).toBe(
    "LOSE\n",
  );
  expect((await ada.act(step("W"))).body.toMove).toEqual([0]);
});

test("a bad link, an unknown game, a full game and a mistaken flag are explained, and take no seat", async () => {
  const [full, open] = [await server.create({ rules: "sticks" }), await sticks()];
  for (const [words, status, message] of [
    ["nonsense", 1, "is not a game's link"],
    [`${server.origin}/g/${"0".repeat(20)}`, 1, "There is no game at this link"],
    [full.first.url, 1, "Every seat is taken. If one is yours, give the same --name"],
    [`${open.first.url} --exec no-such-program`, 1, "could not be run"],
    [`${open.first.url} --bot clever`, 2, "Use random, perfect or learner"],
  ]) {
    expect(await run(`join ${words}`)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  }
  expect((await open.read()).status).toBe("waiting");
});

test("a code gives the seat that it was made for, whatever this computer has joined before", async () => {
  const ada = await race([HUMAN, HUMAN, HUMAN]);
  async function seatFrom(more) {
    const terminal = start(`join ${ada.first.url}${more}`);
    await terminal.says("stderr", /You have seat \d|moves no seat/);
    return /seat \d|no seat/.exec((await terminal.stop()).stderr)[0];
  }
  expect(await seatFrom("")).toBe("seat 2");
  expect(await seatFrom(" --code WRONG")).toBe("no seat");
  expect(await seatFrom("")).toBe("seat 2");
  const { code } = (await server.call(`/api/games/${ada.id}/code`, { body: "", token: ada.token }))
    .body;
  for (const more of [` --code ${code}`, `#code=${code}`, ""])
    expect(await seatFrom(more)).toBe("seat 1");
});
