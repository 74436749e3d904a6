import fc from "fast-check";
import { expect, test } from "vitest";
import { makeReplayFile, parseReplayFile } from "../../shared/game/replay/replay-file.ts";
import { Round } from "../../shared/game/round.ts";
import { DEFINITIONS } from "../../shared/registry.ts";
import { END_TURN, step } from "../support/actions.ts";
import { asStored, host } from "../support/engine.ts";

const table = host("dungeon", {
  options: { variant: "arena", map: "library" },
  seats: ["human", "random", "random", "clever"],
});
while (table.view().status === "playing") table.play(0, END_TURN);
const replay = asStored(table.replay().value);
const open = (changes) => parseReplayFile(makeReplayFile({ ...replay, ...changes }), DEFINITIONS);

test("winding to and fro gives the round as it was at each step", () => {
  const playback = open({}).value;
  expect(playback.length).toBeGreaterThan(250);
  const counts = fc.array(fc.nat(playback.length), { minLength: 1 });
  const property = fc.property(counts, (wanted) => {
    for (const count of [...wanted, playback.length, 0]) {
      const straight = Round.begin(table.definition.rules, replay).retake(
        replay.steps.slice(0, count),
      );
      for (const viewer of [null, ...replay.seats.keys()]) {
        expect(playback.viewAfter(count, viewer)).toMatchObject({
          version: count,
          view: straight.view(viewer ?? "overhead"),
          reveal: viewer === null ? straight.reveal() : null,
        });
      }
    }
  });
  fc.assert(property, { seed: 4, numRuns: 10 });
});

test("a file that an editor has reformatted still opens", () => {
  const text = `\ufeff${JSON.stringify(replay, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(parseReplayFile(text, DEFINITIONS).value.replay).toEqual(replay);
});

const withMap = (map) => ({
  options: { ...replay.options, map: { ...replay.options.map, ...map } },
});

test.each([
  [{ format: 2 }, "A later version of Parlour"],
  [{ revision: 2 }, "A later version of Parlour"],
  [{ rules: "chess" }, 'its rules are "chess", not pebbles, sticks or dungeon'],
  [{ rules: "sticks" }, "options.count"],
  [{ seed: undefined }, "seed"],
  [{ lineup: [null, null, null, null] }, "its seats do not fit"],
  [{ outcome: { winners: [9], reason: "escaped" } }, "its seats do not fit"],
  [{ outcome: { winners: [0], reason: "escaped" } }, "do not lead to its outcome"],
  [{ steps: [{ type: "play", seat: 7, action: step("N") }] }, "step 1 is against the rules"],
  [withMap({ rows: ["GE"], win: 1 }), "room for 2 players"],
  [withMap({ rows: ["G.....\x1b[2JE"], win: 1 }), "cannot be played"],
  [withMap({ rows: ["G....E", "."], win: 1 }), "not in its cleaned form"],
  [{ options: { ...replay.options, start: [-1, -1] } }, "Nobody can start"],
])("%j is refused", (changes, cause) => {
  expect(open(changes).error).toEqual({
    code: "bad_replay",
    message: expect.stringContaining(cause),
  });
});

test.each([
  ["", "not whole JSON"],
  [makeReplayFile(replay).slice(0, 500), "not whole JSON"],
  ["[]", "lacks a format"],
])("text that is no replay is refused", (text, cause) => {
  expect(parseReplayFile(text, DEFINITIONS).error.message).toContain(cause);
});

test("a name in a file is cleaned like any other", () => {
  const seats = replay.seats.with(0, { kind: "human", name: "\x1b[2JAda\nWIN" });
  expect(open({ seats }).value.caption(1)).toBe("[2JAda WIN ends the turn.");
});
