import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { browserTest, choose, useBrowser } from "../support/browser.ts";
import { useGateway } from "../support/gateway.ts";
import { inJavaScript, runAgain, SANDBOX_SCRIPT, SLOW } from "../support/sandbox.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
// A name that is not localhost makes the page an insecure context, as it is for a class.
const gateway = useGateway(server, "classroom.test");
const visit = useBrowser(server, ["--host-resolver-rules=MAP classroom.test 127.0.0.1"]);

const RUNTIME = /^\/assets\/runtime-/;
const fetched = () =>
  gateway.paths
    .splice(0)
    .flatMap((path) => /^\/assets\/((?:runtime|sandbox)-[a-z]+)/.exec(path)?.[1] ?? [])
    .sort();

browserTest("a runtime comes only when it is wanted, and only once", SLOW, async () => {
  const page = await inJavaScript(visit, gateway);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  expect(fetched()).toEqual([]);
  expect(await runAgain(page)).toMatch(/^Won/);
  expect(fetched()).toEqual(["runtime-javascript", "sandbox-javascript"]);
  await choose(page, "Python");
  expect(await runAgain(page)).toMatch(/^Won/);
  expect(fetched()).toEqual(["runtime-python", "runtime-python", "sandbox-python"]);

  await page.goto("about:blank");
  await page.goto(`${gateway.origin}/workshop`);
  for (const language of ["Python", "JavaScript"]) {
    await choose(page, language);
    expect(await runAgain(page)).toMatch(/^Won/);
  }
  expect(gateway.paths).toContain("/workshop");
  expect(fetched()).toEqual([]);
});

browserTest("the bar shows how much has come, also from a host that compresses", async () => {
  let sendRest = null;
  gateway.alter = (path, { headers, body }, response) => {
    if (!RUNTIME.test(path)) return;
    // Stored blocks, so that half of what is sent is half of the file.
    const packed = gzipSync(body, { level: 0 });
    const half = Math.floor(packed.length / 2);
    response.writeHead(200, { ...headers, "content-encoding": "gzip" });
    response.write(packed.subarray(0, half));
    sendRest = () => response.end(packed.subarray(half));
  };
  const page = await inJavaScript(visit, gateway);
  const outcome = runAgain(page);
  const bar = page.getByRole("progressbar", { name: /JavaScript/ });
  await expect.poll(() => bar.evaluate(({ position }) => position)).toBeCloseTo(0.5, 1);
  sendRest();
  expect(await outcome).toMatch(/^Won/);
  expect(await bar.count()).toBe(0);
});

const cutOff = ({ headers, body }, response) =>
  response
    .writeHead(200, { ...headers, "content-length": body.length })
    .write(body.subarray(0, 1000), () => response.destroy());
const refuse = (_, response) => response.writeHead(503).end();
const shorten = (answer) => Object.assign(answer, { body: answer.body.subarray(0, 1000) });
const damage = ({ body }) => body.fill(0, 1000, 2000);

browserTest.each([
  ["is cut off", RUNTIME, cutOff, "could not be downloaded"],
  ["is refused", RUNTIME, refuse, "could not be downloaded"],
  ["is kept with its end missing", RUNTIME, shorten, "could not be downloaded"],
  ["is kept with damage", RUNTIME, damage, "could not start"],
  ["lacks its script", SANDBOX_SCRIPT, refuse, "could not be downloaded"],
])("a runtime that %s says so, and loads at the next Run", async (_, file, spoil, message) => {
  gateway.alter = (path, ...rest) => file.test(path) && spoil(...rest);
  const page = await inJavaScript(visit, gateway, { failing: /503|ERR_/ });
  expect(await runAgain(page)).toContain(`JavaScript ${message}`);
  expect(await page.getByRole("progressbar").count()).toBe(0);
  gateway.alter = undefined;
  expect(await runAgain(page)).toMatch(/^Won/);
});
