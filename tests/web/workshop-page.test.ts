import fc from "fast-check";
import { expect, test } from "vitest";
import { STARTERS } from "../../shared/starters.ts";
import { Conversation } from "../../shared/workshop/conversation.ts";
import { LESSONS } from "../../shared/workshop/lessons/lessons.ts";
import { makeFragment } from "../../web/browser/fragment.ts";
import { readBotFile } from "../../web/pages/workshop/bots/bot-file.ts";
import { makeBotLink, parseBotFragment } from "../../web/pages/workshop/bots/bot-link.ts";
import { importing, libraryFunctions } from "../../web/pages/workshop/editor/library.ts";
import { lineNow } from "../../web/pages/workshop/editor/line-mark.ts";
import { changesBetween } from "../../web/pages/workshop/measure/plan.ts";
import {
  asPlayOrder,
  makeSetting,
  settingFrom,
  usualDungeon,
  usualHeap,
} from "../../web/pages/workshop/setting/setting.ts";

test.each([
  ["python", /^def ([a-z]\w*)/gm],
  ["javascript", /^export function (\w+)/gm],
])(
  "every function of the %s library is offered, with its help and its heading",
  (language, all) => {
    const [text] = Object.values(STARTERS[language].library);
    const functions = libraryFunctions(language);
    expect(functions.map(({ name }) => name)).toEqual(
      [...text.matchAll(all)].map(([, name]) => name),
    );
    expect(functions.filter(({ help }) => !/^[A-Z].*\.$/.test(help))).toEqual([]);
    expect(functions.find(({ name }) => name === "take")).toMatchObject({ parameters: "count" });
    expect([...new Set(functions.map(({ section }) => section))]).toEqual([
      "The dungeon",
      "The arena",
      "Sticks and Pebbles",
    ]);
  },
);

test.each([
  ["python", "from parlour import look  # all\n", "from parlour import look, gold  # all\n"],
  ["python", "from parlour import goal, gold\n", undefined],
  ["python", "from parlour import *\n", undefined],
  ["python", "from parlour import look as see\n", undefined],
  [
    "javascript",
    'import { look } from "./parlour.mjs";',
    'import { look, gold } from "./parlour.mjs";',
  ],
  ["javascript", 'import { look } from "./other.mjs";', undefined],
])("completing gold in %s changes %j to %j", (language, code, after) => {
  const edit = importing("gold", code, language);
  expect(edit && code.slice(0, edit.from) + edit.insert + code.slice(edit.from)).toBe(after);
});

test("after an edit a mark stays on its own line, unless that line was changed", () => {
  const lines = Array.from({ length: 8 }, (_, at) => `line ${at + 1}`);
  fc.assert(
    fc.property(fc.nat(7), fc.nat(8), fc.nat(3), fc.nat(3), (marked, from, cut, added) => {
      const now = lines.toSpliced(from, cut, ...Array(added).fill("new"));
      const line = lineNow(marked + 1, lines.join("\n"), now.join("\n"));
      expect(line).toBe(now.indexOf(lines[marked]) + 1 || undefined);
    }),
    { seed: 1, numRuns: 300 },
  );
});

const CLEAN = 'from parlour import move\nwhile True:\n    if move("N"):\n        print("é…")\n';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
const open = (name, contents) => readBotFile(new File([contents], name), "dungeon");

