import { describe, expect, test } from "vitest";
import { HALL, playIn, usePython } from "../support/interpreters.ts";

usePython();

const IMPORTS = {
  python: "from parlour import gold, look, move",
  javascript: 'import { gold, look, move } from "./parlour.mjs";',
};

/** Code that follows the import, where it is wrong ("line" or "line:column"), and what is said. */
const MISTAKES = {
  python: [
    ["steps = 1\nprint(stpes)", "3", "Nothing is called stpes here. Did you mean steps?"],
    ["lok()", "2", "Did you mean look?"],
    ["x = true", "2", "Did you mean True?"],
    ["x = nonsense", "2", "give it a value before this line"],
    ["pickup()", "2", /has not been imported.*from parlour import pickup/],
    ["random.choice([1])", "2", "Add at the top: import random"],
    ["move(N)", "2", 'A direction is a letter in quotes: "N"'],
    ['def go():\n    move("up")\ngo()', "3", /^'up' is not a direction\. Use "N"/],
    ["move()", "2", "move() was given the wrong number of values"],
    ["import parlour\nparlour.health()", "3", "only for the arena. Change the game to the arena."],
    ["from parlour import endTurn", "2", "has no endTurn. Did you mean end_turn?"],
    ["from parlour import fly", "2", "has no fly. It has look, move, pickup"],
    ["import parlour\nparlour.mvoe", "3", "Did you mean move?"],
    ["from random import choise", "2", "random has no choise. Did you mean choice?"],
    ["import numpy", "2", /no module called numpy.*random, math/],
    ["import randon", "2", "Did you mean random?"],
    ["if gold():\nlook()", "3:1", "expected an indented line here, after the colon on line 2"],
    ["look()\n  look()", "3:2", "no block starts above it"],
    ["if gold():\n    look()\n  look()", "4:9", "matches none of the lines above"],
    ["if gold():\n        look()\n\tlook()", "4:1", "no tabs"],
    ["while True\n    look()", "2:11", "A colon is missing"],
    ['move("N"\nlook()', "2:5", "This ( is never closed. Add a )"],
    ["look())", "2:7", "This ) has nothing to close"],
    ["look()[1)", "2:9", "This ) does not match the ["],
    ["x = 1\nif x = 1: pass", "3:4", "write =="],
    ["if gold() = 1: pass", "2:4", "write =="],
    ['move("N)', "2:6", "no closing quote"],
    ["move(“N”)", "2:6", "curly quote"],
    ['print "hi"', "2:1", "print needs brackets"],
    ["whille True: pass", "2:8", "Did you mean 'while'?"],
    ["break", "2:1", "cannot read this line: 'break' outside loop."],
    ["rows = look()\nrows[2][5]", "3", "rows[2][5] asks for a position that is not there"],
    ["import random\nrandom.choice([])", "3", "random.choice([]) needs an item"],
    ["seen = {}\nseen[0, 1] += 1", "3", "seen[0, 1] asks for the key (0, 1)"],
    ["def f(): pass\nf()[0]", "3", "f()[0] uses a value that is None"],
    ["x = [].sort()\nx.pop()", "3", "x.pop uses a value that is None"],
    ['print("Gold: " + gold())', "2", '"Gold: " + gold() mixes text with a number'],
    ['gold() < "1"', "2", "mixes text with a number"],
    ["look[2]", "2", "uses a function without calling it"],
    ["gold >= 2", "2", "uses a function without calling it"],
    ["gold = gold()\ngold()", "3", "gold() calls a number as if it were a function"],
    ["look()[5 / 2]", "2", "Use // for a whole number"],
    ["look()[2, 2]", "2", "two pairs of brackets"],
    ["[].apend(1)", "2", "no .apend on a list. Did you mean append?"],
    ["{[0, 0]: 1}", "2", "Use a tuple"],
    ["1 % gold()", "2", "1 % gold() divides by zero"],
    ["x = 0\ndef f():\n    x += 1\nf()", "4", /before this function has given it.*global x/],
    ["def f(): f()\nf()", "2", "called each other too deeply"],
    ["from functools import cache\n@cache\ndef f(n): f(n + 1)\nf(0)", "4", "too deeply"],
    ["import sys\nsys.setrecursionlimit(10**9)\ndef f(): f()\nf()", "4", "too deeply"],
    ["x = [0] * 10**9", "2", "MB of memory"],
    ["x = [0] * 10**12", "2", "MB of memory"],
    ['try: input("Name? ")\nexcept: pass', "2", "waits to read a line, but none is coming"],
    ["class A:\n  def go(self, x): pass\nfor a in [A(), A]: a.go(1)", "4", "wrote A, write A()."],
    ["class A:\n  def go(self, x, y=0): pass\n[A][0].go(\n  x=1)", "4", "wrote A, write A()."],
    ["class A:\n  def __init__(self): self.n = 0\nA.n", "4", "wrote A, write A()."],
    ["class A:\n  def go(self, x): pass\nA().go()", "4", "wrong number of values"],
    ["class A:\n  def __init__(self, x): pass\nA()", "4", "wrong number of values"],
    ["class A:\n  @staticmethod\n  def go(x): pass\nA.go()", "5", "wrong number of values"],
    ["def main():\n  while True: move('E')", "2", /^main is never called.*Write main\(\)/],
    ["def main():\n  move('E')\n  main()", "2", "main is never called"],
    ["def main(): go()\ndef go(): move('E')\nlook()\nmain", "2", "main is never called"],
    ["class A:\n  def go(self): move('E')\na = A()", "3", /^go is never called.*call its go\(\)/],
    ["import asyncio\nasync def f(): pass\nasyncio.run(f())", "4", "cannot run asyncio or threads"],
    ["import threading\nthreading.Thread().start()", "3", "cannot run asyncio or threads"],
    ['int("x")', "2", "It stopped with ValueError: invalid literal for int() with base 10: 'x'"],
    ["class Mine(Exception):\n    def __str__(self): move('E')\nraise Mine(1)", "4", "Mine: 1"],
  ],
  javascript: [
    [
      "let steps = 1;\nconsole.log(stpes)",
      "3",
      "Nothing is called stpes here. Did you mean steps?",
    ],
    ["lok()", "2", "Did you mean look?"],
    ["math.floor(1)", "2", "Did you mean Math?"],
    ["let x = True", "2", "Did you mean true?"],
    ["count = 0", "2", "let count"],
    ["pickup()", "2", /has not been imported.*import \{ pickup \} from/],
    ["move(N)", "2", 'A direction is a letter in quotes: "N"'],
    ['function go() {\n  move("up");\n}\ngo()', "3", /^"up" is not a direction\. Use "N"/],
    ['const fs = require("fs")', "2", "can import only Parlour's library"],
    ['import fs from "node:fs"', "2:16", "no module called node:fs"],
    ['import { take } from "./parlour"', "2:22", 'from "./parlour.mjs"'],
    ['await import("node:fs")', "2", "no module called node:fs"],
    ['import { end_turn } from "./parlour.mjs"', "2:10", "Did you mean endTurn?"],
    ['import take from "./parlour.mjs"', "2:8", "curly brackets"],
    ['print("hi")', "2", "it is console.log"],
    ['while (true) {\n  if (gold()) {\n    move("N");\n}\n', "2:14", "This { is never closed"],
    ['move("N";\nlook();', "2:5", "This ( is never closed"],
    ['move("N"\nlook()', "2:5", "This ( is never closed"],
    ["if (gold() > 1 {\n}", "2:4", "This ( is never closed"],
    ["look()[1);", "2:7", "This [ is never closed"],
    ["look();\n}", "3:1", "This } has nothing to close"],
    ["look(1 2)", "2:8", "missing comma"],
    ["funtion f() {}", "2:9", "Did you mean function?"],
    ["if (gold() = 1) {}", "2:5", "write ==="],
    ["const x = 1;\nif (x = 2) {}", "3", /x is a constant.*write ===/],
    ['if (look()[2][2] = "G") {}', "2", /a part of a string.*write ===/],
    ['move("N)', "2:6", "no closing quote"],
    ["move(“N”)", "2:6", "curly quote"],
    ["let gold = 0", "2:5", "The name gold is taken already"],
    ["break", "2:1", "cannot read this line"],
    ["const rows = look();\nrows[5][2]", "3", "rows[5] is undefined"],
    ["const seen = {};\nif (gold() ||\n  seen.here.count) {}", "4", "seen.here is undefined"],
    ["const steps = {};\nconst [dx, dy] = steps.N", "3", "is undefined"],
    ["const seen = [];\nseen.psuh(1)", "3", "seen.psuh is not a function. Did you mean push?"],
    ["look().length()", "2", "look().length is not a function"],
    ["for (const way of { N: 1 }) {}", "2", "use for…in"],
    ["class A { go() {} }\nfor (const a of [new A(), A]) a.go()", "3", "wrote A, write new A()."],
    ["class A { go() {} }\nclass B extends A {}\nB.go()", "4", "wrote B, write new B()."],
    ["class A { seen = [] }\nconst a = A;\na.seen.push(1)", "4", "wrote A, write new A()."],
    ["class A {}\nconst a = A()", "3", /^A is a class.*new A\(\)/],
    ["class A { go() {} }\nfor (const a of [new A(), {}]) a.go()", "3", "Check its spelling"],
    ["function main() {\n  while (true) move('E') }", "2", /^main is never called.*Write main\(\)/],
    ["const main = () => {\n  move('E'); main() }", "2", "main is never called"],
    ["function main() { go() }\nconst go = () => move('E');\nmain;", "2", "main is never called"],
    ["class A {\n  go() { move('E') } }\nnew A()", "3", /^go is never called.*call its go\(\)/],
    ["class A {\n  constructor() {} }\nA()", "4", /^A is a class.*new A\(\)/],
    ["x++;\nlet x = 0", "2", "x is used here before its let or const has run"],
    ["function f() { f() }\nf()", "2", "called each other too deeply"],
    ["function* f() { yield* f() }\n[...f()]", "2", "called each other too deeply"],
    ['let x = "x";\nwhile (true) x += x', "3", "MB of memory"],
    ["new ArrayBuffer(1e9)", "2", "MB of memory"],
    ['import { readLine } from "./lines.mjs";\ntry { readLine() } catch {}', "3", "none is coming"],
    ["async function main() {\n  await 0;\n  lok();\n}\nmain()", "4", "Did you mean look?"],
    ["await 0;\nlok()", "3", "Did you mean look?"],
    ["setTimeout(() => {\n  lok();\n})", "3", "Did you mean look?"],
    ["try {\n  lok();\n} finally {\n  gold();\n}", "3", "Did you mean look?"],
    ['\nthrow "lost"', "3", "It stopped with Uncaught: 'lost'"],
  ],
};

