import { expect, test } from "vitest";
import { useCommand } from "../support/command.ts";
import { CORRIDOR, makeRoom, winCorridor } from "../support/room.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const { run, start } = useCommand();

async function begin(request = CORRIDOR) {
  const owner = await makeRoom(server);
  const challenge = await owner.set(request);
  const seat = await (await owner.join("Ada")).attempt(challenge);
  const { code } = (
    await server.call(`/api/games/${seat.id}/code`, { token: seat.token, body: {} })
  ).body;
  const close = () => owner.act({ type: "close", challenge });
  return { seat, url: seat.first.url, code, close, results: () => owner.results(challenge, 1) };
}

const refusal = (words) => ({ status: 1, stderr: expect.stringContaining(words) });

test("join and bridge say why an attempt has no seat for them", async () => {
  const { url } = await begin();
  expect(await Promise.all([run(`join ${url}`), run(`bridge ${url} --port 0`)])).toMatchObject([
    refusal("open the room's link"),
    refusal("Start a game of your own"),
  ]);
});

test("with the seat's code, join plays an attempt and waits for no rematch", async () => {
  const { url, code, results } = await begin();
  expect(await run(`join ${url} --code ${code} --bot clever --rematch`)).toMatchObject({
    status: 0,
    stdout: "WIN\n",
    stderr: expect.stringContaining("its one round is over"),
  });
  expect(await results()).toMatchObject([{ name: "Ada", won: true, moves: 2 }]);
});

test("a restart is refused at the prompt, and the close ends the command", async () => {
  const { url, code, close } = await begin({ rules: "sticks", options: { first: 0 } });
  const terminal = start(`join ${url} --code ${code}`);
  terminal.type("restart\n");
  await terminal.says("stderr", "Go back to the room");
  await close();
  expect(await terminal.ended).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("has closed the challenge"),
  });
});

test("replay says that an attempt is sealed, and shows it after the close", async () => {
  const { seat, url, close } = await begin();
  await winCorridor(seat);
  expect(await run(`replay ${url}`)).toMatchObject(refusal("its replay is secret"));
  await close();
  await expect.poll(async () => (await seat.read()).reveal).not.toBe(null);
  expect(await run(`replay ${url}`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Ada"),
  });
});
