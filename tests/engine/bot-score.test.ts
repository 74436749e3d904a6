import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreRequest } from "../../shared/api/room-requests.ts";
import { RouteFinder } from "../../shared/dungeon/map/best-route.ts";
import { slotsOf } from "../../shared/lab/experiment.ts";
import { playJob } from "../../shared/lab/jobs.ts";
import { rowAt } from "../../shared/lab/rubric/judge.ts";
import { walkOf } from "../../shared/lab/rubric/walk.ts";
import { raceLayout } from "../../shared/room/bot-race.ts";
import { isTooSlow, roomExperiment, scoreOf } from "../../shared/workshop/bot-score.ts";
import { LESSONS } from "../../shared/workshop/lessons/lessons.ts";
import { LESSON_TITLES } from "../../shared/workshop/lessons/titles.ts";

const experiment = roomExperiment("1");
const idle = (slot, more) => ({ ...rowAt(experiment, slot, []), ...more });

test("every title is a lesson's, in the order that they are taught", () => {
  expect(Object.keys(LESSON_TITLES)).toEqual(LESSONS.map(({ id }) => id));
});

test("any seed gives a race that is not over in a few moves", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (seed) => {
      const { map, start } = raceLayout(seed);
      expect(new RouteFinder(map).from(start).moves).toBeGreaterThan(6);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["random", 10],
  ["clever", 36],
  ["explorer", 40],
])("%s earns the %i points that it earns as marks", async (bot, points) => {
  const jobs = slotsOf(experiment).map((slot) =>
    playJob(experiment, { ...slot, bots: [bot] }, () => 0),
  );
  const played = (await Promise.all(jobs)).map(([row]) => ({ row }));
  const { score, race } = scoreOf(experiment, played);
  expect(score).toMatchObject({ seed: "1", points, outOf: 40, note: undefined });
  expect(walkOf(raceLayout("1"), race.route, race.won).steps).toBe(race.moves);
});

test("a bot that is too slow is told so, and has no points for what it did not play", () => {
  const played = slotsOf(experiment).map((slot) => ({ row: idle(slot, { thinkingMs: 19_000 }) }));
  expect(isTooSlow(played.slice(0, 3))).toBe(false);
  expect(scoreOf(experiment, played.slice(0, 4))).toMatchObject({
    score: { points: 0, outOf: 40, note: expect.stringMatching(/over 60 seconds after 4 rounds/) },
    race: { won: false, moves: 0, route: "" },
  });
});

test("whatever a bot's error says, the room takes its score", () => {
  const row = idle({ scenario: 0, run: 0 });
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 900, size: "max" }), (message) => {
      const ended = { row, problem: { kind: "ended", message: "It ended." } };
      const score = scoreOf(experiment, [
        ended,
        { row, problem: { kind: "error", message, line: 3 } },
      ]);
      expect(score.score.note).toMatch(/^Line 3:.* \(In 1 of 2 rounds\.\)$/);
      expect(scoreRequest.safeParse({ member: 1, handedIn: 1, ...score }).error).toBeUndefined();
    }),
    { seed: 1, numRuns: 10 },
  );
});
