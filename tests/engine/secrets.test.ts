import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advance } from "../../shared/game/view.ts";
import { RESIGN, steps } from "../support/actions.ts";
import { asStored, dungeon, host } from "../support/engine.ts";
import { BULK } from "../support/long.ts";
import {
  dungeonAction,
  dungeonSeats,
  dungeonStory,
  forAllStories,
  perform,
  requestsOf,
  SETTINGS,
  STYLES,
  tiles,
  viewersOf,
} from "../support/stories.ts";

describe.each(STYLES)("$variant $pace", BULK, (style) => {
  test("two maps that differ only out of sight give everyone the same replies", () => {
    // Whatever is beyond these walls cannot be seen from inside them, even with a lantern.
    const wall = "#".repeat(13);
    const inner = ["###G.L#.SG###", "###.#.A.#.###", "###H..#..E###"];
    const ROOM = [wall, wall, wall, ...inner, wall, wall, wall];
    const margin = fc.record({
      left: fc.nat(4),
      top: fc.nat(4),
      right: fc.nat(4),
      fill: tiles(21),
    });
    const surrounded = ({ left, top, right, fill }, seats) => {
      const beyond = (length) => fill.slice(0, length).join("");
      const rows = [
        ...Array(top).fill(beyond(left + wall.length + right)),
        ...ROOM.map((row) => beyond(left) + row + beyond(right)),
      ];
      const mapText = `name Same\nwin 2\n${rows.join("\n")}`;
      return host("dungeon", { options: { ...style, mapText, start: [left + 4, top + 3] }, seats });
    };

    function heard(table, requests) {
      const replies = [];
      for (const request of requests) {
        const result = perform(table, request);
        const { status, round } = table.game.standing;
        if (status === "over" || round > 1) break;
        const updates = viewersOf(table).map((viewer) =>
          table.game.update(viewer, result.value?.change),
        );
        replies.push([
          result.error,
          result.value?.answer,
          updates,
          viewersOf(table).map(table.view),
          table.replay(),
        ]);
      }
      return JSON.stringify(replies);
    }

    const requests = requestsOf(dungeonAction(style));
    fc.assert(
      fc.property(margin, margin, dungeonSeats, requests, (one, other, seats, requests) => {
        expect(heard(surrounded(one, seats), requests)).toBe(
          heard(surrounded(other, seats), requests),
        );
      }),
      SETTINGS,
    );
  });

  test("a seat knows only the tiles near its own route and the players near it; others know none", () =>
    forAllStories(dungeonStory(style), (open, requests) => {
      const table = open();
      return requests.filter((request) => {
        perform(table, request);
        const { status, settings, seats } = table.view(null);
        if (status !== "playing") return false;
        for (const viewer of viewersOf(table)) {
          const { view, reveal } = table.view(viewer);
          expect(reveal).toBeNull();
          if (seats[viewer]?.inRound)
            expectOnlyWhatWasNear(view, table.game.state.round.position.players[viewer]);
          else if (!settings.open) {
            expect(view).toMatchObject({ look: [], others: [], deeds: [], memory: { rows: [] } });
          }
        }
        return true;
      }).length;
    }));
});

function expectOnlyWhatWasNear({ memory, others, position }, { route, items }) {
  const reach = items.includes("L") ? 3 : 2;
  const isNear = ([x, y], [fromX, fromY]) => {
    const [dx, dy] = [Math.abs(x - fromX), Math.abs(y - fromY)];
    return Math.max(dx, dy) <= reach && dx + dy <= reach + 1;
  };
  const walked = [[0, 0]];
  for (const step of route) {
    const [x, y] = walked.at(-1);
    walked.push([x + (step === "E") - (step === "W"), y + (step === "S") - (step === "N")]);
  }
  const known = memory.rows.flatMap((row, y) =>
    [...row].flatMap((tile, x) => (tile === " " ? [] : [[x + memory.left, y + memory.top]])),
  );
  expect(known.filter((tile) => !walked.some((place) => isNear(tile, place)))).toEqual([]);
  expect(others.filter((other) => !isNear(other.position, position))).toEqual([]);
}

test("a game that is open to view shows spectators and latecomers everything, and players no more", () => {
  const more = { settings: { open: true }, joined: 1 };
  const table = dungeon("win 1\n.........G.E", [0, 0], ["human", "human"], more);
  table.play(0, { type: "start" });
  table.join("late");
  const before = asStored(table.view(null));
  const { change } = table.act(0, ...steps("EE")).value;
  const after = advance(table.definition.rules, before, table.game.update(null, change));
  expect(after.view).toMatchObject({
    memory: { rows: [".........G.E"] },
    others: [{ seat: 0, position: [2, 0] }],
  });
  expect(table.view(1).view).toEqual(after.view);
  expect(JSON.stringify([table.view(0).view.memory, table.game.update(0, change)])).not.toContain(
    "G",
  );
  expect(table.view(0).settings.open).toBe(true);
});

test("whoever takes a freed seat gets nothing of what its last holder saw", () => {
  const table = dungeon("win 1\n.G..E", [0, 0], ["human", "human"]);
  table.play(1, RESIGN, { type: "free", seat: 1 });
  expect(table.join("late").value.answer).toBe(1);
  expect(table.view(1).view).toEqual(table.view(null).view);
});
