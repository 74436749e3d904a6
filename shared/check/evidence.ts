// Turns the casebook into a report's verdicts, each with the lines that show it.
import { makeMap } from "../dungeon/map/parse.ts";
import { clip, counted } from "../text.ts";
import type { Casebook } from "./casebook.ts";
import type { Finding } from "./judge/round.ts";
import { type Turn, verbOf } from "./read/reply.ts";
import { type Exchange, RULES, type RuleId, type RuleReport, rulesOf } from "./report.ts";
import type { Test } from "./tests.ts";

/** Room for a look, a step and another look. */
const TURNS_SHOWN = 3;
/** Of a long answer, this many lines are kept from each end. */
const LINES_AT_EACH_END = 10;

export function exchangesOf(turns: readonly Turn[]): Exchange[] {
  return turns.map(({ sent, printed }) => {
    const cut = printed.length - 2 * LINES_AT_EACH_END;
    const lines =
      cut > 1
        ? printed.toSpliced(LINES_AT_EACH_END, cut, `(${counted(cut, "more line")})`)
        : printed;
    return { sent, printed: lines.map((line) => clip(line, 200)) };
  });
}

function evidenceOf({ why, expected, transcript, turns }: Finding): Partial<RuleReport> {
  const shown = transcript.turns.slice(Math.max(turns - TURNS_SHOWN, 0), turns);
  const map = transcript.map && makeMap(transcript.map);
  return { why, expected, exchanges: exchangesOf(shown), map };
}

/** `excuse` gives the reason that a rule could not be tried at all, if there is one. */
export function reportRules(
  casebook: Casebook,
  excuse: (rule: RuleId) => string | undefined,
): RuleReport[] {
  return rulesOf(casebook.variant).map((rule): RuleReport => {
    const tests = casebook.tests.filter((test) => test.rule === rule.id);
    const failed = casebook.failedTestOf(rule.id);
    const standings = (failed ? [failed] : tests).map(({ id }) => casebook.standing(id));
    const [fault] = standings.flatMap(({ faults }) => faults);
    if (fault && failed) return { ...rule, verdict: "fail", ...evidenceOf(fault) };
    if (fault) {
      const why = `This went wrong once, and the check could not make it happen again. ${fault.why}`;
      return { ...rule, verdict: "untested", ...evidenceOf(fault), why };
    }

    const missed = tests.find(({ id, isOptional }) => !isOptional && !casebook.hasPassed(id));
    const [unread] = missed ? casebook.standing(missed.id).unread : [];
    if (unread) return { ...rule, verdict: "untested", ...evidenceOf(unread) };
    if (missed || tests.length === 0)
      return { ...rule, verdict: "untested", why: excuse(rule.id) ?? whyMissed(casebook, missed) };
    const stray = standings
      .flatMap(({ passes }) => passes)
      .find(({ verdict }) => verdict === "wording");
    return stray
      ? { ...rule, verdict: "wording", ...evidenceOf(stray) }
      : { ...rule, verdict: "pass" };
  });
}

function whyMissed(casebook: Casebook, test: Test | undefined): string {
  if (!test)
    return "The game's own map has nothing to show it. Let the check write maps, with {map}.";
  const needed = casebook.tests.find(({ id }) =>
    id === test.unless
      ? casebook.hasFailed(id)
      : test.after?.includes(id) && !casebook.hasPassed(id),
  );
  const title = RULES.find(({ id }) => id === needed?.rule && id !== test.rule)?.title;
  if (title) return `It can be judged only once another rule holds: "${title}".`;
  const cut = casebook.rounds.filter(
    ({ isOver, isChase, transcript }) =>
      isOver && isChase && verbOf(transcript.turns.at(-1)?.sent ?? null) !== "quit",
  ).length;
  const cause = cut
    ? ` The game ended ${counted(cut, "round")} before the check had finished with them.`
    : "";
  return `The check did not manage to ${test.aim}.${cause}`;
}
