import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PARLOUR, useCommand } from "../support/command.ts";

const { folder, launch, run, write } = useCommand();
const shell = (line) => launch("sh", ["-c", line]).ended;
const withFullDisk = test.skipIf(!existsSync("/dev/full"));
write("hall.txt", "win 1\n.GE");

withFullDisk.each([
  "lab sticks --csv",
  "map generate",
  "map check hall.txt",
  "play dungeon --map hall.txt --bot clever",
  "play sticks --bot perfect",
  "--help",
])("%s fails if its output cannot be written", async (words) => {
  expect(await shell(`${PARLOUR} ${words} < /dev/null > /dev/full`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("could not be written in full. ENOSPC"),
  });
});

withFullDisk("a lost stderr fails the command, whose results are still printed", async () => {
  expect(await shell(`${PARLOUR} map generate 2> /dev/full`)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("win "),
  });
});

test("output that a disk takes only a part of fails the command", async () => {
  const ran = await shell(`trap "" XFSZ; ulimit -f 8; ${PARLOUR} lab sticks --csv > short.csv`);
  expect(ran).toMatchObject({ status: 1, stderr: expect.stringContaining("in full") });
  expect(readFileSync(join(folder, "short.csv"), "utf8")).toMatch(/^player,/);
});

withFullDisk.each(["> /dev/full", "--html /dev/full"])(
  "with %s, a roster's rounds are kept for the next run",
  async (where) => {
    write("class.csv", "Ada,.,echo QUIT");
    const words = "lab sticks --bots= --runs 2 --csv --roster class.csv";
    expect((await shell(`${PARLOUR} ${words} ${where}`)).status).toBe(1);
    expect(await run(words)).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("Carrying on after 2 rounds."),
    });
    expect(readdirSync(join(folder, "class-lab")).join()).not.toContain("unfinished");
  },
);

test("a closed pipe is quiet, and the report is still written", async () => {
  const lab = `${PARLOUR} lab sticks --runs 3000 --bots random --csv --html report.html`;
  const { stderr } = await shell(`(${lab}; echo "status $?" >&2) | head -1`);
  expect(stderr).toBe("status 0\n");
  expect(readFileSync(join(folder, "report.html"), "utf8")).toMatch(/<\/html>\n$/);
});
