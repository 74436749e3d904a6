// Advice on a program that stopped too soon, whatever its lesson.
import type { Advice, CheckedRound } from "../lesson.ts";
import { isBroken } from "../verdict.ts";

export function onBreaking({ problem }: CheckedRound): Advice | undefined {
  if (!isBroken(problem)) return undefined;
  const usual =
    "Mend that line first. The variables beside the board show what it was working with.";
  return { text: problem.advice ?? usual };
}

export function onEnding({ problem }: CheckedRound): Advice | undefined {
  if (problem?.kind !== "ended") return undefined;
  return {
    text: "Your program came to its end while the round was still going. Put its moves inside `while True:`/`while (true) { }`, and it will stop by itself when the round does.",
  };
}
