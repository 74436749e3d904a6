import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { winningTake } from "../../shared/heap/winning.ts";
import { inLanguage } from "../../shared/workshop/lessons/lesson.ts";
import { COURSES, LESSONS } from "../../shared/workshop/lessons/lessons.ts";
import { isBroken } from "../../shared/workshop/lessons/verdict.ts";
import { outcomeIn } from "../../web/pages/workshop/lessons/practice.ts";
import { Run } from "../../web/pages/workshop/runner/run.ts";
import { interpreterFor } from "../support/interpreters.ts";
import { modelAnswer, wrongAnswers } from "../support/lesson-answers.ts";
import { check, playRound } from "../support/lesson-check.ts";
import { BULK, bulk, LONG } from "../support/long.ts";

const SEEDS = Array.from({ length: bulk(1, 5) }, (_, seed) => String(seed));
const lessonOf = (id) => LESSONS.find((lesson) => lesson.id === id);

/** Time passes only as the program asks for it, so an endless search is stopped soon on any machine. */
function tickingClock() {
  let ms = 0;
  return () => (ms += 100);
}

/** What the bar over the board says of a lesson's practice round, unless it says how it stopped. */
async function practise(id, language, code, seed = "1") {
  const order = lessonOf(id).practice(seed);
  const { exchanges, problem } = playRound(await interpreterFor(language), code, order);
  const run = new Run({ language, code }, order);
  run.add(exchanges.map(({ sent }) => ({ sent, frames: [], printed: "" })));
  run.end({ frames: [], printed: "", problem });
  const outcome = outcomeIn(lessonOf(id), run);
  return outcome ? `${outcome.headline}: ${outcome.detail}` : problem.kind;
}

describe.each(["python", "javascript"])("in %s", (language) => {
  const checkIn = async (id, code, seed = "0", now = undefined) =>
    check(await interpreterFor(language), lessonOf(id), code, seed, now);

  // The advice comes from the moves, which are alike in both languages.
  const inQuickRun = language === "python" ? 2 : 0;

  for (const lesson of LESSONS) {
    const { id, title } = lesson;

    test(`${title}: the model answer passes`, BULK, async () => {
      for (const seed of SEEDS) {
        const { miss, rounds } = await checkIn(id, modelAnswer(id, language), seed);
        expect(miss, seed).toBeUndefined();
        expect(rounds.length).toBeGreaterThanOrEqual(4);
      }
    });

    test(`${title}: Run tells the starter from the answer`, BULK, async () => {
      for (const seed of new Set(["1", ...SEEDS])) {
        const run = (code) => practise(id, language, code, seed);
        expect(await run(lesson.starters[language]), seed).toMatch(/^(Not yet|loop|ended)/);
        expect(await run(modelAnswer(id, language)), seed).toMatch(/^Goal met/);
      }
    });

    for (const [index, { name, code, says, neverEnds }] of wrongAnswers(lesson, language).entries())
      test(
        `${title}: a program that ${name} is told so`,
        index < inQuickRun ? BULK : LONG,
        async () => {
          for (const seed of SEEDS.slice(0, neverEnds ? 1 : 3)) {
            const { miss, played } = await checkIn(id, code, seed, neverEnds && tickingClock());
            expect(miss?.advice, seed).toMatch(says);
            if (index === 0) expect(played.filter(({ problem }) => isBroken(problem))).toEqual([]);
          }
        },
      );
  }

  test("the answer to a lesson does not pass the next", LONG, async () => {
    for (const { lessons } of COURSES)
      for (const [index, { id }] of lessons.slice(1).entries()) {
        const { miss } = await checkIn(id, modelAnswer(lessons[index].id, language));
        expect(miss, id).toBeDefined();
      }
  });

  test("the answer to the last lesson passes all those before it", LONG, async () => {
    for (const { id } of COURSES[0].lessons)
      expect((await checkIn(id, modelAnswer("plan", language))).miss, id).toBeUndefined();
  });

  test("one step in any direction passes the first lesson", async () => {
    for (const way of "NESW") {
      const code = modelAnswer("step", language).replace('"E"', `"${way}"`);
      expect((await checkIn("step", code, way)).miss).toBeUndefined();
    }
  });
});

describe("at a heap, Run judges by the goal", () => {
  const taking = (count) =>
    `import { most, take } from "./parlour.mjs"; while (true) take(${count});`;
  const starter = (id) => lessonOf(id).starters.javascript;
  const onePlayer = starter("team").replace("take(count);", "take(count); take(most());");

  test.each([
    ["legal", taking("most()"), /^Goal met/],
    ["legal", 'console.log("QUIT")', /^(Not yet|ended)/],
    ["legal", "console.log(9); while (true) console.log(1)", /^Not yet.*not allowed 1 time/],
    ["finish", starter("finish"), /^Not yet: From 4 pebbles, up to 5 a move, it took 1 and not 4/],
    ["pattern", starter("pattern"), /^Not yet: From 23 sticks/],
    ["team", starter("team"), /^Not yet/],
    ["team", onePlayer, /^Not yet: Every move was right. But the program has only one player/],
  ])("in %s, whoever wins (%#)", BULK, async (id, code, says) => {
    for (let seed = 0; seed < 12; seed++)
      expect(await practise(id, "javascript", code, String(seed))).toMatch(says);
  });
});