test.each([
  ["a mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["CR alone", CLEAN.replaceAll("\n", "\r")],
  ["UTF-16", utf16(CLEAN.replaceAll("\n", "\r\n"))],
  ["UTF-16, big end first", utf16(CLEAN).swap16()],
  ["Windows-1252", Buffer.from(CLEAN.replace("…", "\x85"), "latin1")],
  ["tabs", CLEAN.replaceAll("    ", "\t")],
  ["no-break spaces", CLEAN.replaceAll("    ", "\u00a0 \u00a0 ")],
])("a file with %s opens as a clean one", async (_, contents) => {
  expect((await open("Walker.PY.txt", contents)).value).toEqual({
    name: "Walker",
    language: "python",
    family: "dungeon",
    code: CLEAN,
  });
});

test.each([
  ["Bot.java", "class Bot {}", /is Java/],
  ["bot.pdf", "%PDF", /not a bot or a map/],
  ["bot.py", Buffer.from([0x7f, 0x45, 0, 1]), /not plain text/],
  ["bot.js", " \n", /is empty/],
  ["bot.js", "x".repeat(100_001), /up to 100,000 characters/],
  ["bot.js", "x".repeat(2_000_000), /up to 100,000 characters/],
])("%s is refused with the reason (%#)", async (name, contents, reason) => {
  expect((await open(name, contents)).error.message).toMatch(reason);
});

test.each(["python", "javascript"])(
  "a %s file opens in the game that it plays",
  async (language) => {
    const { botFile, bots } = STARTERS[language];
    for (const [family, other] of [
      ["heap", "dungeon"],
      ["dungeon", "heap"],
    ]) {
      const { value } = await readBotFile(new File([bots[family]], botFile), other);
      expect(value).toMatchObject({ language, family });
    }
  },
);

test.each([
  ["bot.py", "from parlour import take\nwhile True:\n    take(1)", "heap"],
  ["bot.mjs", "parlour.take(1); // and never look()", "heap"],
  ["bot.py", "def move():\n    take(1)\nmove()", "heap"],
  ["bot.py", 'move("N")', "dungeon"],
  ["bot.py", 'def take(x): pass\nif rows[1][2] != "#": take(move("N"))', "dungeon"],
])("%s with %j is a %s bot", async (name, code, family) => {
  const other = family === "heap" ? "dungeon" : "heap";
  expect((await readBotFile(new File([code], name), other)).value.family).toBe(family);
});

const [CELLAR, STICKS] = [usualDungeon(), usualHeap("sticks")];

test.each([
  [[], CELLAR, {}],
  [["map"], CELLAR, { map: usualDungeon("arena").map }],
  [["seed"], CELLAR, { seed: "2" }],
  [["game"], CELLAR, { against: ["clever"] }],
  [["heap"], STICKS, { count: 5 }],
  [[], STICKS, { first: 1 }],
])("a measurement is out of date in %j (%#)", (changes, order, change) => {
  expect(changesBetween(order, { ...order, ...change })).toEqual(changes);
});

const BOT = { name: "Ada's", language: "python", code: CLEAN };

test.each([
  { ...usualDungeon("chase", "7"), role: "villain" },
  { ...usualHeap("pebbles"), first: 1 },
])("a link and the stored setting bring back the same game of $rules", async (order) => {
  const linked = await parseBotFragment(new URL(await makeBotLink(BOT, order)).hash);
  expect(linked.value).toMatchObject({ bot: { ...BOT, link: "unrun" }, order });
  expect(settingFrom(JSON.stringify(makeSetting(order)))).toEqual(order);
});

const DUNGEON = makeSetting(usualDungeon());

test.each([
  [{ code: "x".repeat(100_001) }, /up to 100,000 characters/],
  [{ code: "x".repeat(2_000_000) }, /holds more than the site will open/],
  [{ language: "java" }, /damaged/],
  [{ setting: { ...DUNGEON, seed: "1; rm x" } }, /A seed is/],
  [{ setting: { ...DUNGEON, seed: "--help" } }, /A seed is/],
  [{ setting: { ...DUNGEON, against: ["nobody"] } }, /no bot "nobody"/],
  [{ setting: { ...DUNGEON, map: "win 1\n###" } }, /cannot be played/],
  [{ setting: { ...DUNGEON, role: "hero" } }, /Only the chase/],
  [{ setting: { ...DUNGEON, variant: "chase", role: "villain" } }, /needs a hero/],
  [{ setting: { ...DUNGEON, variant: "chase", against: ["clever", "random"] } }, /at most 2/],
  [{ setting: { ...usualHeap("sticks"), count: 0 } }, /count: Give a whole number/],
])("a bad link is refused with the reason (%#)", async (change, reason) => {
  const fragment = await makeFragment({ ...BOT, setting: DUNGEON, ...change });
  expect((await parseBotFragment(fragment)).error.message).toMatch(reason);
});

test.each(LESSONS)("the download of lesson $id has its practice round", ({ practice, rules }) => {
  const lines = rules === "dungeon" ? ["HELLO", "LOOK", "MOVE E", "MOVE S", "LOOK"] : ["1", "1"];
  const repliesIn = (order) => {
    const conversation = new Conversation(order);
    return lines.map((line) => conversation.say(line)?.reply);
  };
  expect(repliesIn(asPlayOrder(practice("3"), "3"))).toEqual(repliesIn(practice("3")));
});
