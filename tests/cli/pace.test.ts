import { expect, test } from "vitest";
import { Pace } from "../../cli/check/pace.ts";

test("a game that pauses gets a note, and one that only dawdles gets none", () => {
  const pace = new Pace({ startTimeout: 10, commandTimeout: 5 });
  pace.notePause(60);
  expect(pace.notes()).toEqual([]);
  pace.notePause(1000);
  expect(pace.notes()).toEqual([expect.stringContaining("pauses for about 1.0 seconds")]);
});
