// What differs between Node and a browser's worker, whose stack and memory are smaller.
import { expect } from "vitest";
import { browserTest, sees, useBrowser } from "../support/browser.ts";
import { LONG } from "../support/long.ts";
import { inJavaScript, runCode, SLOW } from "../support/sandbox.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

/** Each is told with its line, which a runtime that has crashed cannot give. */
async function expectEachTold(page, mistakes) {
  for (const [code, words] of mistakes) {
    expect(await runCode(page, code)).toContain(words);
    await sees(page, ".at-fault", /[#/] here/);
  }
}

browserTest("JavaScript survives deep recursion of each kind", SLOW, async () => {
  await expectEachTold(await inJavaScript(visit, server), [
    ["function f() { f() } // here\nf()", "too deeply"],
    ["function f() { [1].map(f) } // here\nf()", "too deeply"],
    ["class A { toString() { return [this].join() } } // here\nString(new A())", "too deeply"],
    ["function* f() { yield* f() } // here\n[...f()]", "too deeply"],
  ]);
});

browserTest("Python survives deep recursion of each kind", { ...LONG, ...SLOW }, async () => {
  await expectEachTold(await visit("/workshop"), [
    ["def f(): f() # here\nf()", "too deeply"],
    ["from functools import cache\n@cache\ndef f(n): f(n + 1) # here\nf(0)", "too deeply"],
    ["import sys\nsys.setrecursionlimit(10 ** 6)\ndef f(): f() # here\nf()", "too deeply"],
    ["def f(n): sum(f(n) for n in [1]) # here\nf(0)", "too deeply"],
    ["all = []\nwhile True: all.append(bytes(2 * 10 ** 7)) # here", "memory"],
  ]);
});
