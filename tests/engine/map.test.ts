import { describe, expect, test } from "vitest";
import { locateRemark, parseMapFile, wordRemark } from "../../shared/dungeon/map/parse.ts";

const ROWS = ["########", "#.G...E#", "#.S#...#", "########"];
const GRID = ROWS.join("\n");
const CLEAN = `name Café\nwin 1\n${GRID}\n`;
const MAP = { name: "Café", win: 1, rows: ROWS };

const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const read = (file, name = "map.txt") => parseMapFile(Buffer.from(file), name);
const faultsOf = (file) => read(file).error.faults.map(wordRemark);
const notesOf = (file) => read(file).value.notes.map(wordRemark);

describe("gives the same map as a clean file", () => {
  test.each(
    Object.entries({
      clean: CLEAN,
      "UTF-8 with a mark": `\ufeff${CLEAN}`,
      "UTF-16, little end first": utf16(CLEAN),
      "UTF-16, big end first": utf16(CLEAN).swap16(),
      "Windows-1252 with an ellipsis": Buffer.from(CLEAN.replace("...", "\x85"), "latin1"),
      CRLF: CLEAN.replaceAll("\n", "\r\n"),
      CR: CLEAN.replaceAll("\n", "\r"),
      "no last newline": CLEAN.trimEnd(),
      "blank lines": `\n${CLEAN.replaceAll("\n", "\n \t\n\n")}`,
      "trailing spaces and tabs": CLEAN.replaceAll("\n", " \t \n"),
      "indented with spaces": CLEAN.replace(/^/gm, "    "),
      "indented with a tab": CLEAN.replace(/^/gm, "\t"),
      "indented with no-break spaces": CLEAN.replace(/^/gm, "\u00a0\u00a0"),
      "a title and a remark": `My best map\n=====\n# drawn on a train\n#######\n${CLEAN}`,
      "a title that looks like a header": `Name: Ada\nWin if you can!\n${CLEAN}`,
      "the header reversed, in capitals": `WIN 1\nName Café\n${GRID}`,
      "colons and equals": `name: Café\nwin = 1\n${GRID}`,
      "no space in the header": `name=Café\nwin:1\n${GRID}`,
      "the header below": `${GRID}\nname Café\nwin 1`,
      "the header on both sides": `name Café\n${GRID}\nwin 1`,
      "a terminal's colour codes": CLEAN.replace(/^.+$/gm, "\x1b[1;32m$&\x1b[0m"),
      "lower case": `name Café\nwin 1\n${GRID.toLowerCase()}`,
      "a code fence": `\`\`\`\n${CLEAN}\`\`\`\n`,
      "a fence of tildes, with a language": `~~~text\n${CLEAN}~~~`,
      "a fence on the map's own lines": `try this: \`\`\`${CLEAN.trimEnd()}\`\`\` go!`,
      "a fence in a chat": `My map:\n\`\`\`txt\n${CLEAN}\`\`\`\nWin it if you can...\nhaha`,
      "a fence round the tiles alone": `name Café\nwin 1\n\`\`\`${GRID}\n\`\`\``,
      "a fence above the header": `\`\`\`\n${GRID}\n\`\`\`\nname Café\nwin 1`,
      "a title between rules": `~~~~\nMy best map\n~~~~\n${CLEAN}`,
      ellipses: CLEAN.replaceAll("...", "…"),
    }),
  )("%s", (_form, file) => {
    expect(read(file).value).toEqual({ map: MAP, notes: [] });
  });
});

test("a fault inside a code fence has the line and column of the text as it was pasted", () => {
  expect(faultsOf("Look:\n```\nwin 0\n#O.E\n```")).toEqual([
    expect.stringMatching(/^line 4, column 2: "O"/),
  ]);
  expect(faultsOf("win 0\n```#O.E\n#..#```")).toEqual([
    expect.stringMatching(/^line 2, column 5: "O"/),
  ]);
  expect(faultsOf("```win x\n#..E```")).toEqual([expect.stringMatching(/^line 1, column 8: /)]);
});

test("rows below a code fence are not taken for chat", () => {
  expect(read("```\nwin 0\n#..E\n```\n####").value.map.rows).toEqual(["#..E", "####"]);
});

describe("names", () => {
  test.each(["", "name\n", "name:  \n"])("with the name line %j, it is the file's", (line) => {
    expect(read(`${line}win 0\nE`, "C:\\maps\\My maze.v2.txt").value.map.name).toBe("My maze.v2");
  });

  test("control codes go, and a long name is cut", () => {
    expect(read("name a\x1b[2Jb\u202ec\nwin 0\nE").value.map.name).toBe("a [2Jb c");
    expect(read(`name ${"x".repeat(500)}\nwin 0\nE`).value.map.name).toHaveLength(80);
  });
});

