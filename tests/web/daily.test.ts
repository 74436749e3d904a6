import { expect, test } from "vitest";
import { DAY_MS } from "../../shared/dungeon/generate/days.ts";
import { randomStream } from "../../shared/game/random.ts";
import {
  makeTry,
  parseDays,
  streakOf,
  tryOn,
  withoutRound,
  withRound,
} from "../../web/pages/daily/tries.ts";
import { linesToShare, wordWait } from "../../web/pages/daily/wording.ts";

const NONE = { tries: [], wins: [] };
const WON = { won: true, moves: 84, par: 52 };
const LOST = { won: false, moves: 9, par: 52 };
const RESULTS = { w: WON, l: LOST, u: undefined };

const round = (day, result, game = `game${day}`, number = 1) => ({
  day,
  game,
  round: number,
  result,
});

/** A letter a day from day 0: won, lost, unfinished, or a dot for a day that was missed. */
const played = (letters) =>
  [...letters].reduce(
    (days, letter, day) =>
      letter === "." ? days : withRound(days, round(day, RESULTS[letter]), day),
    NONE,
  );

test.each([
  [".", 0, 0],
  ["www", 3, 3],
  ["www.", 3, 3],
  ["wwwu", 3, 3],
  ["wwwl", 0, 3],
  ["www..", 0, 3],
  ["www.w", 1, 3],
  ["wwlww", 2, 2],
  ["wwu.", 2, 2],
  ["wwu..", 0, 2],
  ["w".repeat(400), 400, 400],
])(
  "after the days %s, the last being today, the streak is %i and the best %i",
  (letters, days, best) => {
    expect(streakOf(played(letters), letters.length - 1)).toEqual({ days, best });
  },
);

test("a try that runs past midnight counts for the day on which it began", () => {
  const days = played("wwuw");
  expect(streakOf(days, 3).days).toBe(1);
  expect(streakOf(withRound(days, round(2, WON), 3), 3)).toEqual({ days: 4, best: 4 });
});

test("a later round, another game and a past day's map are all practice", () => {
  const days = played(".u");
  for (const later of [round(1, WON, "game1", 2), round(1, WON, "other"), round(0, WON)])
    expect(withRound(days, later, 1)).toBe(days);
});

test("a tab that is behind undoes no result, and a lifted seal adds par", () => {
  const sealed = withRound(NONE, round(0, { won: true, moves: 84 }), 0);
  expect(tryOn(withRound(sealed, round(0), 0), 0).result).toEqual({ won: true, moves: 84 });
  expect(withRound(sealed, round(0, WON), 0)).toEqual(played("w"));
});

test("a try whose game has gone makes way for another, but a result stays", () => {
  const again = withRound(withoutRound(played("u"), round(0)), round(0, WON, "other"), 0);
  expect(again.wins).toEqual([0]);
  expect(withoutRound(played("l"), round(0))).toEqual(played("l"));
});

test("whatever was played is read back, and its streak is that of a plain count", () => {
  const random = randomStream("days", "test");
  for (let trial = 0; trial < 200; trial++) {
    const letters = Array.from({ length: 1 + random.below(30) }, () => "wwwl.u"[random.below(6)]);
    const text = letters.join("");
    const days = played(text);
    expect(parseDays(days.tries.map(makeTry), days.wins.map(String))).toEqual(days);
    expect(streakOf(days, text.length - 1)).toEqual({
      days: /w*$/.exec(text.replace(/u?[.u]$/, ""))[0].length,
      best: Math.max(...text.split(/[^w]/).map(({ length }) => length)),
    });
  }
});

test("what is stored today is read, and a damaged word costs only itself", () => {
  const tries = ["20818,a1,1,won,84,52", "{", "20817,b2,1,won", "99999999999,c,1", "20816,d4,3"];
  expect(parseDays(tries, ["20818", "NaN", "-1", "20815"])).toEqual({
    tries: [round(20818, WON, "a1"), round(20816, undefined, "d4", 3)],
    wins: [20818, 20815],
  });
});

test.each([
  [WON, 3, "🟩🟩🟩🟩⬛ Out in 84 moves\n🔥 3 days in a row"],
  [{ ...WON, moves: 5000 }, 1, "🟩⬛⬛⬛⬛ Out in 5,000 moves"],
  [{ won: true, moves: 84 }, 1, "Out in 84 moves"],
  [LOST, 0, "⬛⬛⬛⬛⬛ Still inside after 9 moves"],
])("the lines to paste for %o", (result, days, middle) => {
  expect(linesToShare(20818, result, { days, best: 9 }, "https://p.example")).toBe(
    `Parlour dungeon 2026-12-31\n${middle}\nhttps://p.example/daily`,
  );
});

test("the wait for the next dungeon runs to midnight UTC", () => {
  const waits = [0, 65 * 60_000, DAY_MS - 1].map((ms) => wordWait(20818 * DAY_MS + ms));
  expect(waits).toEqual(["24 hours", "22 hours 55 minutes", "1 minute"]);
});
