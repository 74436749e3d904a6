import fc from "fast-check";
import { expect, test } from "vitest";
import { bundledMaps } from "../../shared/dungeon/map/bundled.ts";
import { Playback } from "../../shared/game/replay/playback.ts";
import { Conversation } from "../../shared/workshop/conversation.ts";
import { explain } from "../../web/games/dungeon/chase/outcome.ts";
import { sticksUi } from "../../web/games/heap/ui.tsx";
import { outcomeOf } from "../../web/pages/workshop/debugger/outcome.ts";
import { Timeline } from "../../web/pages/workshop/debugger/timeline.ts";
import { compareFrames, layOut } from "../../web/pages/workshop/debugger/values.ts";
import { planFor, scenariosFor } from "../../web/pages/workshop/measure/plan.ts";
import { Run } from "../../web/pages/workshop/runner/run.ts";

const hall = (more = {}) => ({
  rules: "dungeon",
  variant: "classic",
  seed: "1",
  against: [],
  map: { name: "Hall", win: 1, rows: ["............", "G..........E"] },
  start: [0, 0],
  ...more,
});
const sticks = (more = {}) => ({
  rules: "sticks",
  seed: "1",
  against: ["perfect"],
  count: 6,
  maxTake: 3,
  first: 0,
  ...more,
});
const times = (count, ...lines) => Array(count).fill(lines).flat();
const NO_PROBLEM = { frames: [], printed: "" };

function send(timeline, lines) {
  timeline.run.add(
    lines.map((sent) => ({ frames: [], printed: "", ...(sent.sent ? sent : { sent }) })),
  );
  timeline.readTo(timeline.steps);
  return timeline;
}

const begun = (order, name = "Mine") =>
  new Timeline(new Run({ language: "python", code: "one\r\n  two" }, order), name);

function played(order, lines, ending = NO_PROBLEM, name = undefined) {
  const timeline = send(begun(order, name), lines);
  timeline.run.end(ending);
  return timeline;
}

const seenAt = (timeline, count) => timeline.sightings.seenAt(count).seen.rows;

test("only a look lights the map, and stepping back puts it out again", () => {
  const timeline = played(hall(), [...times(5, "MOVE E"), "LOOK", "MOVE N", "MOVE E", "LOOK"]);
  expect(seenAt(timeline, 9)).toEqual(["   ......   ", "   ......   "]);
  expect(seenAt(timeline, 8)).toEqual(["   .....    ", "   .....    "]);
  expect(seenAt(timeline, 5)).toEqual(times(2, " ".repeat(12)));
  expect([5, 8, 9].map((count) => timeline.sightings.lookAt(count)?.from)).toEqual([
    undefined,
    [5, 0],
    [6, 0],
  ]);
});

test("what a bot shouts or calls itself is not taken for a look", () => {
  const timeline = played(hall({ variant: "arena" }), ["HELLO .....", "SHOUT .....", "....."]);
  expect(timeline.sightings.seenAt(3).tiles).toBe(0);
});

