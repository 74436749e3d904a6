import { spawnSync } from "node:child_process";
import { format } from "node:util";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playIn, program, usePython } from "../support/interpreters.ts";

usePython();

/** The program's variables when it has ended. */
async function valuesIn(language, code) {
  const { frames, problem, printed, sent } = await playIn(language, program(code));
  expect(problem).toBeUndefined();
  const values = Object.fromEntries(frames[0].variables.map(({ name, value }) => [name, value]));
  return { ...values, printed, sent };
}

describe("Python's variables", () => {
  const { value: literal } = fc.letrec((tie) => {
    const list = (item) =>
      fc.array(item, { maxLength: 4 }).map((all) => all.map((x) => `${x},`).join(""));
    const key = fc.oneof(
      fc.integer().map(String),
      fc.string().map((text) => JSON.stringify(text)),
      fc.constantFrom("None", "True", "0.5", "(0, 1)", "b'x'", "range(3)", "Place(1, 2)", "Way.N"),
    );
    const items = list(tie("value"));
    return {
      value: fc.oneof(
        { maxDepth: 3 },
        key,
        ...["[#]", "(#)", "deque([#])", "Bot([#])", "Named([#])"].map((shape) =>
          items.map((text) => shape.replace("#", () => text)),
        ),
        list(key).map((text) => `set([${text}])`),
        list(key).map((text) => `frozenset([${text}])`),
        list(fc.tuple(key, tie("value")).map((pair) => pair.join(":"))).chain((text) =>
          fc.constantFrom(`{${text}}`, `defaultdict(list, {${text}})`, `{${text}}.items()`),
        ),
      ),
    };
  });

  test("are as repr gives them", async () => {
    const literals = fc.sample(literal, { seed: 1, numRuns: 200 });
    const { steps, printed } = await playIn(
      "python",
      program(`
      import enum, sys
      from collections import *
      from dataclasses import dataclass
      Place, Way = namedtuple("Place", "x y"), enum.Enum("Way", "N")
      @dataclass
      class Bot: seen: list
      class Named:
          def __init__(self, seen): self.seen, self.name = seen, "Ada"
          def __repr__(self): return f"<{self.name} {self.name!r} has seen {self.seen}>"
      for value in [${literals}]:
          print(repr(value), file=sys.stderr)
          print("LOOK")`),
    );
    const cut = (text) => (text.length > 1000 ? `${text.slice(0, 999)}…` : text);
    expect(steps.map(({ frames }) => frames[0].variables.at(-1).value)).toEqual(
      printed.trimEnd().split("\n").map(cut),
    );
  });

  test("are short, however huge or cyclic", async () => {
    const values = await valuesIn(
      "python",
      `
      cycle = [1]; cycle.append({"in": cycle})
      number = 7**100_000; numbers = [number]
      text = "x" * 10**7; grid = [[text] * 10**5] * 10**5; table = dict.fromkeys(range(10**5), grid)
      doubled = []
      for _ in range(99): doubled = [doubled, doubled]`,
    );
    expect(values).toMatchObject({
      cycle: "[1, {'in': [...]}]",
      number: "<a huge number>",
      numbers: "[<a huge number>]",
      text: `'${"x".repeat(998)}…`,
      grid: `[['${"x".repeat(996)}…`,
      table: `{0: [['${"x".repeat(992)}…`,
    });
    expect(values.doubled).toMatch(/^\[{9}\.\.\.\], .{0,990}$/);
  });

  test.each([
    "while True: pass",
    'print("LOOK"); return "x"',
    'self.log.append(1); return "x"',
    'global count; count += 1; return "x"',
    'return "x" * 10**9',
    "return repr(self)",
    "raise SystemExit",
  ])("are read without running a __repr__ that says: %s", async (body) => {
    const code = `
      count = 0
      class Bot:
          def __init__(self): self.log = []
          def __repr__(self):
              ${body}
      class Path(list):
          __repr__ = __iter__ = __len__ = Bot.__repr__
      bot, path, lazy = Bot(), Path([1]), (print("LOOK") for _ in "x")
      print("HELLO")`;
    expect(await valuesIn("python", code)).toEqual({
      ...{ count: "0", bot: "Bot(log=[])", path: "Path([1])", lazy: "<generator>" },
      ...{ printed: "", sent: ["HELLO"] },
    });
  });
});

