import { describe, expect, test } from "vitest";
import { attack, END_TURN, gift, PICKUP, RESIGN, START, step, steps } from "../support/actions.ts";
import { arena, dungeon, host } from "../support/engine.ts";

const playerOf = (table, seat) => table.game.state.round.position.players[seat];

/** Attacks, over as many turns as it takes, until a blow lands. */
function landBlow(table, seat, direction) {
  for (;;) {
    while (!table.view().toMove.includes(seat)) table.play(table.view().toMove[0], END_TURN);
    const { misses } = table.view(seat).view.arena;
    const after = table.play(seat, attack(direction));
    if (after.view.arena.misses === misses) return after;
  }
}

function kill(table, seat, direction, victim) {
  while (table.view().seats[victim].playing) landBlow(table, seat, direction);
  while (table.view().toMove[0] !== seat) table.play(table.view().toMove[0], END_TURN);
}

describe("a turn", () => {
  test("has six points, and passes when they run out or it is ended", () => {
    const table = arena("win 1\n1........2GE");
    expect(table.play(0, ...steps("EEEEE"))).toMatchObject({
      toMove: [0],
      view: { arena: { points: 1 } },
    });
    expect(table.act(1, step("W")).error.code).toBe("not_your_turn");
    expect(table.play(0, step("E"))).toMatchObject({ toMove: [1], view: { arena: { points: 0 } } });
    expect(table.view(1).view.arena).toMatchObject({ points: 6, health: 3, items: "" });
    expect(table.play(1, END_TURN).toMove).toEqual([0]);
  });

  test("has a point less for each item, of which there is one of each at most", () => {
    const table = arena("win 1\n1SSALGE");
    table.play(0, ...steps("E*E"));
    expect(table.act(0, PICKUP).error.message).toBe("You already have a sword.");
    expect(table.play(0, ...steps("E*E*"), END_TURN).view.arena).toMatchObject({
      items: "SAL",
      points: 3,
    });
  });

  test("ends with a potion, which adds a hit point", () => {
    expect(arena("win 1\n1H2GE").play(0, ...steps("E*"))).toMatchObject({
      toMove: [1],
      view: { arena: { health: 4, items: "" } },
    });
  });

  test("loses no point to a refusal", () => {
    const table = arena("win 1\n12GE");
    const refusals = [step("E"), step("N"), PICKUP, attack("W"), gift("E")].map(
      (action) => table.act(0, action).error.code,
    );
    expect(refusals).toEqual(["blocked", "wall", "nothing_here", "nobody_there", "no_gold"]);
    expect(table.view().view.arena.points).toBe(6);
  });
});

test("a lantern shows seven by seven, less the tiles more than four steps away; a bot shows as P", () => {
  const table = arena("win 1\nG..1..2E", ["human", "random"], { under: "L" });
  expect(table.play(0, PICKUP).view.look).toEqual([
    "XX###XX",
    "X#####X",
    "#######",
    "G.....P",
    "#######",
    "X#####X",
    "XX###XX",
  ]);
});

test("gold that one player takes is gone for the others", () => {
  const table = arena("win 2\n1G2GE");
  table.play(0, ...steps("E*W"), END_TURN);
  table.play(1, step("W"));
  expect(table.act(1, PICKUP).error.message).toBe("There is nothing here to pick up.");
});

describe("an attack", () => {
  test("hits three times in four, and costs a point either way", () => {
    const table = arena("win 1\n12GE");
    playerOf(table, 1).health = 5000;
    for (let turn = 0; turn < 500; turn++) {
      table.play(0, ...Array(6).fill(attack("E")));
      table.play(1, END_TURN);
    }
    const hits = 5000 - playerOf(table, 1).health;
    expect(hits + playerOf(table, 0).misses).toBe(3000);
    expect(hits / 3000).toBeCloseTo(0.75, 1.5);
  });

  test.each([
    ["", "", 1],
    ["S", "", 2],
    ["", "A", 0],
    ["S", "A", 1],
  ])("with %j against %j does %i", (own, theirs, damage) => {
    const table = arena("win 1\n12GE");
    playerOf(table, 0).items = own;
    playerOf(table, 1).items = theirs;
    landBlow(table, 0, "E");
    expect(table.view(1).view.arena.health).toBe(3 - damage);
  });

  test("is known only to those who see it", () => {
    const table = arena("win 1\n123....4GE");
    landBlow(table, 0, "E");
    expect([2, 3, null].map((viewer) => table.view(viewer).view.deeds.length > 0)).toEqual([
      true,
      false,
      false,
    ]);
  });
});

describe("one who is out", () => {
  test("leaves a pile that one pickup takes, with any coin under it", () => {
    const table = arena("win 3\n1.GGG2E");
    table.play(0, step("E"), END_TURN);
    table.play(1, ...steps("W*W*W"), END_TURN);
    kill(table, 0, "E", 1);
    expect(table.act(1, END_TURN).error.code).toBe("not_playing");
    expect(table.play(0, ...steps("E*")).view.scores).toMatchObject([{ gold: 3 }, { gold: 0 }]);
  });

  test("on an exit leaves it on the nearest floor, and an item under it is still there", () => {
    const table = arena("win 2\n1EES.2G\n#.#####", undefined, { under: "G" });
    table.play(0, ...steps("*EE"), RESIGN);
    expect(table.play(1, ...steps("WW")).view.look[2]).toBe("EEG..");
    expect(table.play(1, PICKUP).view).toMatchObject({ gold: 1, look: { 2: "EES.." } });
  });

  test("does not hand the last one standing the win", () => {
    const table = arena("win 1\n12GE");
    kill(table, 0, "E", 1);
    expect(table.view().status).toBe("playing");
  });
});

test("a gift can win the round for a neighbour on an exit", () => {
  const table = arena("win 1\n1E2", undefined, { under: "G" });
  table.play(0, PICKUP, END_TURN);
  table.play(1, step("W"), END_TURN);
  expect(table.play(0, gift("E")).outcome).toEqual({ winners: [1], reason: "escaped" });
});

test("players start on different tiles of one region that has room for them all", () => {
  const regions = new Set();
  for (let seed = 0; seed < 60; seed++) {
    const options = { variant: "arena", mapText: "win 1\nG.E#GE#G..E#...." };
    const table = host("dungeon", { options, seats: ["human", "human", "human"], seed });
    const xs = table.game.state.round.position.players.map(({ start }) => start[0]);
    expect(new Set(xs).size).toBe(3);
    regions.add(
      xs.every((x) => x < 3) ? "west" : xs.every((x) => x > 6 && x < 11) ? "east" : "split",
    );
  }
  expect([...regions].sort()).toEqual(["east", "west"]);
});

test("a map with too little room is refused, on making the game or on starting it", () => {
  const crowd = {
    options: { variant: "arena", mapText: "win 1\nGE" },
    seats: ["human", "human", "human"],
  };
  expect(() => host("dungeon", crowd)).toThrow("There is room for 2 players here, not 3.");
  const table = host("dungeon", { ...crowd, settings: { waitForHost: true } });
  expect(table.act(0, START).error.code).toBe("too_many_players");
});

test("classic has none of the arena's actions, and the arena no live pace", () => {
  expect(dungeon("win 1\nG.E", [1, 0]).act(0, END_TURN).error.code).toBe("arena_only");
  expect(() => host("dungeon", { options: { variant: "arena", pace: "live" } })).toThrow(
    "played in turns",
  );
});
