import { expect, test } from "vitest";
import { isToMove } from "../../shared/game/view.ts";
import { foresee } from "../../web/games/dungeon/pilot/foresight.ts";
import { PICKUP, step, steps } from "../support/actions.ts";
import { arena, dungeon, host } from "../support/engine.ts";
import { BULK } from "../support/long.ts";
import { dungeonStory, forAllStories, perform } from "../support/stories.ts";

const after = (game, route) =>
  steps(route).reduce((seen, action) => foresee(seen, action).value, game);

test("steps onto known tiles and a pickup are foreseen, and a step into the dark is not", () => {
  const ahead = after(dungeon("win 1\n.G...E", [0, 0]).view(), "E*E");
  expect(ahead.view).toMatchObject({ position: [2, 0], gold: 1 });
  expect(foresee(ahead, step("E"))).toBeUndefined();
});

test("a wall is refused without asking, and so is picking up nothing", () => {
  const game = dungeon("win 1\n#.GE", [1, 0]).view();
  expect([step("W"), PICKUP].map((action) => foresee(game, action).error.code)).toEqual([
    "wall",
    "no_gold",
  ]);
});

test("a step onto a tile that was only seen under a rival is not foreseen, since gold may lie there", () => {
  const options = { mapText: "win 1\n....G.E", start: [0, 0], pace: "live" };
  const table = host("dungeon", { options, seats: ["human", "human"] });
  table.play(1, ...steps("EEEE"));
  expect(foresee(table.play(0, ...steps("EEE")), step("E"))).toBeUndefined();
  expect(foresee(table.play(0, step("E")), PICKUP).value.view.gold).toBe(1);
});

test("in the arena, somebody who is in the way may have gone, so the server is asked", () => {
  expect(foresee(arena("win 1\n12GE").view(), step("E"))).toBeUndefined();
});

test("the turn passes to the next person when the points run out", () => {
  const game = arena("win 1\n1..2GE").view();
  expect([after(game, "EWEWE").toMove, after(game, "EWEWEW").toMove]).toEqual([[0], [1]]);
});

test.each(["classic", "arena"])(
  "what is foreseen in %s is what the game then does",
  BULK,
  (variant) =>
    forAllStories(dungeonStory({ variant }), (open, requests) => {
      const table = open();
      return requests.filter((request, index) => {
        perform(table, request);
        const [game, action] = [table.view(), step("NESW"[index % 4])];
        const foreseen = isToMove(game) && foresee(game, action);
        if (!foreseen) return false;
        expect(table.act(0, action).error).toEqual(foreseen.error);
        if (foreseen.ok) expect(table.view().view.position).toEqual(foreseen.value.view.position);
        return true;
      }).length;
    }),
);
