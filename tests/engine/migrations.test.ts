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

test("in a snapshot of format 2, people are told apart by when they sat down", () => {
  const seats = [
    { key: "a", since: 1, player: { name: "Ada" } },
    { key: null, since: 0, player: { name: "Clever" } },
    { key: "d", since: 9, player: { name: "Dora" } },
  ];
  const chat = [
    { seat: 0, name: "Ada" },
    { seat: 2, name: "Bob" },
  ];
  const state = JSON.parse(upgrade("snapshot", 2, JSON.stringify({ seats, chat })));
  expect([...state.seats, ...state.chat].map(({ person }) => person)).toEqual([
    1,
    undefined,
    9,
    1,
    undefined,
  ]);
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
