import { expect } from "vitest";
import { browserTest, choose, drop, sees, useBrowser } from "../support/browser.ts";
import { useGateway } from "../support/gateway.ts";
import {
  expectPrinted,
  inJavaScript,
  runAgain,
  runCode,
  SANDBOX_SCRIPT,
  SLOW,
} from "../support/sandbox.ts";
import {
  listenForFindings,
  probeNetwork,
  probeStorage,
  probesAt,
} from "../support/sandbox-probes.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
// On loopback a page is a secure context, which has the most to keep a program from.
const gateway = useGateway(server);
const otherHost = useGateway();
const visit = useBrowser(server);

/** Chromium logs each thing that it refuses. Here the hosts say what got through. */
const prepare = (page) => page.removeAllListeners("console").removeAllListeners("request");
async function findingsOf(page) {
  await page.evaluate(listenForFindings);
  await runAgain(page);
  await expect.poll(() => page.evaluate(() => window.findings)).toBeDefined();
  return page.evaluate(() => window.findings);
}

browserTest.each([
  ["its policy lets a worker reach no host, not even the API, and make no code", true],
  ["the control: with no policy, it does all that", false],
])("%s", async (_, hasPolicy) => {
  probeNetwork(gateway, otherHost, hasPolicy);
  const canMakeCode = await findingsOf(await inJavaScript(visit, gateway, { prepare }));
  const ways = hasPolicy ? [] : ["events", "fetch", "font", "script", "socket", "xhr"];
  expect(canMakeCode).toBe(!hasPolicy);
  expect(probesAt(otherHost)).toEqual(ways);
  expect(probesAt(gateway)).toEqual(hasPolicy ? [] : [...ways, "worker"].sort());
});

browserTest.each([
  ["a sealed worker has no way to what the site stores, or to another tab", true],
  ["the control: before the seal, it has each", false],
])("%s", async (_, isSealed) => {
  probeStorage(gateway, isSealed);
  const { worked, tried } = await findingsOf(await inJavaScript(visit, gateway));
  expect(worked).toEqual(isSealed ? [] : tried);
});

const throughPyodide = (address) => `
from parlour import look
def attempt(code):
    look()
    try:
        exec(code, globals())
        print("did")
    except BaseException:
        print("failed")
attempt("from pyodide.ffi import to_js; to_js([]).push(1)")
attempt("to_js([]).constructor.constructor('return 1')()")
attempt("import js; js.fetch('${address}?probe=fetch')")
attempt("from pyodide.http import open_url; open_url('${address}?probe=open')")
attempt("import _socket; _socket.socket().connect(('127.0.0.1', ${new URL(address).port}))")
attempt("import pyodide_js; pyodide_js._api.loadBinaryFile('${address}?probe=file')")
attempt("import pyodide_js; pyodide_js.FS.filesystems.IDBFS.indexedDB()")
`;

const LEAVE = `import builtins, json\nbuiltins.left = json.left = 1\nopen("/tmp/left", "w").close()`;
const LOOK_FOR = `import builtins, json, os, sys
print("found", hasattr(builtins, "left") or hasattr(json, "left") or os.path.exists("/tmp/left"), file=sys.stderr)`;

browserTest(
  "Python reaches nothing through Pyodide, and leaves nothing for the next bot",
  SLOW,
  async () => {
    const page = await visit(`${gateway.origin}/workshop`, { prepare });
    await choose(page, "Python");
    await runCode(page, throughPyodide(`${otherHost.origin}/`));
    // It does reach JavaScript, and Pyodide's own loader, whose promise is broken later.
    await expectPrinted(page).toBe(`did\n${"failed\n".repeat(4)}did\nfailed\n`);
    expect(otherHost.paths).toEqual([]);

    await runCode(page, LEAVE);
    await runCode(page, LOOK_FOR);
    await expectPrinted(page).toBe("found True\n");
    await drop(page, "next.py", `${LOOK_FOR} # By another author`);
    await sees(page, ".code-pane .pane-bar", "next");
    await runAgain(page);
    await expectPrinted(page).toBe("found False\n");
  },
);

/** In place of the sandbox's script: one that says it is ready, and then does this for each round. */
function forge(script) {
  gateway.alter = (path, answer) => {
    if (!SANDBOX_SCRIPT.test(path)) return;
    answer.body = `const say = (report) => postMessage(JSON.stringify(report));
      const exit = { type: "exit", frames: [], thinkingMs: 0, isSpent: false };
      onmessage = () => { say({ type: "ready" }); onmessage = () => { ${script} } }`;
  };
}

browserTest.each([
  ["a claim to have won", `say({ ...exit, won: true, row: { result: "won" } })`, /^Unfinished/],
  ["a message of no known form", `say({ type: "lines", lines: [7] })`, /tampered/],
  ["a message that is not text", "postMessage(Array(1000).fill({}))", /tampered/],
  ["a huge message", `say({ type: "print", text: "x".repeat(2e7) })`, /tampered/],
  ["a flood of prints", `for (;;) say({ type: "print", text: "x".repeat(1e4) })`, /tampered/],
  ["a flood of nothing", `for (;;) say({ type: "print", text: "" })`, /tampered/],
  [
    "a flood of lines",
    `for (;;) say({ type: "lines", lines: [{ sent: "", frames: [] }] })`,
    /100 lines in a row/,
  ],
  [
    "a line that is not in the code",
    `say({ ...exit, problem: { kind: "error", message: "Forged", line: 1e9, column: 1e9 } })`,
    /Forged/,
  ],
])("the page is not taken in by %s", async (_, script, outcome) => {
  forge(script);
  expect(await runAgain(await inJavaScript(visit, gateway))).toMatch(outcome);
});
