import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { STATUSES } from "../../shared/game/refusal-codes.ts";

test("each refusal has the status that the API's page promises", () => {
  const promised = [
    ...readFileSync("docs/api.md", "utf8").matchAll(/^\| (\d{3}) \| (.*)/gm),
  ].flatMap(([, status, row]) =>
    // Words in brackets, and after "with", name a refusal's fields.
    [...row.replace(/\(.*?\)|(with|same) .*?(:|\|)/g, "").matchAll(/`(\w+)`/g)].map(([, code]) => [
      code,
      Number(status),
    ]),
  );
  expect(promised.length).toBeGreaterThan(40);
  expect(STATUSES).toMatchObject(Object.fromEntries(promised));
});
