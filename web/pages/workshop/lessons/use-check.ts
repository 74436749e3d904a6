import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { newSecret } from "#shared/api/secret.ts";
import { ok, type Result } from "#shared/game/result.ts";
import { slotsOf } from "#shared/lab/experiment.ts";
import type { CheckedRound, Lesson } from "#shared/workshop/lessons/lesson.ts";
import { type Miss, type Verdict, verdictOn } from "#shared/workshop/lessons/verdict.ts";
import { isSameSource, type Source } from "#shared/workshop/record.ts";
import { runner } from "../runner/runner.ts";

interface Check {
  source: Source;
  /** Rounds played, of all. */
  done: number;
  total: number;
  /** None while it is going on. */
  result?: Result<Verdict>;
}

/** Plays a lesson's rounds, on maps or heaps that nobody has seen. */
async function playCheck(
  lesson: Lesson,
  source: Source,
  author: string,
  onProgress: (done: number, total: number) => void,
): Promise<Result<Verdict>> {
  const experiments = lesson.experiments(newSecret());
  const total = experiments.flatMap(slotsOf).length;
  const rounds: CheckedRound[] = [];
  onProgress(0, total);
  for (const experiment of experiments) {
    const played = await runner.play(source, experiment, author, {
      name: "Your bot",
      onRow(row, problem, exchanges) {
        const order = { experiment, scenario: row.scenario, run: row.run };
        onProgress(rounds.push({ order, row, problem, exchanges }), total);
      },
    });
    if (!played.ok) return played;
  }
  return ok(verdictOn(lesson, source.code, rounds));
}

interface Checker {
  check: Check | undefined;
  /** The code is no longer what was checked. */
  isStale: boolean;
  start(): Promise<void>;
}

/** `onMiss` hears of a failure, unless the student has changed the code or left meanwhile. */
export function useCheck(
  lesson: Lesson,
  source: Source,
  author: string,
  onMiss: (miss: Miss) => void,
  onPass: (source: Source) => void,
): Checker {
  const [check, setCheck] = useState<Check>();
  const latest = useRef<{ source: Source; onMiss: typeof onMiss }>(undefined);
  useLayoutEffect(() => {
    latest.current = { source, onMiss };
    return () => {
      latest.current = undefined;
    };
  });

  async function start(): Promise<void> {
    if (check && !check.result) return;
    const result = await playCheck(lesson, source, author, (done, total) =>
      setCheck({ source, done, total }),
    );
    setCheck((going) => going && { ...going, result });
    if (!result.ok) return;
    const { miss } = result.value;
    if (!miss) onPass(source);
    else if (latest.current && isSameSource(latest.current.source, source))
      latest.current.onMiss(miss);
  }

  return { check, isStale: check !== undefined && !isSameSource(check.source, source), start };
}
