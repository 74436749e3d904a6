import { strToU8, zipSync } from "fflate";
import { afterEach, expect, test, vi } from "vitest";
import { LESSONS } from "../../shared/workshop/lessons/lessons.ts";
import { downloadFolder, readFolder } from "../../web/pages/workshop/bots/folder.ts";
import { asPlayOrder, usualDungeon, usualHeap } from "../../web/pages/workshop/setting/setting.ts";

afterEach(() => vi.restoreAllMocks());

const CODE = 'move("N")\n';
const MAP = "win 1\n#####\n#.GE#\n#####\n";

const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)])));
const open = (zip) => readFolder(new File([zip], "Ada.zip"));

async function downloadAndOpen(order) {
  const made = vi.spyOn(URL, "createObjectURL").mockReturnValue("blob:zip");
  vi.spyOn(HTMLAnchorElement.prototype, "click").mockReturnValue();
  downloadFolder({ name: "Walker", language: "javascript", code: CODE }, order);
  return (await open(await made.mock.lastCall[0].arrayBuffer())).value;
}

test.each([
  usualDungeon(),
  { ...usualDungeon("arena", "maze7"), against: ["clever", "random"] },
  { ...usualDungeon("chase"), role: "villain" },
  { ...usualHeap("pebbles"), first: 1, against: ["perfect"] },
])("a download gives back its bot and its game (%#)", async (order) => {
  const folder = await downloadAndOpen(order);
  expect([folder.bot.name, await folder.bot.text()]).toEqual(["walker.mjs", CODE]);
  expect(folder.order).toEqual(order);
  expect(folder.bringsMap).toBe(order.rules === "dungeon");
});

test("a lesson's download may go back into a lesson", async () => {
  const folder = await downloadAndOpen(asPlayOrder(LESSONS[1].practice("3"), "3"));
  expect(folder).toMatchObject({ bringsMap: false, order: { seed: "3" } });
});

test.each([
  [
    "macOS",
    "ada/",
    "ada.py",
    { "ada/": "", "__MACOSX/ada/._bot.py": "\0", "ada/.DS_Store": "\0", "ada/parlour.py": "" },
  ],
  ["Windows, with backslashes", "ada\\ada\\", "ada.py", { "ada\\desktop.ini": "" }],
  ["choosing its files", "", "Ada.py", { "notes.py": "", "README.txt": "Mine now" }],
  ["one who has run it", "ada/", "ada.py", { "ada/.venv/lib/bot.py": "x".repeat(500_000) }],
])("a folder that was zipped again by %s opens", async (_, folder, name, more) => {
  const { value } = await open(
    zipOf({ ...more, [`${folder}bot.py`]: CODE, [`${folder}map.txt`]: MAP }),
  );
  expect([value.bot.name, await value.bot.text(), await value.map.text()]).toEqual([
    name,
    CODE,
    MAP,
  ]);
});

test("a bot that was renamed is found beside the library", async () => {
  const { value } = await open(
    zipOf({ "a/parlour.py": "", "a/walker.py": CODE, "a/._walker.py": "" }),
  );
  expect(value.bot.name).toBe("walker.py");
});

test.each([
  [/has no bot/, () => zipOf({ "a/parlour.py": "", "a/map.txt": MAP })],
  [/has several bots/, () => zipOf({ "ada/bot.py": CODE, "bob/bot.py": CODE })],
  [/too large: "bot.py"/, () => zipOf({ "bot.py": " ".repeat(400_001) })],
  [/too large: "map.txt"/, () => zipOf({ "bot.py": CODE, "map.txt": " ".repeat(400_001) })],
  [/is over 20 MB/, () => new Uint8Array(21 * 2 ** 20)],
  [/is damaged/, () => zipOf({ "bot.py": CODE }).slice(0, -30)],
  [/is damaged/, () => new Uint8Array()],
])("a zip is refused with %s", async (reason, make) => {
  expect((await open(make())).error.message).toMatch(reason);
});
