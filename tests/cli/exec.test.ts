import { once } from "node:events";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isUnknownToCmd } from "../../cli/program/find-command.ts";
import { NODE, useCommand } from "../support/command.ts";

const { folder, run, start, write } = useCommand();
write("hall.txt", "win 1\n.GE");
const HALL = "play dungeon --map hall.txt --start 0,0";
const FOR_EVER = "setInterval(() => {}, 1000);";
const flood = (text) =>
  `const more = () => process.stdout.write(${JSON.stringify(text)}.repeat(1000), more); more();`;

const program = (source) => `${NODE} "${write("my bots/bot.js", source)}"`;

test("a stray line gets FAIL and the round goes on; stderr passes through; CRLF is fine", async () => {
  const source =
    'process.stdout.write("oops\\r\\nMOVE E\\r\\nPICKUP\\r\\nMOVE E\\r\\n"); process.stdin.pipe(process.stderr);';
  const { stdout, stderr } = await run(`${HALL} --exec`, program(source));
  expect(stdout).toBe("WIN\n");
  expect(stderr).toMatch(
    /^The program wrote "oops".*stderr.*\nFAIL "oops" is not a command.*\nSUCCESS\nSUCCESS, GOLD COINS: 1\nSUCCESS\nWIN\n/,
  );
});

test("a path with spaces needs no quotes when it is the whole command", async () => {
  const script = write(
    "my bots/a bot",
    `#!${process.execPath}\nconsole.log("MOVE E\\nPICKUP\\nMOVE E");`,
  );
  chmodSync(join(folder, script), 0o755);
  expect((await run(`${HALL} --exec`, script)).stdout).toBe("WIN\n");
});

test.each([
  ["crashes", "process.exit(3)", "", "crashed with exit status 3"],
  ["stops early", 'console.log("LOOK")', "", "ended before the round was over"],
  [
    "never starts",
    FOR_EVER,
    " --start-timeout 0.3",
    /silent for 0.3 seconds.*flush.*--start-timeout/,
  ],
  [
    "hangs",
    `console.log("LOOK"); ${FOR_EVER}`,
    " --command-timeout 0.3",
    /flush.*--command-timeout/,
  ],
  ["talks nonsense", flood("la la\n"), "", /100 lines in a row.*"la la"/],
  ["sends only blank lines", flood("\n"), " --max-strays 5", "5 lines in a row"],
  [
    "prints a banner, and then trips over its FAIL",
    'console.log("My bot"); process.stdin.on("data", () => process.exit(1));',
    "",
    'crashed with exit status 1. It had written "My bot", which is no command.',
  ],
  ["writes in colour", flood("\x1b[1mLOOK\n"), "", /"\\u001b\[1mLOOK" is not a command/],
  [
    "writes UTF-16",
    'process.stdout.write("LOOK\\n", "utf16le")',
    "",
    /"L\\0O\\0O\\0K\\0" is not a command; it has a NUL.*UTF-16/,
  ],
  ["never ends a line", flood("x"), "", "a line of over 1,000 characters"],
  ["never reads", flood("LOOK\n"), "", "flooded its output"],
  [
    "never finishes",
    flood("MOVE N\n"),
    " --max-commands 50",
    '50 commands without finishing, the last "MOVE N"',
  ],
  [
    "is stuck at a wall",
    flood("MOVE N\n"),
    " --max-commands 300",
    /^100 of.*"MOVE N". There is a wall to the north.*\n.*in a loop.*\n.*MOVE N.*\nThe program loses/,
  ],
])("a program that %s loses, and is told why", async (_fault, source, flags, reason) => {
  expect(await run(`${HALL}${flags} --exec`, program(source))).toEqual({
    status: 0,
    stdout: "LOSE\n",
    stderr: expect.stringMatching(reason),
  });
});

test("in a heap game too", async () => {
  const { stdout, stderr } = await run("play sticks --exec", program(flood("99\n")));
  expect([stdout, stderr]).toEqual([
    expect.stringMatching(/Random wins/),
    expect.stringMatching(/^The program loses.*100 lines in a row.*1 to 3 sticks, not 99 /m),
  ]);
});

test("a NUL after a number is shown", async () => {
  const { stderr } = await run("play sticks --exec", program(flood("1\0\n")));
  expect(stderr).toContain('"1\\0" is not a whole number; it has a NUL character');
});

test("a command that cmd.exe would not find is told from one that crashes", () => {
  write("tools/python.EXE", "");
  write("my bots/run.BAT", "");
  const env = { PATH: `nowhere;"${join(folder, "tools")}"`, PATHEXT: ".EXE;.BAT" };
  const known = [
    "python bot.py",
    '"my bots/run" 3',
    "my bots/run.BAT",
    "cd ada && x",
    "%JAVA% Bot",
  ];
  const unknown = ["pyhton bot.py", '"my bots/walk" 3', "run"];
  expect([...known, ...unknown].filter((each) => isUnknownToCmd(each, folder, env))).toEqual(
    unknown,
  );
});

test("a crash is called one, although what the program started holds its output open", async () => {
  const source = `require("child_process").spawn(process.execPath, ["-e", "setTimeout(() => {}, 5000)"], { detached: true, stdio: ["ignore", "inherit", "ignore"] }); process.exit(3);`;
  const { stderr } = await run(`${HALL} --start-timeout 2 --exec`, program(source));
  expect(stderr).toContain("crashed with exit status 3");
});

test("a command that does not exist is bad input", async () => {
  expect(await run(`${HALL} --exec no-such-program`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("could not be run"),
  });
});

test.each(["its own end", "SIGINT", "SIGTERM", "SIGKILL"])(
  "no child or grandchild outlives %s",
  async (ending) => {
    const stubborn = `process.on("SIGTERM", () => {}); console.error("grandchild up"); ${FOR_EVER}`;
    const source = `require("child_process").spawn(process.execPath, ["-e", ${JSON.stringify(stubborn)}], { stdio: ["ignore", "ignore", "inherit"] }); ${FOR_EVER}`;
    const game = start(
      `${HALL} --start-timeout ${ending.startsWith("SIG") ? 50 : 3} --exec`,
      program(source),
    );
    // All of them hold the same stderr, so it closes only when the last has gone.
    const allGone = once(game.child.stderr, "close");
    await game.says("stderr", "grandchild up");
    if (ending.startsWith("SIG")) game.child.kill(ending);
    await allGone;
    expect((await game.ended).status).toBe(
      { "its own end": 0, SIGINT: 130, SIGTERM: 143, SIGKILL: null }[ending],
    );
  },
);
