import { execSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { Client } from "../../shared/api/client.ts";
import { chat, take } from "../support/actions.ts";
import { browserTest, press, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { useCommand } from "../support/command.ts";
import { LONG } from "../support/long.ts";
import { expectSandboxPolicy } from "../support/sandbox.ts";
import { HUMAN } from "../support/server.ts";

const { folder, launch, write } = useCommand();
// A name that is not localhost makes the page an insecure context, as it is for a class.
const visit = useBrowser({}, ["--host-resolver-rules=MAP classroom.test 127.0.0.1"]);

const inFolder = (command, cwd = folder) =>
  execSync(command, { cwd, encoding: "utf8", stdio: "pipe" });
const installed = (...args) => launch(join(folder, "node_modules/.bin/parlour"), args);
const tarball = () =>
  join(
    folder,
    readdirSync(folder).find((file) => file.endsWith(".tgz")),
  );
// Packing and starting both build, so they are done in a copy: other tests use this checkout's build.
const copy = join(folder, "checkout");

beforeAll(() => {
  const isSource = (name) => !["node_modules", "dist", ".git", ".wrangler"].includes(name);
  for (const name of readdirSync(".").filter(isSource))
    cpSync(name, join(copy, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"), "junction");
  inFolder("npm pack --pack-destination ..", copy);
  write("package.json", '{ "type": "module" }');
  inFolder(`npm install --prefer-offline "${tarball()}"`);
}, 300_000);

async function serve(...flags) {
  const server = installed("serve", "--port", "0", "--data", "our games", ...flags);
  await server.says("stderr", "Press Ctrl-C");
  return { ...server, port: /:(\d+)\n/.exec(server.stdout)[1] };
}

test("npm start builds the site and serves it", { timeout: 180_000 }, async () => {
  rmSync(join(copy, "dist"), { recursive: true });
  // Its install script would empty node_modules, which the copy shares with this checkout.
  const words = "start --ignore-scripts -- --ip 127.0.0.1 --port 0 --inspector-port 0".split(" ");
  const started = launch("npm", words, { cwd: copy, detached: true, env: { NO_COLOR: "1" } });
  try {
    await expect.poll(() => started.stdout, { timeout: 150_000 }).toMatch(/Ready on \S+\n/);
    const origin = /Ready on (\S+)/.exec(started.stdout)[1];
    expect(await (await fetch(`${origin}/editor`)).text()).toContain("<title>Parlour");
    expect((await new Client(origin).create({ rules: "sticks" })).ok).toBe(true);
    await expectSandboxPolicy(origin, copy);
  } finally {
    process.kill(-started.child.pid, "SIGKILL");
  }
});

test("the installed command plays a bundled map", async () => {
  expect(
    (await installed("play", "dungeon", "--map", "snail", "--bot", "clever").ended).stdout,
  ).toBe("WIN\n");
});

test("without Miniflare, play and lab work, and serve says what it lacks", async () => {
  // Node also looks for packages in the folders above, where the whole install is.
  const bare = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(bare, { recursive: true }));
  inFolder(`npm install --prefix . --prefer-offline --omit=optional "${tarball()}"`, bare);
  const run = (words) => launch(join(bare, "node_modules/.bin/parlour"), words.split(" ")).ended;
  expect((await run("play dungeon --map snail --bot clever")).stdout).toBe("WIN\n");
  expect(await run("lab sticks --bots perfect --runs 2")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/perfect/i),
  });
  expect(await run("serve --port 0")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/needs the optional package miniflare.*--include=optional/),
  });
});

test("the installed command joins a game on its own server, and wins", async () => {
  const client = new Client(`http://127.0.0.1:${(await serve()).port}`);
  const request = {
    rules: "pebbles",
    seats: [HUMAN, HUMAN],
    options: { count: 2, maxTake: 1, first: 0 },
  };
  const { id, url, token } = (await client.create(request)).value;
  const guest = installed("join", url, "--bot", "perfect");
  await expect.poll(async () => (await client.act(id, token, { action: take(1) })).ok).toBe(true);
  expect((await guest.ended).status).toBe(0);
  expect((await client.read(id)).value.outcome.winners).toEqual([1]);
});

