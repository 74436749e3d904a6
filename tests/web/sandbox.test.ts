import fc from "fast-check";
import { expect, test } from "vitest";
import { WORKSHOP_LIMITS as LIMITS } from "../../shared/workshop/limits.ts";
import { Breakages } from "../../web/pages/workshop/runner/sparing.ts";
import { Tally } from "../../web/pages/workshop/runner/tally.ts";
import { parseReport } from "../../web/pages/workshop/sandbox/messages.ts";
import { RoundTerminal } from "../../web/pages/workshop/sandbox/terminal.ts";

const HALL = {
  rules: "dungeon",
  variant: "classic",
  seed: "1",
  against: [],
  map: { name: "Hall", win: 1, rows: [`${".".repeat(200)}GE`] },
  start: [0, 0],
};
const FRAMES = [{ name: "", line: 1, variables: [] }];

/** A terminal with a clock that only the test moves. */
function open({ isTraced = true, order = HALL } = {}) {
  const clock = { ms: 0 };
  const reports = [];
  const report = (each) => reports.push(each) && JSON.stringify(each).length;
  const terminal = new RoundTerminal({ code: "", order, isTraced }, report, () => clock.ms);
  const printed = () => reports.map(({ text }) => text ?? "").join("");
  return { terminal, clock, reports, printed };
}

/** Too long a lap for a loop. */
const pace = (step) => (step % 300 < 150 ? "MOVE E" : "MOVE W");

test("a line and a print are reported before the program goes on", () => {
  const { terminal, reports } = open();
  terminal.send("MOVE E", FRAMES);
  terminal.print("here");
  expect(reports).toEqual([
    { type: "lines", lines: [{ sent: "MOVE E", frames: FRAMES }] },
    { type: "print", text: "here" },
  ]);
  expect([terminal.read(), terminal.read()]).toEqual(["SUCCESS", undefined]);
});

test("a line gives a program its time to think again, and a print does not", () => {
  const { terminal, clock } = open();
  clock.ms += LIMITS.thinkingSeconds * 1000;
  terminal.send("MOVE E", []);
  clock.ms += LIMITS.thinkingSeconds * 1000;
  terminal.print("still here");
  expect(terminal.interruption()).toBeUndefined();
  clock.ms++;
  expect(terminal.interruption()).toMatchObject({
    message: expect.stringContaining("without sending"),
    isTimeout: true,
  });
  expect(terminal.isClosed).toBe(true);
});

test("a program that is slow at every move runs out of time for the round", () => {
  const { terminal, clock, reports } = open();
  for (; !terminal.isClosed; clock.ms += 1000) terminal.send("MOVE E", []);
  expect(reports).toHaveLength(LIMITS.roundSeconds + 1);
  expect(terminal.problem.message).toContain("over one round");
});

test("a program that goes on after its round is interrupted soon, and is not to blame", () => {
  const { terminal, clock } = open();
  terminal.send("QUIT", []);
  expect(terminal.interruption()).toBeUndefined();
  clock.ms += 500;
  expect(terminal.interruption()).toBeDefined();
  expect(terminal.problem).toBeUndefined();
});

test("endless prints stop a program, and those up to the limit are kept", () => {
  const { terminal, printed } = open();
  while (!terminal.interruption()) terminal.print("spam\n");
  terminal.flush();
  expect(terminal.problem.message).toContain("printed over");
  expect(printed()).toBe("spam\n".repeat(LIMITS.printedAtOnce / 5));
});