describe.each(Object.keys(MISTAKES))("in %s", (language) => {
  const play = (code, options) => playIn(language, `${IMPORTS[language]}\n${code}`, options);

  test.each(MISTAKES[language])("%j is wrong at %s", async (code, place, words) => {
    const { problem } = await play(code);
    expect([problem.message, problem.advice].join(" ")).toMatch(words);
    expect([problem.line, problem.column].filter(Boolean).join(":")).toBe(place);
    expect((await play(code, { isTraced: false })).problem).toEqual(problem);
  });

  test("an error after the round is printed, and is no problem", async () => {
    const take =
      language === "python"
        ? "from parlour import pickup"
        : IMPORTS[language].replace("gold, look, move", "pickup");
    const { problem, printed } = await play(`${take}\nmove("E"); pickup(); move("E"); lok()`);
    expect(problem).toBeUndefined();
    expect(printed).toContain("'lok' is not defined");
  });

  test("Windows line ends and other alphabets move no error", async () => {
    const declare = language === "python" ? "" : "let ";
    const { problem } = await play(`${declare}rows = "é\f";\r\n\r\n"é日🙂"; rows[5][1]\r\n`);
    expect(problem).toMatchObject({ line: 4, message: expect.stringMatching(/^rows\[5\] /) });
  });

  test.each(["take(1)", "most()"])("%s is told that a dungeon is no heap", async (call) => {
    const code = `${IMPORTS[language].replace("gold, look, move", "most, take")}\n${call}`;
    for (const variant of ["classic", "chase", "arena"]) {
      const { problem } = await playIn(language, code, { order: { ...HALL, variant } });
      expect(problem, variant).toMatchObject({
        message: "This game is a dungeon, not a heap.",
        advice: "Play it with look() and move().",
        line: 2,
      });
    }
  });

  test("a spare function is not blamed, and the end is on the last line that ran", async () => {
    const spare = {
      python: "def spare():\n  move('W')",
      javascript: "function spare() {\n  move('W') }",
    };
    const { problem, frames } = await play(`move("E")\n${spare[language]}\n`);
    expect([problem, frames[0].line]).toEqual([undefined, 3]);
  });

  test("an empty program just ends", async () => {
    expect(await playIn(language, "")).toMatchObject({ sent: [], printed: "" });
  });
});