describe("a failed check names the step that shows why", () => {
  async function stepShown(id, code) {
    const interpreter = await interpreterFor("javascript");
    const { miss } = check(interpreter, lessonOf(id), code, "0");
    // The round is played again, as it is when it is opened.
    const { exchanges, problem } = playRound(interpreter, code, miss.order);
    const [before, shown] = [exchanges.slice(0, miss.step - 1), exchanges[miss.step - 1]];
    return { miss, before, shown, problem };
  }

  test("the first step into a wall, though the bot goes by chance", async () => {
    const code = `import { look, move } from "./parlour.mjs";
      while (look()) move("NESW"[Math.floor(Math.random() * 4)]);`;
    const { before, shown } = await stepShown("walls", code);
    expect(shown.why).toMatch(/wall/);
    expect(before.filter(({ why }) => why)).toEqual([]);
  });

  test("the take that threw a win away", async () => {
    const { miss, before, shown } = await stepShown(
      "pattern",
      lessonOf("pattern").starters.javascript,
    );
    const { heap } = miss.order.experiment.scenarios[miss.order.scenario];
    const right = winningTake({ ...heap, remaining: heap.count });
    expect([before, shown.sent]).toEqual([[], "1"]);
    expect(miss.finding).toBe(
      `From ${heap.count} pebbles, up to ${heap.maxTake} a move, it took 1 and not ${right}.`,
    );
  });

  test("the end, for an error", async () => {
    const code = `${modelAnswer("step", "javascript")}mvoe();`;
    const { miss, before, shown, problem } = await stepShown("step", code);
    expect([before.at(-1).sent, shown]).toEqual(["MOVE E", undefined]);
    expect(miss.finding).toBe(`Line 7: ${problem.message}`);
  });
});

test("a route that wins the practice round does not pass the check", BULK, async () => {
  const interpreter = await interpreterFor("javascript");
  for (const id of ["walls", "sight", "detour", "plan"])
    for (const seed of SEEDS) {
      const lesson = lessonOf(id);
      const { exchanges } = playRound(
        interpreter,
        modelAnswer(id, "javascript"),
        lesson.practice(seed),
      );
      const calls = exchanges.map(
        ({ sent }) => ({ MOVE: `move("${sent.at(-1)}");`, PICK: "pickup();" })[sent.slice(0, 4)],
      );
      const code = `import { move, pickup } from "./parlour.mjs"; ${calls.join("")}`;
      expect(check(interpreter, lesson, code, seed).miss, id).toBeDefined();
    }
});

test("on any maps, the check for walls tells an open way from plain floor", BULK, async () => {
  const interpreter = await interpreterFor("javascript");
  const answer = modelAnswer("walls", "javascript");
  const missOf = (code, seed) => check(interpreter, lessonOf("walls"), code, String(seed)).miss;
  for (let seed = 0; seed < bulk(3, 15); seed++) {
    expect(missOf(answer, seed), seed).toBeUndefined();
    // In one of its tests, or in all.
    for (const slip of ['!== "#"', /!== "#"/g])
      expect(missOf(answer.replace(slip, '=== "."'), seed)?.advice, seed).toMatch(/only open way/);
  }
});

test("a check at a heap plays both games, and its heaps change with the seed", () => {
  for (const { experiments } of COURSES[1].lessons) {
    expect(experiments("1").map(({ rules }) => rules)).toEqual(["pebbles", "sticks"]);
    const heapsOf = (seed) => experiments(seed).map(({ scenarios }) => scenarios);
    expect(heapsOf("1")).toEqual(heapsOf("1"));
    expect(heapsOf("1")).not.toEqual(heapsOf("2"));
  }
});

test("a second player is one that is defined, and not one that is called or spoken of", () => {
  const { lackIn, starters } = lessonOf("team");
  for (const more of ["# def choose(self):", "// choose(left) {", "x = team[0].choose(1, 2, 3)"])
    for (const starter of Object.values(starters))
      expect(lackIn(starter + more), more).toBeDefined();
  for (const more of [
    "const greedy = { choose: (left, limit) => limit };",
    "class Greedy { choose (a, b)\n{ return b; } }",
  ])
    expect(lackIn(starters.javascript + more), more).toBeUndefined();
});

test("each language is told its own spelling", () => {
  const prose = "Ask `last_wins()`/`lastWins()`, and then `most()`.";
  expect(inLanguage(prose, "python")).toBe("Ask `last_wins()`, and then `most()`.");
  expect(inLanguage(prose, "javascript")).toBe("Ask `lastWins()`, and then `most()`.");
  for (const { goal, explanation, hints, praise } of LESSONS) {
    const all = [goal, ...explanation, ...hints, praise].join(" ");
    expect(inLanguage(all, "python")).not.toMatch(/[a-z][A-Z]|===|!==|`new /);
    expect(inLanguage(all, "javascript")).not.toMatch(/\w_\w|elif|True/);
  }
});

test("the answer in the teacher's lesson plan passes its check", async () => {
  const [, code] = /^```python sticks\n(.*?)^```/ms.exec(readFileSync("docs/teaching.md", "utf8"));
  const { miss, rounds } = check(await interpreterFor("python"), lessonOf("pattern"), code, "0");
  expect(miss).toBeUndefined();
  expect(rounds).toHaveLength(12);
});