describe("notes", () => {
  test("P and B are floor", () => {
    const file = "win 0\n#Pb.E";
    expect(read(file).value.map.rows).toEqual(["#...E"]);
    expect(notesOf(file)).toEqual([
      'line 2, column 2: "P" marks a player, and is read as floor (and 1 more place)',
    ]);
  });

  test("gaps round an irregular outline are wall", () => {
    const file = "win 0\n   ###\n  #.E##\n  ###";
    expect(read(file).value.map.rows).toEqual(["#####", "#.E##", "#####"]);
    expect(notesOf(file)).toEqual([
      "line 2, column 3: spaces in the outline are read as wall",
      "line 3: rows differ in length; the gaps are read as wall",
    ]);
  });

  test("walled-off gold and exits are pointed out", () => {
    expect(notesOf("win 1\n GE…#G#E")).toEqual([
      "line 2, column 6: this gold is walled off",
      "line 2, column 8: this exit is walled off",
    ]);
  });
});

describe("faults", () => {
  test("all come at once, in reading order, with columns as an editor counts them", () => {
    expect(faultsOf("\r\nwin 3\r\n  #…O.#\r\n\r\n  #G\t😀x\u200b#")).toEqual([
      'line 3, column 5: "O" is not a tile; use # . G or E',
      "line 5, column 5: a tab is not a tile; use # . G or E",
      'line 5, column 6: "😀" is not a tile; use # . G or E',
      'line 5, column 7: "x" is not a tile; use # . G or E',
      "line 5, column 8: the invisible character U+200B is not a tile; use # . G or E",
      "there is no exit; add an E",
      "the map needs 3 gold but holds 1; add a G or lower win",
    ]);
  });

  test.each([
    ["win 1.5\nGGE", 'line 1, column 5: win must be a whole number, not "1.5"'],
    ["win -1\nGE", 'line 1, column 5: win must be a whole number, not "-1"'],
    ["name x\nwin \nGE", "line 2, column 4: win has no number"],
    ["A title\n#GE#", "there is no win line"],
    ["win 1\nwin 2\nGGE", "line 2, column 5: win is also given on line 1"],
    ["win 1\n#GE#\nwin 1\n#EG#", "line 2: there are tiles here, above the header on line 3"],
    ["win 1\nby Ada Lovelace\nGE", "line 2, column 1: this is not a row of tiles"],
    ["win 2\nwin 1.5\nGGE", "line 2, column 5: win must be a whole number"],
    [`win ${"9".repeat(400)}\nGE`, "win is more gold than any map holds"],
    ["win 1", "there are no tiles"],
    ["win 2\nGE#GE", "there is no start from which to win"],
    [`win 0\n${"E".repeat(257)}`, "line 2, column 257: the map is 257 tiles wide; the most is 256"],
    [`win 0\n${"E\n".repeat(257)}`, "line 258: the map is 257 rows tall; the most is 256"],
    [`win 0\nE${"\n".repeat(256 * 1024)}`, "the file is over 256 KiB"],
    ["PK\x03\x04\0\0", "this is not plain text"],
    ["{\\rtf1\\ansi win 0}", "this is not plain text"],
  ])("case %# is refused for one cause", (file, fault) => {
    expect(faultsOf(file)).toEqual([expect.stringContaining(fault)]);
  });

  test("typos in a row with no wall are typos, and a map too wide still shows what it lacks", () => {
    expect(faultsOf("win 1\nG..xy..E").map((fault) => fault.slice(0, 16))).toEqual([
      "line 2, column 4",
      "line 2, column 5",
    ]);
    expect(faultsOf(`win 0\n${".".repeat(300)}`)[1]).toBe("there is no exit; add an E");
  });

  test("a flood of them is counted, and hides no fault of the whole map", () => {
    expect(faultsOf(`win 0\n#${"x".repeat(150)}`).slice(100)).toEqual([
      "50 more faults like these",
      "there is no exit; add an E",
    ]);
  });

  test("for a terminal, one reads file:line:column", () => {
    const [fault] = read("win 0\n#EO#").error.faults;
    expect(locateRemark("cellar.txt", fault)).toBe(
      'cellar.txt:2:3: "O" is not a tile; use # . G or E',
    );
  });
});

test("the largest map is accepted, in UTF-16 too", () => {
  const { map } = read(utf16(`win 0\r\n${`${"E".padEnd(256, ".")}\r\n`.repeat(256)}`)).value;
  expect([map.rows.length, map.rows[0].length]).toEqual([256, 256]);
});
