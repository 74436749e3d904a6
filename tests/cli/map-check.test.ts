import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { useCommand } from "../support/command.ts";

const { run, write } = useCommand();
const PLAIN = "name Hall\nwin 1\n#G.E#\n#####\n";

test("--json gives a line for each file, and one bad file fails the check but stops nothing", async () => {
  const files = [write("bad.txt", "win x\nE"), write("my map.txt", "win 1\r\ngpe")];
  const { status, stdout } = await run("map check --json", ...files);
  const [bad, good] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(status).toBe(1);
  expect(bad).toMatchObject({ ok: false, rows: null, errors: [{ line: 1, column: 5 }] });
  expect(good).toEqual({
    file: "my map.txt",
    ok: true,
    name: "my map",
    width: 3,
    height: 1,
    win: 1,
    gold: 1,
    exits: 1,
    rows: ["G.E"],
    notes: [{ line: 2, column: 2, message: '"p" marks a player, and is read as floor' }],
    errors: [],
  });
});

test("a missing file, a folder, a binary file and a huge one are each named with their cause", async () => {
  write("folder/map.txt", PLAIN);
  const files = [
    "missing",
    "folder",
    write("photo.png", Buffer.from([137, 80, 0, 1])),
    write("huge", "#".repeat(1e6)),
  ];
  const { status, stderr } = await run("map check", ...files);
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /^missing: there is no such file\nfolder: this is a folder.*\nphoto.png: this is not plain text.*\nhuge: the file is over 256 KiB/,
  );
});

test("no name puts a control code on the terminal", async () => {
  const file = write("a\x1b[2J.txt", "name \x1b]0;title\x07\x9b2J\nwin 0\nEP");
  for (const words of [
    "map check",
    "map check --json",
    "map check --strict",
    "play dungeon --bot clever --map",
  ]) {
    const { stdout, stderr } = await run(words, file);
    expect((stdout + stderr).replaceAll("\n", "")).toMatch(/^\P{Cc}+$/u);
  }
});

test.each([
  [`\ufeff${PLAIN}`, ": save the file as UTF-8 with no byte-order mark"],
  [PLAIN.replaceAll("\n", "\r\n"), ": end each line with LF alone"],
  [PLAIN.trimEnd(), ": end the last line with a newline"],
  [`${PLAIN}\n`, ":5: remove this blank line"],
  [PLAIN.replace("E#", "E# "), ":3:6: remove the space at the end of the line"],
  [
    PLAIN.replace("win 1", "WIN: 1"),
    ':2: the header must be just these two lines, at the top: "name Hall" and "win 1"',
  ],
  [PLAIN.replace("G", "g"), ":3:2: write this row as #G.E#"],
  [PLAIN.replace("#####", "###"), ":4:4: write this row as #####"],
])("--strict fails departure %#, which is otherwise forgiven", async (text, fault) => {
  const file = write("map.txt", text);
  expect((await run("map check", file)).status).toBe(0);
  expect(await run("map check --strict", file)).toMatchObject({
    status: 1,
    stderr: `map.txt${fault}\n`,
  });
});

test("the bundled maps are in the plain format", async () => {
  const files = readdirSync("maps").map((file) => resolve("maps", file));
  expect(await run("map check --strict", ...files)).toMatchObject({ status: 0, stderr: "" });
});