test("in any variant, the lit tiles are those that a program could draw from its replies", () => {
  const WAYS = { N: [0, -1], E: [1, 0], S: [0, 1], W: [-1, 0] };
  const line = fc.constantFrom("LOOK", "PICKUP", "ENDTURN", ...[..."NESW"].map((w) => `MOVE ${w}`));
  const order = fc.record({
    variant: fc.constantFrom("classic", "arena", "chase"),
    against: fc.constantFrom([], ["random"]),
    seed: fc.nat().map(String),
  });
  fc.assert(
    fc.property(order, fc.array(line, { minLength: 30, maxLength: 60 }), (more, lines) => {
      const map = bundledMaps.get("armoury");
      const timeline = played(hall({ ...more, map, start: undefined }), lines);
      let [x, y] = timeline.sightings.placeAt(0);
      const told = new Set();
      for (const [index, { sent, reply }] of timeline.run.steps.entries()) {
        const [dx, dy] = (/^success/i.test(reply[0]) && WAYS[sent.at(5)]) || [0, 0];
        [x, y] = [x + dx, y + dy];
        const rows = sent === "LOOK" ? reply.filter((row) => /^[^ ]{5,7}$/.test(row)) : [];
        const look = rows.filter((row) => !["CHANGE", "ENDTURN"].includes(row));
        for (const [down, row] of look.entries()) {
          for (const [across, tile] of [...row].entries()) {
            const at = [x + across - (look.length >> 1), y + down - (look.length >> 1)];
            if (tile !== "X" && map.rows[at[1]]?.[at[0]]) told.add(String(at));
          }
        }
        const lit = seenAt(timeline, index + 1).flatMap((row, down) =>
          [...row].flatMap((tile, across) => (tile === " " ? [] : `${across},${down}`)),
        );
        expect(new Set(lit)).toEqual(told);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test("a playback that followed a long round as it grew shows what one made afterwards does", () => {
  const order = sticks({ count: 40_000, maxTake: 2, against: ["random"] });
  const timeline = begun(order);
  for (let batch = 0; batch < 14; batch++) send(timeline, times(1000, "1"));
  const { playback } = timeline;
  expect(playback.length).toBe(28_000);
  const whole = Playback.of(playback.definition, timeline.run.conversation.replay("Mine")).value;
  for (const count of [28_000, 0, 12_801, 12_800, 25_599, 1, 27_999, 199])
    expect(playback.viewAfter(count, 0).view).toEqual(whole.viewAfter(count, 0).view);
});

test("each step has its line and its prints, and the end has those of the error", () => {
  const frames = (line) => [{ name: "", line, variables: [] }];
  const problem = { kind: "error", message: "Oh.", line: 1 };
  const timeline = played(
    hall(),
    [
      { sent: "LOOK", frames: frames(1), printed: "a\n" },
      { sent: "MOVE E", frames: [...frames(1), ...frames(2)], printed: "b\n" },
    ],
    { frames: frames(2), printed: "c\n", problem },
  );
  const counts = [0, 1, 2, 3];
  expect(counts.map((count) => timeline.lineAt(count))).toEqual([undefined, 1, 2, 1]);
  expect(timeline.codeOn(2)).toBe("two");
  expect(counts.map((count) => timeline.printsAt(count))).toMatchObject([
    { earlier: "", latest: "" },
    { earlier: "", latest: "a\n" },
    { earlier: "a\n", latest: "b\n" },
    { earlier: "a\nb\n", latest: "c\n" },
  ]);
  expect(outcomeOf(timeline)).toMatchObject({ headline: "Error on line 1", detail: "Oh." });
});

test("a rival's steps are told with the step that they followed, or with the start", () => {
  const timeline = played(sticks({ first: 1 }), ["9", "1"]);
  expect([0, 1, 2, 3].map((count) => timeline.rivalsAt(count))).toEqual([
    [expect.stringMatching(/^Perfect takes 1/)],
    [],
    [expect.stringMatching(/^Perfect takes 3/)],
    [],
  ]);
});

test("a loop's first lap is found where the bot fell into it", () => {
  const lines = [...times(3, "MOVE E"), "MOVE S", ...times(600, "MOVE E", "MOVE W")];
  const timeline = played(hall(), lines);
  expect(timeline.lap).toEqual({ first: 5, length: 2 });
  expect([5, 6].map((count) => timeline.sightings.placeAt(count))).toEqual([
    [4, 1],
    [3, 1],
  ]);
});

const WAY_OUT = ["MOVE S", "PICKUP", "MOVE N", "MOVE S", ...times(11, "MOVE E")];
const ONE_ROUND = { ...planFor(hall(), scenariosFor(hall()), 1).experiment, maxMoves: 1 };

test.each([
  [hall({ variant: "chase" }), [...WAY_OUT, "QUIT"], /^Won Mine got out in 16 turns.* takes 14\.$/],
  [hall({ variant: "chase" }), ["QUIT"], /^Lost Mine tried to leave too soon\. .*1 turn.* 14\.$/],
  [hall(), ["MOVE E", "QUIT"], /^Lost Mine gave up.*took 1 move, and the best route takes 12\.$/],
  [{ experiment: ONE_ROUND, scenario: 0, run: 0 }, ["PICKUP"], /^Lost Mine used up all/],
  [sticks(), ["1", "3"], /^Won Perfect took the last stick\.$/],
  [sticks(), ["3", "1"], /^Lost Mine took the last stick\.$/],
  [sticks(), ["1"], /^Unfinished /],
])("the end says how the round went, and why (%#)", (order, lines, words) => {
  const ui = order.rules === "sticks" ? sticksUi : { explain };
  const { headline, detail } = outcomeOf(played(order, lines), ui);
  expect(`${headline} ${detail}`).toMatch(words);
});

test("a bot with its rival's name is told apart from it", () => {
  const timeline = played(sticks(), ["3", "1"], NO_PROBLEM, "perfect");
  expect(outcomeOf(timeline, sticksUi).detail).toBe("perfect (yours) took the last stick.");
});

test("a variable has changed if it is new, or differs in the same call", () => {
  const frame = (name, values) => ({
    name,
    line: 1,
    variables: Object.entries(values).map(([name, value]) => ({ name, value })),
  });
  const compared = compareFrames(
    [frame("", { x: "1", y: "2", z: "3" }), frame("walk", { n: "1" })],
    [frame("", { x: "1", y: "0" }), frame("scan", { n: "1" })],
  );
  expect(compared.flatMap(({ variables }) => variables)).toMatchObject([
    { name: "x", isChanged: false },
    { name: "y", isChanged: true, was: "0" },
    { name: "z", isChanged: true, was: undefined },
    { name: "n", isChanged: true, was: undefined },
  ]);
});

test.each([
  ["['#.#', '...', '#G#']", "['#.#',\n '...',\n '#G#']"],
  ['["#.#", "...", "#G#", …]', '["#.#",\n "...",\n "#G#", …]'],
  ["[[0, 1, 2], [3, 4, 5], [6, 7, 8]]", "[[0, 1, 2],\n [3, 4, 5],\n [6, 7, 8]]"],
  ["[ '#.#', '...', '#G#' ]", "[ '#.#',\n  '...',\n  '#G#' ]"],
  ["['N', 'E', 'S', 'W']", null],
  ["['north', 'east', 'south']", null],
  ["[[0, 1], [1, 1], [2, 1]]", null],
  ["[{'a': '#.#'}, {'b': '#.#'}]", null],
])("a look or a grid has a line for each row: %s", (value, laidOut) => {
  expect(layOut(value)).toBe(laidOut ?? value);
});

test("a drawn map that is named like a style of map is measured apart from it", () => {
  const scenarios = scenariosFor(hall({ map: { ...hall().map, name: "maze" } }));
  expect(scenarios.map(({ label }) => label)).toEqual(["maze (2)", "rooms", "maze", "caves"]);
});

test("a villain is measured as the villain, beside the bots that can hunt", () => {
  const order = hall({ variant: "chase", role: "villain", against: ["explorer"] });
  const { experiment, bots } = planFor(order, scenariosFor(order), 1);
  expect(bots).toContain("stalker");
  const { view } = new Conversation({ experiment, scenario: 0, run: 0 }).session.game;
  expect(view.chase.role).toBe("villain");
});