test("a bot that prints much at each move plays on, and is told once what was left out", () => {
  const { terminal, printed } = open();
  for (let step = 0; step < 150; step++) {
    terminal.print("x".repeat(10_000));
    terminal.send("MOVE E", []);
  }
  expect(terminal.isClosed).toBe(false);
  expect(printed().slice(LIMITS.printedKept - 1)).toMatch(/^x\n\[Only the first [^[]*\]\n$/);
});

test("frames are kept for a run's first steps, and for fewer if they are large", () => {
  const framed = (frames) => {
    const { terminal, reports } = open();
    for (let step = 0; step < LIMITS.tracedSteps + 10; step++) terminal.send(pace(step), frames);
    expect(terminal.isClosed).toBe(false);
    return reports.filter((each) => each.lines[0].frames.length).length;
  };
  expect(framed(FRAMES)).toBe(LIMITS.tracedSteps);
  expect(framed([{ ...FRAMES[0], name: "x".repeat(LIMITS.traceLength / 100) }])).toBe(100);
});

test("a slow run stops keeping variables, and plays on", () => {
  const { terminal, clock } = open();
  const traced = Array.from({ length: LIMITS.tracedSeconds + 1 }, (_, step) => {
    clock.ms += 1000;
    terminal.send(pace(step), FRAMES);
    return terminal.isTraced;
  });
  expect(traced.indexOf(false)).toBe(LIMITS.tracedSeconds - 1);
  expect(terminal.isClosed).toBe(false);
});

test("an untraced round reports only its lines: the first at once, then many at a time, and the rest once it pauses", () => {
  const { terminal, clock, reports } = open({ isTraced: false });
  terminal.print("here");
  for (let step = 0; step < 100 + LIMITS.linesAReport + 2; step++) terminal.send("MOVE E", FRAMES);
  expect(reports).toHaveLength(101);
  clock.ms += 100;
  terminal.interruption();
  const moves = (count) => ({
    type: "lines",
    lines: Array(count).fill({ sent: "MOVE E", frames: [] }),
  });
  expect(reports).toEqual([...Array(100).fill(moves(1)), moves(LIMITS.linesAReport), moves(2)]);
});

test("whatever a program does with its terminal, the page never takes it for a flood", () => {
  const burst = fc.record({
    times: fc.integer({ min: 1, max: 3000 }),
    length: fc.constantFrom(0, 1, 30, 5000),
    sends: fc.boolean(),
    ms: fc.constantFrom(0, 0.1, 51),
  });
  fc.assert(
    fc.property(fc.array(burst, { maxLength: 6 }), (bursts) => {
      const { terminal, clock, reports } = open();
      let step = 0;
      for (const { times, length, sends, ms } of bursts) {
        for (let time = 0; time < times && !terminal.interruption(); time++, clock.ms += ms) {
          terminal.print("\0".repeat(length));
          if (sends) terminal.send(pace(step++), FRAMES);
        }
      }
      const tally = new Tally();
      for (const json of reports.map((each) => JSON.stringify(each)))
        tally.add(parseReport(json), json.length);
      expect(tally.isFlood).toBe(false);
    }),
    { seed: 1, numRuns: 15 },
  );
});

test("a report is cut down to what a page can draw", () => {
  const variables = Array(1000).fill({ name: "x", value: "" });
  const frames = [{ name: "f".repeat(50_000), line: 1, variables }];
  const [frame] = parseReport(JSON.stringify({ type: "lines", lines: [{ sent: "", frames }] }))
    .lines[0].frames;
  expect([frame.name.length, frame.variables.length]).toEqual([10_000, 200]);
});

/** Plays `runs` rounds on each of `maps` as `runner.play` does. Each letter is how one went, or - if spared. */
function spared(maps, runs, howItGoes) {
  const breakages = new Breakages();
  const went = Array(maps).fill("");
  for (let run = 0; run < runs; run++) {
    for (let scenario = 0; scenario < maps; scenario++) {
      const how = breakages.sparing({ scenario, run }) ? "-" : howItGoes(scenario, run);
      went[scenario] += how;
      const row = { scenario, run, brokeLimit: how === "L" };
      const problem = how === "w" ? undefined : { message: how };
      if (how !== "-") breakages.note({ row, problem }, how === "H");
    }
  }
  return went;
}

test("a bot that always hangs is spared after two rounds", () => {
  expect(spared(4, 3, () => "H")).toEqual(["H--", "H--", "---", "---"]);
});

test("a bot that hangs on one map plays all its rounds on the others", () => {
  expect(spared(2, 5, (map) => (map ? "w" : "H"))).toEqual(["HH---", "wwwww"]);
});

test("a bot that hangs now and then is spared after six hangs", () => {
  expect(spared(1, 15, (_, run) => (run % 2 ? "H" : "w"))).toEqual([`${"wH".repeat(6)}---`]);
});

test("a bot that always loops is spared after thirty rounds, but not one that has played well once", () => {
  expect(spared(1, 32, () => "L")).toEqual([`${"L".repeat(30)}--`]);
  expect(spared(1, 40, (_, run) => (run === 20 ? "w" : "L")).join()).not.toContain("-");
});