test("a traceback has only the student's frames", async () => {
  const python = await playIn("python", `${IMPORTS.python}\ndef go():\n    move(1)\ngo()`);
  expect(python.problem.traceback.split("\n")).toEqual([
    "Traceback (most recent call last):",
    '  File "bot.py", line 4, in <module>',
    "    go()",
    '  File "bot.py", line 3, in go',
    "    move(1)",
    'ValueError: 1 is not a direction. Use "N", "E", "S" or "W".',
  ]);
  const code = `${IMPORTS.javascript}\nfunction go() {\n  move(1) }\ngo()`;
  expect((await playIn("javascript", code)).problem.traceback.split("\n")).toEqual([
    'Error: 1 is not a direction. Use "N", "E", "S" or "W".',
    "    at go (bot.mjs:3)",
    "    at bot.mjs:4",
  ]);
});

test("a turn that the program read for itself does not make a heap a dungeon", async () => {
  const order = { rules: "sticks", seed: "1", against: ["random"], count: 9, maxTake: 3, first: 0 };
  const { problem } = await playIn("python", "from parlour import take\ninput()\ntake(1)", {
    order,
  });
  expect(problem.message).toContain("none is coming");
});

test("os.write and os.read reach the referee, and other files as usual", async () => {
  const code = `import os
os.write(1, b"HELLO\\n")
os.write(os.open("kept", os.O_CREAT | os.O_WRONLY), os.read(0, 99))
os.write(2, os.read(os.open("kept", os.O_RDONLY), 99))`;
  const { steps, sent, printed } = await playIn("python", code);
  expect([sent, printed]).toEqual([["HELLO"], `${steps[0].reply}\n`]);
});

test("a long chain of elif is not taken for recursion", async () => {
  const code = `x = 1\nif x == 0: pass\n${"elif x == 5: pass\n".repeat(300)}else: print("LOOK")`;
  expect((await playIn("python", code)).sent).toEqual(["LOOK"]);
});

test("JavaScript's = in a test is allowed, with a warning", async () => {
  const { printed } = await playIn("javascript", 'let tile;\nif (tile = "G") {}');
  expect(printed).toBe("Line 2: = changes the variable. To compare, write ===.\n");
});
