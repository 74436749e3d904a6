import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { NODE, PARLOUR, useCommand } from "../support/command.ts";
import { LONG } from "../support/long.ts";

const { folder, run, start, write } = useCommand();
const read = (file) => readFileSync(join(folder, file), "utf8");
const rowsOf = ({ stdout }) => parse(stdout, { columns: true });
const untimed = (rows) => rows.map(({ thinking_ms: _, ...row }) => row);

/** From any start it walks west into the wall once, passes the gold, and comes back for it. */
write("hall.txt", "win 1\n.G...E");
const script = (lines) => `
  const lines = require("readline").createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const ask = async (line) => { console.log(line); return (await lines.next()).value; };
  (async () => { ${lines} })();`;
write(
  "clumsy.js",
  script(
    `while (await ask("MOVE W") === "SUCCESS"); await ask("MOVE E"); await ask("PICKUP"); while (await ask("MOVE E") === "SUCCESS"); process.exit();`,
  ),
);
write("crash.js", `console.error("my own last words"); process.exit(3);`);
write("pacer.js", script(`for (;;) if (await ask("MOVE N") === "LOSE") process.exit();`));

test("map generate prints a plain map that its seed makes again", async () => {
  const first = await run("map generate --style caves --size 30x12 --gold 5 --win 4");
  const seed = /--seed (\w+)/.exec(first.stderr)[1];
  expect(
    (await run(`map generate --style caves --size 30x12 --gold 5 --win 4 --seed ${seed}`)).stdout,
  ).toBe(first.stdout);
  expect((await run(`map check --strict ${write("made.txt", first.stdout)}`)).stdout).toMatch(
    /ok, .* 30 × 12, needs 4 gold of 5, 1 exit/,
  );
  for (const flags of ["--size 4x9", "--size big", "--gold 1 --win 2", "--style attic"]) {
    expect(await run(`map generate ${flags}`)).toMatchObject({ status: 2, stdout: "" });
  }
});

test("the table has each figure, and says whether a difference is more than chance", async () => {
  const { stdout, status } = await run(
    "lab dungeon --bots clever,random --maps cellar maze:9x9 --runs 20 --seed 1",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /map +player +wins +mean moves +95% CI +median +p95 +× best +a move +walls hit +gold passed/,
  );
  expect(stdout).toMatch(
    /^cellar +Clever +20\/20 +[\d.]+ +[\d.]+–[\d.]+ +\d+ +\d+ +[\d.]+ +[\d.]+ .s +0.0 +0.0$/m,
  );
  expect(stdout).toMatch(
    /Clever takes 0\.\d\d of Random's moves \(95% CI .*\): more than chance, p < 0.001/,
  );
});

test("people read a house bot's name, and programs read its id", async () => {
  write(
    "namesakes.csv",
    `Learner,.,${process.execPath} crash.js\nperfect,.,${process.execPath} crash.js`,
  );
  const words = "lab sticks --bots learner --against learner --runs 1 --roster namesakes.csv";
  const { stdout } = await run(words);
  expect(stdout).toMatch(
    /^Sticks, against Learner:.* Learner +\d.* Learner \(2\) +0.* perfect +0/s,
  );
  expect(stdout).not.toContain("learner");
  const players = ["learner", "Learner", "perfect"];
  expect(rowsOf(await run(`${words} --csv`)).map(({ player }) => player)).toEqual(players);
  expect(JSON.parse((await run(`${words} --json`)).stdout)).toMatchObject({
    against: ["learner"],
    lines: players.map((player) => ({ player })),
  });
});

test.each(["classic", "arena"])(
  "in %s, the rounds are the same on any number of cores, and for a bot run as a program",
  async (variant) => {
    const words = `lab dungeon --variant ${variant} --bots clever --maps armoury caves:15x9 --runs 3 --seed 2 --csv`;
    const against = variant === "arena" ? " --against random" : "";
    const program = `${PARLOUR} bot clever --variant ${variant}`;
    const [one, three] = [
      rowsOf(await run(`${words}${against} --jobs 1`)),
      rowsOf(await run(`${words}${against} --jobs 3 --exec`, program)),
    ];
    expect(one).toHaveLength(6);
    expect(untimed(three.filter(({ player }) => player === "clever"))).toEqual(untimed(one));
    const facts = ({ map, run, start_x, start_y, best_route, moves }) => [
      map,
      run,
      start_x,
      start_y,
      best_route,
      variant === "classic" && moves,
    ];
    expect(three.filter(({ player }) => player !== "clever").map(facts)).toEqual(one.map(facts));
  },
);

