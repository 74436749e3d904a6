import { describe, expect, test } from "vitest";
import { dungeonBots } from "../../shared/dungeon/bots/house-bots.ts";
import { bundledMaps } from "../../shared/dungeon/map/bundled.ts";
import { dungeonRules } from "../../shared/dungeon/rules/rules.ts";
import { unwrap } from "../../shared/game/result.ts";
import { Round } from "../../shared/game/round.ts";
import { END_TURN, PICKUP } from "../support/actions.ts";
import { arena } from "../support/engine.ts";
import { BULK, bulk } from "../support/long.ts";

const MOST_STEPS = 20_000;
const ROUNDS = bulk(5, 200);

test.each([...bundledMaps.keys()])(
  "four bots finish 99 in 100 rounds on %s with a winner, and are never refused",
  BULK,
  (id) => {
    const options = { variant: "arena", pace: "turns", map: bundledMaps.get(id), first: "random" };
    let won = 0;
    for (let seed = 0; seed < ROUNDS; seed++) {
      // Every mix, from four of one to four of the other.
      const bots = [0, 1, 2, 3].map((seat) =>
        dungeonBots.get(seat < seed % 5 ? "hunter" : "clever"),
      );
      const lineup = bots.map(() => "bot");
      const round = Round.begin(dungeonRules, { options, lineup, seed: `${id}/${seed}` });
      while (!round.outcome && round.state.steps < MOST_STEPS) {
        const [seat] = round.toMove;
        unwrap(round.take(round.consult(bots[seat], seat)));
      }
      if (round.outcome?.winners.length) won++;
    }
    expect(won).toBeGreaterThanOrEqual(0.99 * ROUNDS);
  },
);

describe("a house bot", () => {
  const deedsOf = (table, type) =>
    table.game.state.round.position.deeds.filter((deed) => deed.seat === 1 && deed.type === type);
  const playerOf = (table, seat) => table.game.state.round.position.players[seat];
  const ROOM = "win 2\n1..2..G..E\n.........G";

  test("takes the items near its way", () => {
    const table = arena("win 1\n1#2SA......GE\n.............", ["human", "clever"]);
    table.play(0, END_TURN);
    expect(playerOf(table, 1).items).toBe("SA");
  });

  test("hunter goes after one who carries gold, and clever does not", () => {
    for (const [bot, attacks] of [
      ["hunter", true],
      ["clever", false],
    ]) {
      const table = arena("win 2\n1.2..G..E\n........G", ["human", bot], { under: "G" });
      table.play(0, PICKUP, END_TURN);
      expect(deedsOf(table, "hit").length > 0, bot).toBe(attacks);
    }
  });

  test("hunter leaves one with no gold alone", () => {
    const table = arena(ROOM.replace("1..", ".1."), ["human", "hunter"]);
    table.play(0, END_TURN);
    expect(playerOf(table, 0).health).toBe(3);
  });

  test("walks round somebody who is in its way", () => {
    const table = arena("win 1\n21G......E\n...#######", ["human", "clever"]);
    expect(table.play(0, END_TURN).view).toMatchObject({
      scores: [{}, { gold: 1 }],
      arena: { health: 3 },
    });
  });

  test("backs away when one blow would finish it", () => {
    const table = arena("win 1\n......2G1.E", ["human", "clever"]);
    playerOf(table, 1).health = 1;
    table.play(0, END_TURN);
    expect(playerOf(table, 1).route[0]).toBe("W");
  });
});
