import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { HALL, playIn, program, TOO_SLOW, usePython } from "../support/interpreters.ts";

usePython();

const WIN = ["MOVE E", "PICKUP", "MOVE E"];
const STICKS = { rules: "sticks", seed: "1", against: ["perfect"], count: 6, maxTake: 3, first: 0 };
const IMPORT = 'import { gold, look, move, pickup } from "./parlour.mjs";';

const python = (lines, options) => playIn("python", program(lines), options);
const javascript = (lines, options) => playIn("javascript", program(lines), options);

/** "walk:3 n=1" for each frame. */
const told = (frames) =>
  frames.map(({ name, line, variables }) =>
    [`${name}:${line}`, ...variables.map(({ name, value }) => `${name}=${value}`)].join(" "),
  );

describe("Python's raw protocol", () => {
  test("the examples win unchanged", async () => {
    const example = (name) => readFileSync(`examples/python/${name}_bot.py`, "utf8");
    for (const [name, order] of [
      ["dungeon", HALL],
      ["heap", STICKS],
    ]) {
      const { problem, steps } = await playIn("python", example(name), { order });
      expect(problem).toBeUndefined();
      expect(steps.at(-1).reply.at(-1)).toBe("WIN");
    }
  });

  test.each([
    ["print(line)", "input()"],
    ["print(line, flush=True)", "sys.stdin.readline()"],
    ["sys.stdout.write(line[:2]); sys.stdout.write(line[2:] + '\\n')", "next(sys.stdin)"],
    ["sys.stdout.buffer.write(line.encode() + b'\\n')", "sys.stdin.buffer.readline().decode()"],
    ["pass", "input(line + '\\n')"],
  ])("%s with %s", async (write, read) => {
    const { sent, printed, problem } = await python(`
      import sys
      def main():
          for line in ${JSON.stringify(WIN)}:
              ${write}
              print(${read}[:7], "é", file=sys.stderr)
          exit()
      if __name__ == "__main__":
          main()
      print("too late")`);
    expect({ sent, printed, problem }).toEqual({ sent: WIN, printed: "SUCCESS é\n".repeat(3) });
  });

  test("a last line needs no line break, and reading past the round's end is no error", async () => {
    expect((await python(`print("LOOK", end="")`)).sent).toEqual(["LOOK"]);
    expect(await python(`print("MOVE E\\nPICKUP\\nMOVE E")\nwhile True: input()`)).toMatchObject({
      sent: WIN,
      printed: "",
      conversation: { isOver: true },
    });
  });
});

describe("each round starts fresh", () => {
  test("in Python", async () => {
    const look = `
      import builtins, colorsys, math, os, random, sys, parlour
      print(len([1]), math.pi > 3, hasattr(random, "mine"), colorsys.ONE_THIRD < 1, parlour.gold())
      print(os.listdir(), "here" in sys.path, "mine" in sys.modules, sys.getrecursionlimit())`;
    const spoil = `
      parlour.move("E"); parlour.pickup()
      math.pi = 3; random.mine = 1; colorsys.ONE_THIRD = 5
      open("mine.py", "w").close(); sys.path.append("here"); sys.path.append(os.getcwd())
      import mine
      sys.setrecursionlimit(99); sys.stdout = sys.stderr = None; builtins.len = builtins.print = None`;
    const first = await python(look + spoil);
    expect(first.problem).toBeUndefined();
    expect(first.printed).toBe("1 True False True 0\n[] False False 1000\n");
    expect((await python(look)).printed).toBe(first.printed);
  });

  test("in JavaScript", async () => {
    const code = `${IMPORT} console.log(gold(), globalThis.mine, [].mine); move("E"); pickup();
      globalThis.mine = Array.prototype.mine = 1;`;
    for (const _ of [1, 2])
      expect((await javascript(code)).printed).toBe("0 undefined undefined\n");
  });

  test.each([
    ["python", "import parlour, random\nprint([random.random() for _ in range(3)])"],
    ["javascript", `${IMPORT} console.log(Math.random(), Math.random(), Math.random())`],
  ])("chance in %s comes from the round's seed", async (language, code) => {
    const draw = async (seed, isTraced) =>
      (await playIn(language, code, { order: { ...HALL, seed }, isTraced })).printed;
    const drawn = await draw("1", true);
    expect(new Set(drawn.match(/\b0\.\d+/g)).size).toBe(3);
    expect(await draw("1", false)).toBe(drawn);
    expect(await draw("2", true)).not.toBe(drawn);
  });
});

test.each([
  [
    "python",
    "import parlour, time\nt = time.time()\ntime.sleep(600)\nprint(time.time() - t >= 600)",
  ],
  [
    "javascript",
    `${IMPORT} const t = Date.now(); await new Promise((done) => setTimeout(done, 600_000));
    console.log(Date.now() - t >= 600_000)`,
  ],
])("a pause in %s moves the clock on without waiting", async (language, code) => {
  expect((await playIn(language, code)).printed).toMatch(/^true\n$/i);
});

