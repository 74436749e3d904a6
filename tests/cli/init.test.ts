import { execSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RESIGN } from "../support/actions.ts";
import { useCommand, withTool } from "../support/command.ts";
import { LONG } from "../support/long.ts";
import { HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const { folder, run, start, write } = useCommand();
write("room.txt", "win 1\n.G#\n..E");

/** Does as `init` says, and gives the command that it names for --exec. */
async function init(language, name, flags = "", edit = undefined) {
  const { status, stdout } = await run(`init ${language} ${name} ${flags}`.trim());
  expect(status).toBe(0);
  if (edit) write(/Your bot is (\S+)\./.exec(stdout)[1], edit);
  const [build] = /javac .*/.exec(stdout) ?? [];
  if (build) execSync(`${build} --release 8 -Xlint:-options`, { cwd: folder });
  return /--exec "(.*?)"/.exec(stdout)[1];
}

/** Each language's way to write a bot from calls, and to print what each of them gives. */
const LANGUAGES = {
  python: {
    tool: "python3",
    bot: (calls) =>
      `from parlour import *\n${calls.map((call) => `print("=", ${call.replace(/(?<=[a-z])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`)})`).join("\n")}`,
  },
  java: {
    tool: "javac",
    bot: (calls) =>
      `public class Bot extends Parlour { public static void main(String[] args) { System.out.print("");
      ${calls.map((call) => (/^(take|endTurn|leave)/.test(call) ? `${call};` : `System.out.println("= " + ${call});`)).join("\n")} } }`,
  },
  javascript: {
    tool: "node",
    bot: (calls) =>
      `import * as parlour from "./parlour.mjs";\n${calls.map((call) => `console.log("=", parlour.${call});`).join("\n")}`,
  },
};

describe.each(Object.keys(LANGUAGES))("in %s", (language) => {
  const { tool, bot } = LANGUAGES[language];
  const it = withTool(tool);
  // Each of these bots costs Java a compilation.
  const options = language === "java" ? LONG : {};
  let made = 0;

  /** What the calls gave, and all that was said. */
  async function play(words, ...calls) {
    const command = await init(language, `${language}-${made++}`, "", bot(calls));
    const { stdout, stderr } = await run(`play ${words} --exec`, command);
    const gave = [...stderr.matchAll(/^= (?!None|undefined)(.*)/gm)].map(([, text]) =>
      text.toLowerCase(),
    );
    return { gave: gave.join(" "), stdout, stderr };
  }

  it("the dungeon's bot wins every variant, with its prints on stderr, and ends cleanly", async () => {
    const command = await init(language, language);
    for (const variant of ["classic", "arena", "chase"]) {
      const { stdout, stderr } = await run(
        `play dungeon --variant ${variant} --seed 1 --exec`,
        command,
      );
      expect(stdout).toBe("WIN\n");
      expect(stderr).toMatch(/^(Gold: \d+\n)+The \w+: .* gold\.\n$/);
    }
    for (const rivals of ["arena --against hunter,hunter", "chase --against stalker"]) {
      const { stdout, stderr } = await run(
        `play dungeon --variant ${rivals} --seed 1 --exec`,
        command,
      );
      expect(stdout).toBe("LOSE\n");
      expect(stderr).toMatch(/^(Gold: \d+\n)*The \w+: .* gold\.\n$/);
    }
  });

  it("the heap's bot beats perfect wherever that can be done", async () => {
    const command = await init(language, `${language}-heap`, "--rules sticks");
    for (const rules of ["sticks --count 20", "pebbles --count 4294967295 --max-take 4000000000"]) {
      const words = `play ${rules} --players program,perfect --first 1 --exec`;
      expect((await run(words, command)).stdout).toMatch(/Program wins.\n$/);
    }
  });

  it.each(["classic", "arena", "chase"])(
    "the library says the same in %s",
    options,
    async (variant) => {
      const { gave, stdout } = await play(
        `dungeon --map room.txt --start 0,0 --variant ${variant}`,
        ...[
          'move("N")',
          "pickup()",
          'move("e")',
          "gold()",
          "pickup()",
          "gold()",
          "goal()",
          "endTurn()",
        ],
        ...["variant()", "look()[3]", 'move("S")', 'move("E")', "leave()", "look()"],
      );
      expect(gave).toMatch(
        new RegExp(`^false false true 0 true 1 1 ${variant} #\\.\\.e# true( true)?$`),
      );
      expect(stdout).toBe("WIN\n");
    },
  );

  it("the library counts the arena's points, and reads a lantern's wider look", async () => {
    write("lit.txt", "win 1\n.L.GE");
    const { gave } = await play(
      "dungeon --map lit.txt --start 0,0 --variant arena",
      ...["health()", "points()", 'move("E")', "points()", 'attack("N")', 'gift("N")', "pickup()"],
      ...["look()[3]", "endTurn()", "points()"],
    );
    expect(gave).toBe("3 6 true 5 false false true ##...ge 5");
  });

  it.each([
    ["dungeon", 'move("up")', /["']up["'] is not a direction. Use "N", "E", "S" or "W"./],
    ["dungeon", 'attack("N")', "attack() is only for the arena"],
    [
      "sticks --count 9 --max-take 3",
      "take(4)",
      "You cannot take 4. Take a whole number from 1 to 3.",
    ],
    ["sticks", 'move("N")', "This game is a heap, not a dungeon"],
    ["dungeon --variant arena", "take(1)", "This game is a dungeon, not a heap"],
  ])(
    "in %s, %s is explained, with the student's own line",
    options,
    async (words, call, message) => {
      const { stderr } = await play(words, call);
      expect(stderr).toMatch(message);
      expect(stderr).toMatch(/bot\.py", line 2|Bot\.java:2|bot\.mjs:2/);
    },
  );
});

test.each(["classic", "arena", "chase"])(
  "a bot wins %s at a link, after a wait for its turn",
  async (variant) => {
    const command = await init("javascript", "linked");
    const options = { variant, map: "cellar" };
    const ada = await server.create({ rules: "dungeon", options, seats: [HUMAN, HUMAN] });
    const joined = start(`join ${ada.first.url} --exec`, command);
    await expect.poll(async () => (await ada.read()).status).toBe("playing");
    await ada.act({ type: "chat", text: "LOSE" });
    await ada.act(RESIGN);
    expect(await joined.ended).toMatchObject({ status: 0, stdout: "WIN\n" });
  },
);

test("a JavaScript bot loses none of a flood of prints", async () => {
  const flood = `import { move } from "./parlour.mjs";
    for (let line = 0; line < 20000; line++) console.log("x".repeat(49));
    for (;;) move("E");`;
  write("short.txt", "win 0\n.E");
  const command = await init("javascript", "flood", "", flood);
  const { stderr } = await run("play dungeon --map short.txt --start 0,0 --exec", command);
  expect(stderr.match(/^x{49}$/gm)).toHaveLength(20_000);
});

test("a student's file is never replaced, and nothing is written beside it", async () => {
  write("mine/bot.py", "print('mine')");
  expect(await run("init python mine")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/would replace mine.bot\.py/),
  });
  expect(readdirSync(join(folder, "mine"))).toEqual(["bot.py"]);
  expect(readFileSync(join(folder, "mine/bot.py"), "utf8")).toBe("print('mine')");
});

test("the next steps name the game, and enter a folder whose name needs quotes", async () => {
  const { stdout } = await run("init javascript --variant chase", "Ada's bot");
  const [cd] = /cd .*/.exec(stdout);
  expect(
    execSync(`${cd} && node -p "fs.existsSync('bot.mjs')"`, { cwd: folder }).toString(),
  ).toMatch("true");
  expect(stdout).toMatch(/parlour play dungeon --variant chase .*--exec "node bot.mjs"\n/);
});

test.each([
  ["init ruby", 2, "python, java, javascript"],
  ["init python room.txt", 1, "cannot be written in room.txt"],
])("%s is explained", async (words, status, why) => {
  expect(await run(words)).toEqual({ status, stdout: "", stderr: expect.stringContaining(why) });
});