test("the exports load, and their types catch a mistake", () => {
  const source = (direction) => `
    import { bundledMaps, type DungeonAction, type DungeonView, type PebblesInit, type Result } from "parlour";
    import type { runDungeonBot } from "parlour/bot";
    const choose = (view: DungeonView): DungeonAction => view.gold ? { type: "pickup" } : { type: "move", direction: "${direction}" };
    export const bot: Parameters<typeof runDungeonBot>[0] = choose;
    export const own: Result<never> = { ok: false, error: { code: "my_own", message: "No." } };
    export const init: PebblesInit = { pebbles_count: bundledMaps.size, max_pebbles_per_turn: 2 };`;
  const check = (direction) =>
    inFolder(
      `"${resolve("node_modules/.bin/tsc")}" --noEmit --strict --module nodenext ${write("bot.ts", source(direction))}`,
    );
  expect(check("N")).toBe("");
  expect(() => check("up")).toThrow(
    expect.objectContaining({ stdout: expect.stringContaining('"up"') }),
  );
  write(
    "load.js",
    'import { Client } from "parlour"; import { runHeapBot } from "parlour/bot"; console.log(Client.name, runHeapBot.name);',
  );
  expect(inFolder(`"${process.execPath}" load.js`)).toBe("Client runHeapBot\n");
});

browserTest("serve runs the whole site over plain HTTP, and keeps its games", async () => {
  const first = await serve();
  const page = await visit(`http://classroom.test:${first.port}/`, {
    failing: /ERR_CONNECTION|WebSocket/,
  });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await press(page, "Play Sticks");
  await press(page, "Take 3");
  await sees(page, ".moves", "Random took");
  await press(page, "Copy link");
  await sees(page, ".invitation", "Copied");

  await first.stop();
  await serve("--port", first.port);
  await page.reload();
  await sees(page, ".moves", "You took 3");
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await seesStatus(page, "Random wins");
});

test("serve listens on loopback unless told, and explains a port that is taken", async () => {
  const { stdout, port } = await serve();
  expect(stdout).toBe(`Parlour is at http://127.0.0.1:${port}\n`);
  expect(await installed("serve", "--port", port).ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("choose another --port"),
  });
});

test("serve --no-chat turns chat off in every game", async () => {
  const client = new Client(`http://127.0.0.1:${(await serve("--no-chat")).port}`);
  const { id, token, settings } = (
    await client.create({ rules: "sticks", settings: { chat: true } })
  ).value;
  expect(settings.chat).toBe(false);
  for (const action of [chat("Hello"), { type: "configure", settings: { chat: true } }]) {
    expect((await client.act(id, token, { action })).error.code).toBe("chat_off");
  }
});

test(
  "serve --keep-days lets a game expire, and a terminal that waits in it is told",
  LONG,
  async () => {
    const origin = `http://127.0.0.1:${(await serve("--keep-days", "0.00005")).port}`;
    const seats = [HUMAN, HUMAN];
    const { url } = (await new Client(origin).create({ rules: "sticks", seats })).value;
    expect(await installed("join", url, "--bot", "perfect").ended).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("expired"),
    });
    expect(await installed("serve", "--keep-days", "a month").ended).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("forever"),
    });
  },
);

test("serve sends the security headers with pages, files and the API", async () => {
  const origin = `http://127.0.0.1:${(await serve()).port}`;
  for (const path of [
    "/",
    "/editor",
    "/map",
    "/docs/lab",
    "/icon.svg",
    "/api/health",
    "/api/openapi.json",
  ]) {
    const { status, headers } = await fetch(origin + path);
    expect(status, path).toBe(200);
    expect(headers.get("Content-Security-Policy"), path).toContain("default-src 'none'");
  }
  expect((await fetch(`${origin}/assets/gone.js`)).status).toBe(404);
  await expectSandboxPolicy(origin, join(folder, "node_modules/parlour"));
});