describe.each([true, false])("traced: %s", (isTraced) => {
  test.each([
    ["python", 'from parlour import *\nwhile True:\n  try: move("E"); pickup()\n  except: pass'],
    [
      "python",
      'from parlour import *\nwhile True:\n  try:\n    while True:\n      try: move("E"); pickup()\n      finally: continue\n  except BaseException: pass',
    ],
    ["javascript", `${IMPORT} while (true) try { move("E"); pickup() } catch {}`],
    ["javascript", `${IMPORT} for (;;) try { move("E"); pickup() } finally { continue }`],
    ["javascript", `${IMPORT} async function go() { move("E"); pickup() } for (;;) go()`],
    ["javascript", `${IMPORT} setInterval(() => { move("E"); pickup() }, 100)`],
  ])("catching everything keeps no finished round alive in %s (%#)", async (language, code) => {
    const { sent, problem } = await playIn(language, code, { isTraced, polls: 5000 });
    expect({ sent: sent.slice(1), problem }).toEqual({ sent: WIN });
  });

  test.each([
    ["python", "x = 0\n\nwhile True: pass", [3]],
    [
      "python",
      "def f():\n  while True:\n    try:\n      while True: pass\n    except: pass\nf()",
      [4],
    ],
    ["python", "import sys\nwhile True: print(1, file=sys.stderr)", [2]],
    [
      "python",
      "import sys\nsys.setrecursionlimit(9999)\ndef f(n):\n  while True: n and (n % 99 or print('LOOK'), f(n - 1))\nf(9000)",
      [4],
    ],
    ["python", "import time\nwhile True: time.sleep(1)", [2]],
    ["javascript", "let x = 0;\n\nwhile (true) {}", [3]],
    ["javascript", "function f() {\n  for (;;)\n    try { for (;;); } catch {}\n}\nf()", [3]],
    ["javascript", "\nwhile (true) console.error(1)", [2]],
    ["javascript", "async function f() {\n  while (true) {}\n}\nwhile (true) f()", [2]],
    ["javascript", "async function f() {\n  while (true) await 1\n}\nf()", [2, 4]],
    ["javascript", "\nfunction f() { Promise.resolve().then(f) }\nf()", [2, 3]],
    ["javascript", '\n/(a+)+b/.test("a".repeat(99))', [2]],
  ])("an endless loop in %s is stopped on its line (%#)", async (language, code, lines) => {
    const { problem, frames } = await playIn(language, code, { isTraced, polls: 50 });
    expect(problem).toEqual({ ...TOO_SLOW, line: expect.toBeOneOf(lines) });
    expect(frames.at(-1)?.line).toBe(isTraced ? problem.line : undefined);
  });
});

describe("frames", () => {
  test("in Python are the student's own, with no module or function", async () => {
    const { steps, frames } = await python(`
      import math
      from parlour import look, move
      class Bot:
          def __init__(self): self.steps = 0
          def walk(self, n):
              if n: return self.walk(n - 1)
              move("E")
      rows = look()
      [Bot().walk(n) for n in [1]]
      1 / 0`);
    const rows = "rows=['X###X', '#####', '##.GE', '#####', 'X###X']";
    expect(steps.map(({ frames }) => told(frames))).toEqual([
      [":8"],
      [`:9 ${rows} n=1`, "walk:6 self=Bot(steps=0) n=1", "walk:7 self=Bot(steps=0) n=0"],
    ]);
    expect(told(frames)).toEqual([`:10 ${rows}`]);
  });

  test("in JavaScript follow blocks, closures, classes and recursion", async () => {
    const { steps, frames } = await javascript(`
      ${IMPORT}
      class Bot {
        steps = 0;
        walk(n) {
          if (n) return this.walk(n - 1);
          ["E"].forEach((way) => move(way));
        }
      }
      const one = () => 1;
      const two = one() + one(),
        rows = look();
      for (let n = 1; n < 2; n++) {
        { let two = "inner"; var kept = 3; }
        new Bot().walk(n);
        let late = 0;
      }
      try { (function fail() { null.x })() } catch (error) { one() + pickup() }
      const crash = ({ a, b: [c] }, ...rest) => a.b.c;
      crash({ a: 1, b: [2] });
      let later = 1;`);
    const globals = "two=2 rows=[ 'X###X', '#####', '##.GE', '#####', 'X###X' ] kept=3";
    expect(steps.map(({ frames }) => told(frames))).toEqual([
      [":11 two=2 kept=undefined"],
      [
        `:14 ${globals} n=1`,
        "walk:5 this=Bot { steps: 0 } n=1",
        "walk:6 this=Bot { steps: 0 } n=0",
        "(anonymous):6 way='E'",
      ],
      [`:17 ${globals} error=TypeError: cannot read property 'x' of null`],
    ]);
    expect(told(frames)).toEqual([`:19 ${globals}`, "crash:18 a=1 c=2 rest=[]"]);
  });

  test("in JavaScript leave out a function that is waiting", async () => {
    const { steps } = await javascript(`
      ${IMPORT}
      function* ways() { yield "E"; look(); }
      for (const way of ways()) move(way);
      async function later() { await 0; pickup(); }
      later();
      move("N");`);
    expect(steps.slice(1).map(({ frames }) => told(frames))).toEqual([
      [":3 way='E'"],
      [":3 way='E'", "ways:2"],
      [":6"],
      [":6", "later:4"],
    ]);
  });

  test.each([
    ["python", "from parlour import *\ndef f(n):\n  f(n - 1) if n else look()\nf(900)"],
    ["javascript", `${IMPORT}\nfunction f(n) {\n  n ? f(n - 1) : look() }\nf(900)`],
  ])("of a deep stack in %s are the outermost and the innermost", async (language, code) => {
    const [{ frames }] = (await playIn(language, code)).steps;
    expect(told(frames)).toEqual([
      ":4",
      ...Array.from({ length: 11 }, (_, n) => `f:3 n=${10 - n}`),
    ]);
    expect((await playIn(language, code, { isTraced: false })).steps[0].frames).toEqual([]);
  });
});