describe("JavaScript's values", () => {
  const LOGGED = [
    `"text", 1, -0, 1n, true, null, undefined, Symbol("a")`,
    `["a", "it's", 'a"\\n'], [], {}, [[1, 2], [3]], { a: 1, "b,c": { d: [{ e: 1 }] } }`,
    `new Map([["a", { x: 1 }]]), new Set([1, "b"]), new Map(), new Uint8Array(2)`,
    `new (class Bot { x = 1 })(), class Bot {}, function go() {}, () => 1, Object.create(null)`,
    `{ get x() { return 1 } }, /a/g, new Date(0)`,
    `((self) => Object.assign(self, { self }))({ a: 1 })`,
    `["X###X", "#####", "##.GE", "#####", "X###X"]`,
    `Array(5).fill("#".repeat(20)), { rows: Array(3).fill("#".repeat(30)), x: 1 }`,
    `"%s has %d gold, %i%% of %o", "Ada", 2, 50.5, "all", "more"`,
  ];

  test.each(LOGGED)("console.log(%s) prints as in Node", async (values) => {
    const { printed } = await playIn("javascript", `console.error(${values})`);
    expect(printed).toBe(`${format(...new Function(`return [${values}]`)())}\n`);
  });

  test("any JSON prints as in Node, but for where its lines break", async () => {
    const all = fc.sample(fc.jsonValue({ maxDepth: 4 }), { seed: 1, numRuns: 200 });
    const json = JSON.stringify(all);
    const code = `for (const each of JSON.parse(${JSON.stringify(json)})) console.error([each])`;
    const joined = (text) => text.replace(/\s+/g, " ");
    expect(joined((await playIn("javascript", code)).printed)).toBe(
      joined(
        JSON.parse(json)
          .map((each) => `${format([each])}\n`)
          .join(""),
      ),
    );
  });

  test("are short, and are read without running the program's code", async () => {
    const values = await valuesIn(
      "javascript",
      `
      let count = 0;
      const trap = () => { count++; console.log("LOOK"); for (;;); };
      const sly = { get x() { return trap() }, toString: trap, toJSON: trap };
      const proxy = new Proxy({ a: 1 }, { ownKeys: trap, get: trap, getPrototypeOf: trap });
      const text = "x".repeat(1e7), grid = Array(1e5).fill(Array(1e5).fill(text));
      let doubled = [];
      for (let n = 0; n < 99; n++) doubled = [doubled, doubled];
      console.log("HELLO");`,
    );
    expect(values).toMatchObject({
      count: "0",
      sly: "{ x: [Getter], toString: [Function: trap], toJSON: [Function: trap] }",
      proxy: "{ a: 1 }",
      grid: `[ [ '${"x".repeat(994)}…`,
      sent: ["HELLO"],
    });
    expect(values.doubled.length).toBe(1000);
  });
});

test("a JavaScript program means the same once it keeps its own stack", async () => {
  const code = program(`
    #!/usr/bin/env node
    const say = (...all) => console.error(...all)
    const pair = () => ({ a: 1 }), curried = a => b => a + b, none = () => { return }
    say(pair(), curried(1)(2), none(), pair.name, hoisted(), typeof unset); var unset = 1
    function hoisted(a = (() => 2)(), { b = a } = {}) { return(a, b) // the last
    }
    outer: for (let i = 0, seen = []; i < 3; i++) for (const j in [0, 1]) {
      seen.push(i); if (j > 0) continue outer; else if (i > 1) break outer; else say(seen)
    }
    const reads = []; for (let i = 0; i < 2; i++) reads.push(() => i); say(reads.map(f => f()))
    let n = 0
    do n++; while (n < 2) say(n)
    if (n) say("then")
    else say("else")
    switch (n) { case 1: const no = 1; case 2: let yes = 2; say(yes); default: say("fell"); break; case 3: }
    class A { static count; static { if (n) A.count = 1 } #x = hoisted(); get x() { return this.#x } }
    class B extends A { constructor() { const early = 1; super(); this.early = early } go = () => this.x }
    say(new B().go(), A.count, { n, m() { return 1 }, ["c" + n]: 3 }.c2)
    function* inner() { const got = yield; try { yield got } finally { say("closed") } }
    function* outer() { return yield*inner() }
    const it = outer(); it.next(); say(it.next(5), it.return(6))
    say((() => { try { throw 1 } catch { return "caught" } finally { say("finally") } })())
    setTimeout(say, 20, "late"); setTimeout(say, 1, "soon"); queueMicrotask(() => say("first"))
    const later = async x => await x + 1
    for await (const each of [later(1)]) say(each, \`\${await later(2)}\`, pair()?.b?.c())
    await later(Promise.reject(1)).catch(say)
    const copy = structuredClone({ seen: new Set([1]), rows: [[1]], map: new Map([[1, {}]]) })
    process.stderr.write("copy: "); say(copy)
    export const last = 1`);
  const { stderr } = spawnSync(process.execPath, ["--input-type=module"], { input: code });
  for (const isTraced of [true, false])
    expect(await playIn("javascript", code, { isTraced })).toMatchObject({ printed: `${stderr}` });
});
