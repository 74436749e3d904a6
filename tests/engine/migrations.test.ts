import { expect, test } from "vitest";
import { upgrade } from "../../shared/game/log/migrations.ts";

const MIGRATIONS = [
  { change: (json) => `${json} to 2`, replay: (json) => `${json} to 2` },
  { change: (json) => `${json} to 3` },
];

test.each([
  ["change", 1, "stored to 2 to 3"],
  ["change", 2, "stored to 3"],
  ["change", 3, "stored"],
  ["replay", 1, "stored to 2"],
  ["snapshot", 1, "stored"],
])("a %s of format %i passes through each later migration, in order", (kind, format, wanted) => {
  expect(upgrade(kind, format, "stored", MIGRATIONS)).toBe(wanted);
});
