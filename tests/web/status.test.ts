import { expect, test } from "vitest";
import { sticksUi } from "../../web/games/heap/ui.tsx";
import { statusOf } from "../../web/play/status.ts";
import { RESIGN, RESTART, take } from "../support/actions.ts";
import { host } from "../support/engine.ts";

function friends() {
  const table = host("sticks", { options: { count: 2 }, seats: ["human", "human"], joined: 0 });
  table.join("a", "Ada");
  return table;
}

function seated() {
  const table = friends();
  table.join("g", "Grace");
  return table;
}

const said = (table, viewer) => statusOf(table.view(viewer), sticksUi, viewer);

test("before the game, the host waits and a visitor is invited", () => {
  expect([0, null].map((viewer) => said(friends(), viewer).headline)).toEqual([
    "Waiting for a friend",
    "Ada invites you to play",
  ]);
});

test("only the one who is to move is called", () => {
  expect([0, 1, null].map((viewer) => said(seated(), viewer))).toEqual([
    { headline: "Your turn", tone: "yours", call: "Your turn" },
    { headline: "Ada’s turn", tone: "calm" },
    { headline: "Ada’s turn", detail: "The table is full. You are watching.", tone: "calm" },
  ]);
});

test("each viewer hears the end in their own words, and a rematch calls the other", () => {
  const table = seated();
  table.play(0, take(2), RESTART);
  expect([0, 1, null].map((viewer) => said(table, viewer))).toEqual([
    { headline: "Grace wins", detail: "You took the last stick.", tone: "lost" },
    { headline: "You win!", detail: "Ada took the last stick.", tone: "won", call: "Play again?" },
    { headline: "Grace wins", detail: "Ada took the last stick.", tone: "calm" },
  ]);
});

test("at a shared screen nobody is you", () => {
  const table = seated();
  table.play(0, RESIGN);
  expect(statusOf(table.view(0), sticksUi, null)).toMatchObject({
    headline: "Grace wins",
    detail: "Ada gave up.",
  });
});

test("a round that corrected rules have ended says so", () => {
  const table = seated();
  table.wake({ ...table.definition, rules: { ...table.definition.rules, revision: 2 } }, "log");
  expect(said(table, 0)).toMatchObject({
    headline: "Round over",
    detail: expect.stringMatching(/rules were corrected/),
  });
});
