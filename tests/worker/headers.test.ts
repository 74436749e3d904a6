import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RESIGN } from "../support/actions.ts";
import { expectSandboxPolicy } from "../support/sandbox.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();

const headersOf = async (path, init) =>
  Object.fromEntries((await fetch(server.origin + path, init)).headers);

const hashedFile = () => `/assets/${readdirSync("dist/site/assets")[0]}`;

test("pages and static files alike have a strict policy and the usual headers", async () => {
  const { id } = await server.create({ rules: "sticks" });
  const pages = ["/", `/g/${id}`, "/class/sticks", "/map", "/editor", "/editor/", "/no/such/page"];
  for (const path of [...pages, "/docs/rules", "/docs/chess", "/icon.svg", hashedFile()]) {
    const headers = await headersOf(path);
    expect(headers, path).toMatchObject({
      "content-security-policy": expect.stringMatching(/^default-src 'none'.*ancestors 'none'$/),
      "x-content-type-options": "nosniff",
      "x-frame-options": "DENY",
      "referrer-policy": "no-referrer",
      "strict-transport-security": "max-age=31536000",
    });
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|http|data:/);
    expect(headers["set-cookie"]).toBeUndefined();
  }
});

test("a page's policy is the same to the letter, with no WebAssembly, in the workshop too", async () => {
  for (const path of ["/", "/workshop"]) {
    expect((await headersOf(path))["content-security-policy"]).toBe(
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    );
  }
});

test("each sandbox's script has a policy of its own", () => expectSandboxPolicy(server.origin));

test("each of the runtimes' files is there once, within Cloudflare's 25 MiB, with its licence", async () => {
  const large = readdirSync("dist", { recursive: true, withFileTypes: true })
    .filter((file) => file.isFile() && file.parentPath !== join("dist", "worker"))
    .map(({ parentPath, name }) => ({ name, size: statSync(join(parentPath, name)).size }))
    .filter(({ size }) => size > 1_200_000);
  expect(large.map(({ name }) => /^\w+-\w+/.exec(name)?.[0]).sort()).toEqual([
    "runtime-python",
    "runtime-python",
    "sandbox-python",
  ]);
  expect(Math.max(...large.map(({ size }) => size))).toBeLessThan(25 * 2 ** 20);
  // Too small to hold any of them as well as itself.
  expect(statSync("dist/worker/index.js").size).toBeLessThan(2_000_000);
  expect(await (await fetch(`${server.origin}/licences.txt`)).text()).toContain("Mozilla Public");
});

test("a hashed file is kept for good, and a page that names it is always checked", async () => {
  expect((await headersOf(hashedFile()))["cache-control"]).toMatch(/max-age=31536000, immutable/);
  for (const path of ["/", "/editor", "/map", "/icon.svg"]) {
    expect((await headersOf(path))["cache-control"], path).toMatch(/max-age=0/);
  }
});

test.each(["/assets/gone.js", "/assets/gone", "/favicon.ico"])(
  "%s is missing, and no browser may remember that",
  async (path) => {
    const { status, headers } = await fetch(server.origin + path);
    expect([status, headers.get("Cache-Control")]).toEqual([404, "no-store"]);
  },
);

test("the API's answers and refusals are never kept or sniffed, and any origin may read them", async () => {
  const { id } = await server.create({ rules: "sticks" });
  for (const path of [
    "maps",
    "openapi.json",
    "nothing",
    `games/${id}`,
    `games/${id}?since=1`,
    `games/${id}/socket`,
  ]) {
    expect(await headersOf(`/api/${path}`), path).toMatchObject({
      "content-security-policy": "default-src 'none'; frame-ancestors 'none'",
      "x-content-type-options": "nosniff",
      "cache-control": "no-store",
      "access-control-allow-origin": "*",
    });
  }
});

test("a token in the address proves nothing, and none is in a link, a view or a replay", async () => {
  const ada = await server.create({ rules: "sticks", seats: [HUMAN, HUMAN] });
  const grace = await server.join(ada);
  await ada.act(RESIGN);
  const asked = await server.call(`/api/games/${ada.id}?token=${ada.token}`);
  expect(asked.body.you).toBe(null);
  const replay = await server.call(`/api/games/${ada.id}/replay`);
  const page = await (await fetch(ada.first.url)).text();
  const shown = JSON.stringify([ada.first.url, asked, replay, page, await grace.read()]);
  for (const { token } of [ada, grace]) expect(shown).not.toContain(token);
});
