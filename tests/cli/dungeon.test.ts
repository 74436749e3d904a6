import { expect, test } from "vitest";
import { PARLOUR, useCommand } from "../support/command.ts";

const { run, pipe, start, write } = useCommand();
write("hall.txt", "name Hall\nwin 1\n######\n#.G.E#\n######\n");
const HALL = "play dungeon --map hall.txt --start 1,1";

test("every command gets its exact reply, and WIN closes the stream", async () => {
  const commands =
    "\ufeffhello\r\n\r\n Look \nMOVE N\nPICKUP\nmove   e\npickup\rMOVE E\nMOVE E\nLOOK\n";
  expect(await pipe(commands, HALL)).toEqual({
    status: 0,
    stderr: "",
    stdout: `GOLD 1
LOOKREPLY
X###X
#####
##.G.
#####
X###X
FAIL
FAIL
SUCCESS
SUCCESS, GOLD COINS: 1
SUCCESS
SUCCESS
WIN
`,
  });
});

test("a bad line gets one line of FAIL and why, and QUIT loses although stdin stays open", async () => {
  const game = start(HALL);
  game.type(`HELP\nMOVE\nMOVE N E\nLOOK N\n\x1b[2J\n${"x".repeat(100_000)}\nQUIT\n`);
  const { status, stdout } = await game.ended;
  expect(stdout).toMatch(/^(FAIL [ -~…]{10,120}\n){6}LOSE\n$/);
  expect(status).toBe(0);
});

test("a start that wins at once says only WIN", async () => {
  expect((await pipe("LOOK\n", "play dungeon --map", write("out.txt", "win 0\nE"))).stdout).toBe(
    "WIN\n",
  );
});

test("--reveal draws the map after each change, and never on the protocol's stream", async () => {
  const { stdout, stderr } = await pipe("MOVE E\nMOVE N\nPICKUP\nMOVE W\n", `${HALL} --reveal`);
  expect(stdout).not.toContain("#");
  expect(stderr.match(/.*E.*/g)).toEqual(["#PG.E#", "#.P.E#", "#.P.E#", "#P..E#"]);
});

test("a pipe carries 100,000 commands with none lost", async () => {
  const { stdout } = await pipe("MOVE E\nMOVE W\n".repeat(50_000), HALL);
  expect(stdout).toBe("SUCCESS\n".repeat(100_000));
});

test.each([
  ["clever", "catacombs"],
  ["random", "cellar"],
])(
  "%s, as a program that knows only the protocol, plays %s just as the house bot does",
  async (bot, map) => {
    const inside = await run(`play dungeon --map ${map} --seed 7 --bot ${bot}`);
    expect(inside).toMatchObject({ status: 0, stdout: "WIN\n" });
    expect(
      await run(`play dungeon --map ${map} --seed 7 --exec`, `${PARLOUR} bot ${bot} --seed 7`),
    ).toEqual(inside);
  },
);

test("a house bot copes with another referee's wording, and its P in the middle", async () => {
  const look = (middle) => `\nX###X\n#####\n${middle}\n#####\nX###X\n\n`;
  const replies = [
    "Welcome!\nGOLD: 1\n",
    look("##PGE"),
    "Success\n",
    look("#.PE#"),
    "Success. Gold owned: 1\n",
    look("#.PE#"),
  ];
  const { status, stdout } = await pipe(replies.join("").replaceAll("\n", "\r\n"), "bot clever");
  expect([status, stdout]).toEqual([0, "HELLO\nLOOK\nMOVE E\nLOOK\nPICKUP\nLOOK\nMOVE E\n"]);
});

test.each([
  [
    "play dungeon --map missing.txt",
    /^missing.txt: there is no such file\nThe bundled maps are cellar, /,
  ],
  ["play dungeon --map hall.txt --start 0,0", /Nobody can start at 0,0: it is wall. 1,1 would do./],
  ["play dungeon --map hall.txt --start 6,1", /the map ends at 5,2/],
  [
    `play dungeon --map ${write("bad.txt", "win 1\n#O#")}`,
    /^bad.txt:2:2: "O".*\nbad.txt: there is no exit.*\nbad.txt: the map needs/,
  ],
])("%s is bad input", async (words, message) => {
  expect(await run(words)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});