test("walls that are hit and gold that is passed are counted", async () => {
  const rows = rowsOf(
    await run(
      "lab dungeon --bots clever --maps hall.txt --runs 8 --seed 3 --csv --exec",
      `${NODE} clumsy.js`,
    ),
  );
  for (const { start_x: x, ...row } of rows.slice(8)) {
    const best = Math.abs(x - 1) + 4;
    expect(row).toMatchObject({
      result: "won",
      moves: String(Number(x) + 5),
      best_route: String(best),
      walls_hit: "1",
      gold_passed: x > 0 ? "1" : "0",
    });
  }
  expect(rows).toHaveLength(16);
});

test("a bad map, a crash, a missing command and a move limit are reported, and the other results are kept", async () => {
  write("bad.txt", "win 1\n#O#");
  const commands = [`${NODE} crash.js`, "no-such-program", `${NODE} pacer.js`];
  const { status, stdout, stderr } = await run(
    "lab dungeon --bots clever --maps bad.txt hall.txt gone.txt --runs 2 --max-moves 50 --json",
    ...commands.flatMap((command) => ["--exec", command]),
  );
  const { lines, problems } = JSON.parse(stdout);
  expect(lines).toMatchObject([
    { wins: 2 },
    {
      rounds: 2,
      wins: 0,
      failures: { crashed: 2 },
      moves: { mean: 50 },
      toBest: null,
      msPerMove: null,
    },
    { failures: { crashed: 2 } },
    { failures: { move_limit: 2 }, faults: [50, 0] },
  ]);
  expect(problems).toEqual([
    expect.stringContaining("bad.txt:2:2"),
    "gone.txt: there is no such file",
  ]);
  expect(stderr).toContain("my own last words");
  expect(status).toBe(1);
});

test("a round that timed out is tried once more", LONG, async () => {
  write(
    "sleepy.js",
    `const fs = require("fs"); if (fs.existsSync("woken")) require("./clumsy.js"); else { fs.writeFileSync("woken", ""); setInterval(() => {}, 99); }`,
  );
  const words = "lab dungeon --bots clever --maps hall.txt --runs 1 --start-timeout 2 --csv --exec";
  expect(rowsOf(await run(words, `${NODE} sleepy.js`))[1].result).toBe("won");
  expect(
    rowsOf(
      await run(
        words.replace("timeout 2", "timeout 0.1"),
        `${NODE} -e "setInterval(() => {}, 99)"`,
      ),
    )[1].result,
  ).toBe("timed_out");
});

test("failed rounds give no exponent, and long commands keep the ends that tell them apart", async () => {
  const commands = ["ada", "bob"].map((name) => `${NODE} crash.js the/folder/of/the/class/${name}`);
  const { stdout } = await run(
    "lab dungeon --bots clever --maps maze:9x9 maze:21x21 --runs 1 --json",
    ...commands.flatMap((command) => ["--exec", command]),
  );
  expect(JSON.parse(stdout).growth).toMatchObject([
    { moves: { margin: null } },
    { player: expect.stringMatching(/….*ada$/), moves: null },
    { player: expect.stringMatching(/….*bob$/), moves: null },
  ]);
});

test("at a heap, each player opens half the rounds, and illegal takes and thrown wins are counted", async () => {
  write(
    "greedy.js",
    `require("readline").createInterface({ input: process.stdin }).on("line", (line) => { if (line.startsWith("TURN")) console.log(global.n = global.n ? 1 : 9); });`,
  );
  const { lines, comparisons } = JSON.parse(
    (
      await run(
        "lab sticks --bots perfect,learner --against perfect --runs 12 --json --exec",
        `${NODE} greedy.js`,
      )
    ).stdout,
  );
  expect(lines.map(({ wins, faults }) => [wins, faults])).toEqual([
    [6, [0, 0]],
    [6, [0, 0]],
    [0, [1, 0.5]],
  ]);
  expect(comparisons.map(({ p }) => p)).toEqual([
    1,
    expect.closeTo(3 / 32),
    expect.closeTo(3 / 32),
  ]);
});

