import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { RESIGN } from "../support/actions.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();

const headersOf = async (path, init) =>
  Object.fromEntries((await fetch(server.origin + path, init)).headers);

test("pages and static files alike have a strict policy and the usual headers", async () => {
  const { id } = await server.create({ rules: "sticks" });
  const asset = `/assets/${readdirSync("dist/site/assets")[0]}`;
  for (const path of ["/", `/g/${id}`, "/class/sticks", "/map", "/editor", "/icon.svg", asset]) {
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

test("the API's answers and refusals are never kept or sniffed, and any origin may read them", async () => {
  const { id } = await server.create({ rules: "sticks" });
  for (const path of [
    "maps",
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
