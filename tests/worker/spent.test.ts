import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { Client } from "../../shared/api/client.ts";
import { RemoteSession } from "../../shared/session/remote-session.ts";
import { take } from "../support/actions.ts";
import { host } from "../support/engine.ts";
import { useServer } from "../support/server.ts";

const server = useServer({ script: "tests/support/spent.js" });

test("with the day's requests spent, each page opens but those that have a preview of their own", async () => {
  const routers = ["main", "other-pages"].map((name) =>
    readFileSync(`web/app/${name}.tsx`, "utf8"),
  );
  const routes = routers.join("").matchAll(/path="([^"*]+)"/g);
  const paths = Array.from(routes, ([, path]) => path.replace(/:\w+\??/g, "1"));
  expect(paths).toEqual(expect.arrayContaining(["/", "/editor", "/new/1", "/g/1"]));
  const home = readFileSync("dist/site/index.html", "utf8");
  for (const path of paths) {
    const response = await fetch(server.origin + path, { redirect: "manual" });
    if (/^\/(g|r|class|map)\b/.test(path)) expect(response.status, path).toBe(429);
    else expect(await response.text(), `${path} belongs in web/public/_redirects`).toBe(home);
  }
});

test("the manual needs no Worker request", async () => {
  for (const path of ["/docs", "/docs/", "/docs/rules", "/docs/source/examples/java/Bot.java"])
    expect(await (await fetch(server.origin + path)).text(), path).toContain("<article>");
});

test("the client knows Cloudflare's page for a spent day", async () => {
  expect((await new Client(server.origin).create({ rules: "sticks" })).error).toEqual({
    code: "daily_limit",
    message: expect.stringContaining("00:00 UTC"),
    retryMs: 30_000,
  });
});

test("a 429 from some other proxy promises nothing about midnight", async () => {
  const proxy = createServer((_, response) => response.writeHead(429).end("<h1>Slow down</h1>"));
  onTestFinished(() => proxy.close());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const client = new Client(`http://127.0.0.1:${proxy.address().port}`);
  expect((await client.create({ rules: "sticks" })).error.code).toBe("unreachable");
});

test("a move that meets a spent day waits, and says why", async () => {
  const table = host("sticks");
  const session = new RemoteSession({
    client: new Client(server.origin),
    rules: table.definition.rules,
    game: table.view(),
    token: "token",
    WebSocket,
  });
  onTestFinished(() => session.close());
  session.act(take(1));
  await expect.poll(() => session.trouble?.code).toBe("daily_limit");
  expect(session.pending).toEqual([take(1)]);
});
