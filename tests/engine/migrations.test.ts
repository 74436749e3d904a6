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

test("format 1's keys are renamed, and a player's text that looks like one is not", () => {
  const text = '{"occupant":1,"terms":2,"holders":3,{"isArena":true';
  const stored = [
    { type: "chat", text },
    { type: "propose", terms: {} },
    { occupant: { name: text } },
  ];
  expect(JSON.parse(upgrade("change", 1, JSON.stringify(stored)))).toEqual([
    { type: "chat", text },
    { type: "propose", next: {} },
    { player: { name: text } },
  ]);
});
