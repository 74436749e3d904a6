// Stored rounds, shared seeds and links rest on these values. Change none of them.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { freshMap } from "../../shared/dungeon/generate/fresh.ts";
import { generateMap } from "../../shared/dungeon/generate/generate.ts";
import { randomStream } from "../../shared/game/random.ts";
import { parseMapFragment } from "../../web/games/dungeon/maps/map-link.tsx";
import { parseClassLink } from "../../web/pages/setup/class-link.ts";

const digest = (value) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 16);

test("the random numbers of a seed", () => {
  const stream = randomStream("2026", "setup");
  const bounds = [2, 6, 100, 65_536, 3 * 2 ** 30, 2 ** 32, 7, 7, 7, 1000];
  expect(bounds.map(stream.below)).toEqual([
    0, 5, 64, 12_523, 874_560_761, 730_261_452, 3, 4, 5, 243,
  ]);
});

test.each([
  ["rooms", "#E....G......##", "a4b8da4af9da411a", "b2c81c4c170c3733"],
  ["maze", "#...#.........#", "131bd3243e6b9d09", "74a63bb37aea409f"],
  ["caves", "####G...#######", "8d374a23c16e5d79", "81ab1da7c616e871"],
])("the %s of a seed", (style, row, usual, largest) => {
  const sized = (width, height) => generateMap({ style, width, height }, "2026").value;
  expect(sized(15, 7).rows[5]).toBe(row);
  expect([digest(sized(40, 20)), digest(sized(256, 256))]).toEqual([usual, largest]);
});

test("the maps of six days, with their starts", () => {
  const days = [20_000, 20_001, 20_002, 20_003, 20_004, 20_005];
  const maps = days.map((day) => freshMap("daily", { now: () => day * 86_400_000 }));
  expect(digest(maps)).toBe("e8b9173a87fb94d8");
});

test("a map's link and a class's link of format 1", async () => {
  const map = "#1.eJyrVspNLFCyUspLzE1VcE7NyYnJK8_MUzCMyVMGgZg8ZT13V2U4T6kWAHnZDik";
  expect((await parseMapFragment(map)).value).toEqual({
    name: "Cell",
    win: 1,
    rows: ["#####", "#.GE#", "#####"],
  });
  const lesson =
    "#1.eJw9yDEOwjAQBMCvoK1dJKG7ryAKxzhgOdxF3Lqy_HekINFMMR1xtUYIlvniLKk6AuxgMXVIR7KmhCzzCPBMFn3-frdUIdfp_EiH3Dpq0QcEr_aOihH-sRoRTgVH_mw5EeM-vkXoKYo";
  expect((await parseClassLink(lesson)).value).toEqual({
    about: "21 sticks",
    options: { count: 21 },
    settings: { clock: 30 },
    seats: [{ kind: "human" }, { kind: "bot", bot: "perfect" }],
  });
});
