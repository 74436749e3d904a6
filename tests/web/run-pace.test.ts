import { expect, test } from "vitest";
import { Pace } from "../../web/pages/room/bots/pace.ts";

const botsIn = (...languages) => languages.map((language, member) => ({ member, language }));

test("a quick JavaScript bot says nothing of how long Python's will take", () => {
  const [quick, slow, ...rest] = botsIn("javascript", "python", "python", "python", "javascript");
  const pace = new Pace(1);
  pace.expect([quick, slow, ...rest]);
  pace.begin(quick, 0);
  pace.end(quick, 1000);
  pace.begin(slow, 1000);
  expect(pace.msLeft(2000)).toBeUndefined();
  pace.end(slow, 9000);
  pace.begin(rest[0], 9000);
  expect(pace.msLeft(12_000)).toBe(5000 + 8000 + 1000);
});

test("lanes share what is left, but cannot share one bot", () => {
  const bots = botsIn(...Array(5).fill("python"));
  const pace = new Pace(2);
  pace.expect(bots);
  pace.begin(bots[0], 0);
  pace.end(bots[0], 8000);
  expect(pace.msLeft(8000)).toBe(16_000);
  pace.expect(bots.slice(0, 2));
  expect(pace.msLeft(8000)).toBe(8000);
});