describe("a roster", () => {
  const LAB = "lab dungeon --bots clever --maps hall.txt --csv --roster";
  write("class/ada b/bot.js", `console.error("in " + process.cwd()); require("../../clumsy.js");`);
  const command = `${process.execPath} bot.js`;

  test.each([
    ["plain", `=Zoë,ada b,${command}`],
    ["from a chat, in colour", `\`\`\`csv\n\x1b[32m=Zoë\x1b[0m,ada b,${command}\n\`\`\``],
    [
      "from Excel",
      `\ufeffsep=;\r\nFolder;Name;Mark;Command\r\n"ada b";=Zoë;1,5;${command}\r\n;;;\r\n`,
    ],
    [
      "as Unicode text",
      Buffer.from(`\ufeffname\tfolder\tcommand\r\n=Zoë\tada b\t${command}`, "utf16le"),
    ],
    [
      "typed, in Windows-1252",
      Buffer.from(`Class 9\n\nname, folder, command\n=Zoë , .\\ada b\\, "${command}"\n`, "latin1"),
    ],
  ])(
    "%s, runs each program in its folder, keeps its stderr, and is safe in a spreadsheet",
    async (_how, contents) => {
      const ran = await run(`${LAB} ${write("class/9.csv", contents)} --runs 1`);
      expect([ran.status, rowsOf(ran)[1]]).toMatchObject([0, { player: "'=Zoë", result: "won" }]);
      expect(read("class/9-lab/1--Zoë.stderr.txt")).toBe(
        `--- =Zoë, hall.txt, run 1: won\nin ${join(folder, "class/ada b")}\n`,
      );
    },
  );

  test("reports the rows that cannot be used, and plays the rest", async () => {
    write(
      "class/mixed.csv",
      `Ada,ada b,${command}\nBob,lost,x\nCy,ada b\nDi,ada b,python,bot.py\nAda,ada b,${command}\nEd,,x\nFay,"ada b,x\nGus,ada b,${command}\nHal,ada b,a\0b\n\x07,ada b,${command}`,
    );
    const ran = await run(`${LAB} class/mixed.csv --runs 1`);
    expect(rowsOf(ran).map(({ player }) => player)).toEqual(["clever", "Ada", "Ada (2)", "Gus"]);
    expect(ran.stderr).toMatch(
      /mixed.csv:2: there is no folder "lost".*\n.*:3: give a name.*\n.*:4: there are too many cells.*\n.*:6: give a name.*\n.*:7: a quote is opened.*\n.*:9: the command has a NUL.*\n.*:10: give a name/,
    );
  });

  test("carries on after it is killed and mended, from the same seed, and plays no round twice", async () => {
    write(
      "class/tally.js",
      `const fs = require("fs"); fs.appendFileSync("tally", "x"); if (fs.readFileSync("tally").length === 4) setInterval(() => {}, 99); else require("../clumsy.js");`,
    );
    const words = `${LAB} ${write("class/long.csv", `Ada,.,${process.execPath} tally.js`)} --runs 6 --jobs 1`;
    const first = start(words);
    await expect
      .poll(() => existsSync(join(folder, "class/tally")) && read("class/tally"))
      .toBe("xxxx");
    await first.stop("SIGKILL");
    const other = await run(
      `${words} --bots random --maps cellar --runs 1 --max-moves 1 --roster`,
      write("class/long.csv", `Bob,ada b,${command}`),
    );
    expect(other.stderr).toContain("also holds an interrupted run");
    write("class/long.csv", `Ada,.,${process.execPath} tally.js\nBob,ada b,${command}`);
    const second = await run(words);
    expect(second.stderr).toContain("Carrying on after 9 rounds.");
    const starts = rowsOf(second).map(({ start_x }) => start_x);
    expect([starts.slice(6, 12), read("class/tally").length]).toEqual([starts.slice(0, 6), 7]);
    expect((await run(words)).stderr).not.toContain("Carrying on");
  });
});

test.each([
  ["lab dungeon --bots genius", 2, "There is no bot"],
  ["lab sticks --against random,perfect", 2, "--against takes one bot"],
  ["lab dungeon --trace", 2, "unknown option '--trace'"],
  ["lab dungeon --runs 100000", 2, "the most is 200,000"],
  ["lab dungeon --maps maze:1x1", 1, "Give a width and a height"],
  ["lab dungeon --maps maze:9x9:4", 1, "Give a width and a height"],
  ["lab dungeon --roster nobody.csv", 1, "there is no such file"],
  ["lab dungeon --html no/folder/report.html", 1, "cannot be written"],
])("%s is refused before any round is played", async (words, status, message) => {
  expect(await run(words)).toEqual({
    status,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});
