import { linkSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { create } from "tar";
import { describe, expect, test } from "vitest";
import { findMain, readSources } from "../../cli/mark/mains.ts";
import { readClass } from "../../cli/mark/roster.ts";
import { listFolder, RefusedWork } from "../../cli/mark/submissions/archives.ts";
import { matchWork } from "../../cli/mark/submissions/match.ts";
import { readDownload } from "../../cli/mark/submissions/platforms.ts";
import { hashOfWork, unpack } from "../../cli/mark/submissions/unpack.ts";
import { LIMITS } from "../../shared/limits.ts";
import { useCommand } from "../support/command.ts";
import { zipOf } from "../support/zip.js";

const { folder, write } = useCommand();
const at = (path) => join(folder, path);
const opened = (bytes, path = "work.zip") =>
  unpack([{ path, size: bytes.length, mode: 0, isLink: false, read: () => bytes }]);
const pathsOf = (files) => files.map(({ path }) => path);

function tarOf(name, paths, options) {
  create({ sync: true, gzip: true, cwd: folder, file: at(name), ...options }, paths);
  return readFileSync(at(name));
}

describe("unpacking", () => {
  const WORK = { "Game.java": "class Game {}", "maps/café.txt": "####" };
  const under = (prefix) =>
    Object.fromEntries(Object.entries(WORK).map(([path, text]) => [prefix + path, text]));

  test("gives the same work however it was packed", () => {
    for (const [path, text] of Object.entries(under("plain/"))) write(path, text);
    const plain = unpack(listFolder(at("plain")));
    expect(pathsOf(plain)).toEqual(Object.keys(WORK));
    const packings = [
      zipOf(WORK),
      zipOf({ ...under("CW 1/final/"), "report.pdf": "", "CW 1/final/Game.class": "old" }),
      zipOf({ ...under("cw/"), "__MACOSX/cw/._Game.java": "", "cw/._x": "", "cw/.git/HEAD": "" }),
      zipOf({ "cw\\Game.java": WORK["Game.java"], "cw\\maps\\café.txt": "####" }),
      zipOf({ "code.zip": zipOf(WORK) }, { level: 0 }),
      tarOf("plain.tar.gz", ["./plain"]),
    ];
    for (const bytes of packings) expect(hashOfWork(opened(bytes))).toBe(hashOfWork(plain));
  });

  test("leaves src, and an archive beside the source, as they are", () => {
    const files = { "src/Game.java": "", "src/old.zip": "not even a zip" };
    expect(pathsOf(opened(zipOf(files)))).toEqual(Object.keys(files));
  });

  test("keeps a folder that the teacher's command goes through", () => {
    write("named/outer/cw/bot.py", "");
    const pathsFor = (command) => pathsOf(unpack(listFolder(at("named")), command));
    expect(pathsFor("python3 bot.py")).toEqual(["bot.py"]);
    expect(pathsFor('python3 "cw/bot.py"')).toEqual(["cw/bot.py"]);
    expect(pathsFor("python3 ./outer/cw/bot.py")).toEqual(["outer/cw/bot.py"]);
  });

  /** A zip of one file, with a number changed in its record. */
  function altered(offset, value) {
    const zip = zipOf({ "bot.py": "print('LOOK')\n".repeat(1000) });
    zip.writeUInt32LE(value, zip.lastIndexOf("PK\x01\x02") + offset);
    return zip;
  }
  const many = Array.from({ length: LIMITS.submissionFiles + 1 }, (_, each) => [`${each}.py`, ""]);

  test("finds a file whose place is given as Zip64 gives it", () => {
    const place = new Uint8Array(8);
    const zip = zipOf({ "bot.py": "print('LOOK')" }, { extra: { 7000: place, 7001: place } });
    const record = zip.lastIndexOf("PK\x01\x02");
    zip.writeUInt32LE(0xffffffff, record + 42);
    // fflate will not write the field itself, so the second of these becomes it.
    zip.writeUInt16LE(1, record + 46 + "bot.py".length + 12);
    expect(String(opened(zip)[0].bytes)).toBe("print('LOOK')");
  });

  test.each([
    ["a way up", () => zipOf({ "a/../../bot.py": "" }), /path out of its folder/],
    ["a way up on Windows", () => zipOf({ "..\\bot.py": "" }), /path out of its folder/],
    ["a whole path", () => zipOf({ "/tmp/bot.py": "" }), /path out of its folder/],
    ["a drive", () => zipOf({ "C:\\bot.py": "" }), /path out of its folder/],
    ["a link", () => altered(38, 0o120777 * 2 ** 16), /"bot.py" is a link/],
    ["a password", () => altered(8, 0x80001), /has a password/],
    ["a wrong checksum", () => altered(16, 1), /"bot.py" is damaged/],
    ["a size that is too small", () => altered(24, 100), /broken/],
    [
      "too much",
      () => zipOf({ "a.txt": Buffer.alloc(LIMITS.submissionBytes + 1) }, { level: 0 }),
      /more than 100 MiB/,
    ],
    [
      "too much gzip",
      () => gzipSync(Buffer.alloc(LIMITS.submissionBytes + 1), { level: 1 }),
      /100 MiB/,
    ],
    [
      "too many files",
      () => zipOf(Object.fromEntries(many), { level: 0 }),
      /more than 5,000 files/,
    ],
    ["no files", () => zipOf({}), /no file in it/],
    ["no bytes", () => Buffer.alloc(0), /an empty file/],
    ["another format", () => Buffer.from("Rar!\x1a\x07"), /neither a zip nor/],
    ["no tar inside its gzip", () => gzipSync("print('LOOK')"), /broken/],
  ])("refuses an archive with %s", (_, make, message) => {
    expect(() => opened(make())).toThrow(message);
  });

  test("refuses links in a folder and in a .tar.gz", { skip: process.platform === "win32" }, () => {
    symlinkSync(at(write("soft/bot.py", "")), at("soft/link.py"));
    linkSync(at(write("hard/a.py", "x")), at("hard/b.py"));
    expect(() => unpack(listFolder(at("soft")))).toThrow(/"link.py" is a link/);
    for (const kind of ["soft", "hard"])
      expect(() => opened(tarOf(`${kind}.tgz`, [kind]))).toThrow(/is a link/);
  });

  test("of a damaged archive gives the files' own bytes, or a refusal", () => {
    write("whole/bot.py", "print('LOOK')");
    const archives = [zipOf({ "bot.py": "print('LOOK')" }), tarOf("whole.tgz", ["whole"])];
    const damage = fc.tuple(fc.constantFrom(...archives), fc.nat(), fc.nat(255), fc.boolean());
    const property = fc.property(damage, ([archive, place, byte, isCut]) => {
      const bytes = Buffer.from(archive);
      bytes[place % bytes.length] = byte;
      let files = [];
      try {
        files = opened(isCut ? bytes.subarray(0, place % bytes.length) : bytes);
      } catch (error) {
        expect(error).toBeInstanceOf(RefusedWork);
      }
      for (const file of files) expect(String(Buffer.from(file.bytes))).toBe("print('LOOK')");
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe("matching rows with a platform's download", () => {
  /** What each row is given: the text of its bot.py, or why it has none. */
  async function matched(rosterText, files) {
    const { students } = await readClass(at(write("roster.csv", rosterText)), {});
    const download = await readDownload(at(write("all.zip", zipOf(files))));
    const { matches } = matchWork(students, download, folder);
    return students.map((student) => {
      const { submission, status } = matches.get(student);
      const work = submission && unpack(submission.list());
      return status ?? String(Buffer.from(work.find(({ path }) => path === "bot.py").bytes));
    });
  }
  const by = (text) => zipOf({ "bot.py": text });

  test("Moodle's tells namesakes apart by their numbers, and will not guess without", async () => {
    const files = {
      "Sam Lee_11_assignsubmission_file_/work.zip": by("first"),
      "Sam Lee_12_assignsubmission_file_/work.zip": by("second"),
      "Sam Lee_12_assignsubmission_onlinetext_/onlinetext.pdf": "",
      "Zoe OBrien_13_assignsubmission_file_bot.py": "flat",
    };
    const worksheet =
      "Identifier,Full name\nParticipant 12,Sam Lee\nParticipant 11,Sam Lee\nParticipant 14,Sam Lee";
    expect(await matched(worksheet, files)).toEqual(["second", "first", "absent"]);
    expect(await matched("name\nSam Lee\nZoë O'Brien\nSam", files)).toEqual([
      "ambiguous",
      "flat",
      "absent",
    ]);
    expect(await matched("name,id\nAda,13\nZoë O'Brien,99", files)).toEqual([
      "ambiguous",
      "absent",
    ]);
  });

  test("a class that is marked blind needs no names", async () => {
    const files = { "Participant_11_assignsubmission_file_/work.zip": by("hidden") };
    const list = "Identifier,Status,Grade\nParticipant 12,,\nParticipant 11,,";
    expect(await matched(list, files)).toEqual(["absent", "hidden"]);
  });

  test("Canvas's has the last name first, and may have loose files", async () => {
    const files = {
      "lovelaceadaking_123_456_work.zip": by("ada"),
      "hoppergrace_LATE_124_457_bot.py": "grace",
      "hoppergrace_LATE_124_458_map_1.txt": "",
    };
    expect(await matched('Student\nAda King Lovelace\n"Hopper, Grace"', files)).toEqual([
      "ada",
      "grace",
    ]);
  });

  test("Blackboard's goes by user name, and the last attempt counts", async () => {
    const files = {
      "CW_1_al123_attempt_2022-12-01-10-00-00_work.zip": by("early"),
      "CW_1_al123_attempt_2022-12-02-09-00-00_final_2.zip": by("last"),
      "CW_1_al123_attempt_2022-12-02-09-00-00.txt": "A receipt",
    };
    const list = "Last Name;First Name;Username\nLovelace;Ada;al123\nHopper;Grace;gh456";
    expect(await matched(list, files)).toEqual(["last", "absent"]);
  });

  test("a teacher's own goes by name, by id, or by the file that a row names", async () => {
    const files = {
      "class/ada_lovelace.zip": by("ada"),
      "class/cw1-gh456.zip": by("grace"),
      "class/pair/bot.py": "pair",
    };
    const list =
      "name,email,file\nAda Lovelace\nGrace,gh456@example.org\nAl,,pair\nBo,,pair\nCy,,gone.zip\n,,x\nDi,a,b,c";
    expect(await matched(list, files)).toEqual([
      "ada",
      "grace",
      "pair",
      "pair",
      "absent",
      "bad row",
      "bad row",
    ]);
  });
});

describe("finding the main", () => {
  const MAIN = "public static void main(String[] args) {}";
  const found = (files) => {
    const sources = readSources(
      Object.entries(files).map(([path, text]) => ({ path, bytes: Buffer.from(text) })),
    );
    return ["game", "bot"]
      .map((role) => findMain(role, sources))
      .map((each) => each.path ?? each.reason);
  };

  test("tells a game from a bot by its name, or else by whether it has a map", () => {
    expect(
      found({
        "PlayGame.java": `${MAIN} Map`,
        "Bot.java": `${MAIN} Map`,
        "Map.java": "new FileReader",
      }),
    ).toEqual(["PlayGame.java", "Bot.java"]);
    expect(
      found({
        "main.py": "import world\nworld.run()",
        "world.py": "open('map.txt')",
        "mine.py": "from library import look\nlook()",
        "library.py": "def look(): print('LOOK')",
        "test_world.py": "import world",
      }),
    ).toEqual(["main.py", "mine.py"]);
  });

  test("passes over mains in comments, in tests, and in classes that the game uses", () => {
    expect(
      found({
        "src/a/Game.java": `package a; ${MAIN} Map Bot "http://x" Other`,
        "src/a/Map.java": `package a; ${MAIN} "####"`,
        "src/a/Bot.java": `package a; /* ${MAIN} */`,
        "src/a/GameTest.java": `package a; ${MAIN}`,
      }),
    ).toEqual(["src/a/Game.java", "No bot with a main of its own was found."]);
  });

  test("says when there are two, or only one that needs the network", () => {
    expect(
      found({
        "v1/Game.java": MAIN,
        "v2/Game.java": MAIN,
        "v2/Bot.java": `${MAIN} new Socket(host)`,
      }),
    ).toEqual([
      "Several programs could be the game: v1/Game.java and v2/Game.java.",
      "No bot plays in a terminal: a window or the network is used by v2/Bot.java.",
    ]);
  });
});
