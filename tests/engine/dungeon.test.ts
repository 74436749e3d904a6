import { describe, expect, test } from "vitest";
import { dungeon as definition } from "../../shared/dungeon/definition.ts";
import { bundledMaps } from "../../shared/dungeon/map/bundled.ts";
import { regionsOf } from "../../shared/dungeon/map/regions.ts";
import { parseReplyLine } from "../../shared/dungeon/protocol/parse-reply.ts";
import { PICKUP, RESIGN, RESTART, step, steps } from "../support/actions.ts";
import { dungeon, host } from "../support/engine.ts";

const HALL = `
  win 1
  #########
  #.G....E#
  #########`;

describe("alone", () => {
  test("a look is five by five without its corners; walls hide nothing, and outside is wall", () => {
    const table = dungeon(
      `
      win 1
      .#G
      S#E
      ...`,
      [0, 0],
    );
    expect(table.view().view.look).toEqual(["X###X", "#####", "##.#G", "##.#E", "X#..X"]);
  });

  test("gold is picked up once, and the exit opens only with enough", () => {
    const table = dungeon(HALL, [6, 1]);
    expect(table.play(0, ...steps("E")).status).toBe("playing");
    expect(table.play(0, ...steps("WWWWW*")).view).toMatchObject({ gold: 1, goal: 1 });
    expect(table.act(0, PICKUP).error.code).toBe("no_gold");
    expect(table.play(0, ...steps("EEEEE"))).toMatchObject({
      outcome: { winners: [0], reason: "escaped" },
      reveal: {
        rows: ["#########", "#.G....E#", "#########"],
        routes: [{ start: [6, 1], moves: "EWWWWWEEEEE" }],
      },
    });
  });

  test("a wall's refusal names the open ways", () => {
    expect(dungeon(HALL, [3, 1]).act(0, step("N")).error).toEqual({
      code: "wall",
      message: "There is a wall to the north. You can go east or west.",
    });
  });

  test("starting on an exit with enough gold wins at once", () => {
    expect(dungeon("win 0\n.E", [1, 0]).view().outcome.winners).toEqual([0]);
  });

  test("memory holds what was seen, measured from the start", () => {
    expect(dungeon(HALL, [3, 1]).play(0, ...steps("W*W")).view).toMatchObject({
      position: [-2, 0],
      memory: { left: -4, top: -2, rows: [" ##### ", "#######", "##.....", "#######", " ##### "] },
    });
  });

  test("players start on every tile from which they can win, and on no other", () => {
    const starts = new Set();
    for (let seed = 0; seed < 100; seed++) {
      const table = dungeon("win 1\nG.E#.E#G.", undefined, ["human"], { seed });
      starts.add(table.play(0, RESIGN).reveal.routes[0].start.join());
    }
    expect([...starts].sort()).toEqual(["0,0", "1,0", "2,0"]);
  });

  test("a chosen start must be one from which to win, and lapses with its map", () => {
    expect(definition.configure({ mapText: HALL, start: [0, 0] }).error.message).toBe(
      "Nobody can start at 0,0: it is wall. 1,1 would do.",
    );
    const table = dungeon(HALL, [3, 1]);
    table.play(0, { ...RESTART, options: { map: "snail" } });
    expect(table.game.state.options.start).toBeNull();
  });
});

describe("a race", () => {
  const race = (count = 2) => dungeon(HALL, [1, 1], Array(count).fill("human"));

  test("all start together, pass through each other, and each may take each coin", () => {
    const table = race();
    table.play(0, step("E"));
    expect(table.view(1).view.look[2]).toBe("##.P.");
    expect(table.play(1, step("E")).view.look[2]).toBe("#.G..");
    table.play(0, PICKUP);
    expect(table.play(1, PICKUP).view.scores).toEqual([
      { gold: 1, moves: 1 },
      { gold: 1, moves: 1 },
    ]);
  });

  test("a refused action costs no turn, and the first one out wins", () => {
    const table = race();
    table.act(0, step("W"));
    for (const action of steps("E*EEEE")) for (const seat of [0, 1]) table.play(seat, action);
    expect(table.play(0, step("E")).outcome.winners).toEqual([0]);
  });

  test("the others go on without one who resigns, until nobody is left", () => {
    const table = race(3);
    table.play(0, step("E"), RESIGN);
    expect(table.play(1, RESIGN).toMove).toEqual([2]);
    expect(table.view(2).view).toMatchObject({ others: [], look: { 2: "##.G." } });
    expect(table.play(2, step("E")).toMove).toEqual([2]);
    expect(table.play(2, RESIGN).outcome).toEqual({ winners: [], reason: "resigned" });
  });

  test("eight may race, and not nine", () => {
    expect(race(8).view().status).toBe("playing");
    expect(() => race(9)).toThrow("Give 1 to 8 seats, not 9.");
  });
});

test("there are at least six bundled maps, each all of a piece, and a default among them", () => {
  expect(bundledMaps.size).toBeGreaterThanOrEqual(6);
  for (const [id, { rows }] of bundledMaps) expect(regionsOf(rows), id).toHaveLength(1);
  expect(host("dungeon").view().options.map).toBe("cellar");
});

test("a referee's number that cannot be held exactly is passed over", () => {
  const lines = ["GOLD 9007199254740991", "AP 9007199254740993", `HITMOD -${"9".repeat(400)}`];
  expect(lines.map(parseReplyLine)).toEqual([
    { type: "gold", number: Number.MAX_SAFE_INTEGER },
    undefined,
    undefined,
  ]);
});
