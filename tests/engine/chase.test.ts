import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CHASE } from "../../shared/dungeon/variants.ts";
import { Playback } from "../../shared/game/replay/playback.ts";
import {
  attack,
  EXIT,
  LOOK,
  PICKUP,
  RESIGN,
  RESTART,
  step,
  steps,
  WAIT,
} from "../support/actions.ts";
import { chase, dungeon, host } from "../support/engine.ts";
import { BULK } from "../support/long.ts";
import {
  dungeonAction,
  dungeonStory,
  forAllStories,
  perform,
  SETTINGS,
} from "../support/stories.ts";

const [HERO, VILLAIN] = [0, 1];

/** One seat plays these, and the other waits out each of its turns. */
function playWhileOtherWaits(table, seat, ...actions) {
  for (const action of actions) {
    if (!table.view().toMove.includes(seat)) table.play(1 - seat, WAIT);
    table.play(seat, action);
  }
  return table.view(seat);
}

describe("a look", () => {
  test("is five full rows, with the hero as P and the villain as B, whoever asks", () => {
    const table = chase(`
      win 1
      G#..E
      .P.#.
      ...B.`);
    expect(table.play(HERO, LOOK).view.look).toEqual(["#####", "#G#..", "#.P.#", "#...B", "#####"]);
    expect(table.play(VILLAIN, LOOK).view.look).toEqual([
      "#..E#",
      "P.#.#",
      "..B.#",
      "#####",
      "#####",
    ]);
  });

  test("is the only way to see: there is none at the start, and a step shows nothing", () => {
    const table = chase("win 1\nP.GE");
    expect(table.view().view).toMatchObject({ look: [], memory: { rows: ["?"] } });
    expect(table.play(HERO, ...steps("EE")).view).toMatchObject({
      look: [],
      position: [2, 0],
      memory: { rows: ["???"] },
    });
  });

  test("stays as it was while the villain moves, and is dated", () => {
    const table = chase("win 1\nP.B....GE");
    table.play(HERO, LOOK);
    const first = { turn: 1, from: [0, 0], other: [2, 0] };
    playWhileOtherWaits(table, VILLAIN, ...steps("EE"));
    expect(table.view().view.look[2]).toBe("##P.B");
    expect(table.play(HERO, LOOK).view.chase).toMatchObject({
      looks: [first, { turn: 3, from: [0, 0], other: null }],
      sighting: first,
    });
  });
});

test.each([
  [step("N"), false],
  [PICKUP, false],
  [step("E"), true],
  [LOOK, true],
  [WAIT, true],
])("%j is accepted, and takes a turn", (action, succeeded) => {
  const { toMove, view } = chase("win 1\nP.GEB").play(HERO, action);
  expect(toMove).toEqual([VILLAIN]);
  expect(view.chase).toMatchObject({
    latest: { action, succeeded },
    turns: { hero: 1, villain: 0 },
  });
});

test("each variant refuses the actions of the others, and names its own", () => {
  expect(chase("win 1\nPGE").act(HERO, attack("E")).error).toEqual({
    code: "arena_only",
    message: 'Only the arena has "attack". Use move, pickup, look, wait or exit.',
  });
  expect(dungeon("win 1\n.GE", [0, 0]).act(0, LOOK).error).toEqual({
    code: "chase_only",
    message: 'Only the chase has "look". Use move or pickup.',
  });
});

test("a coin goes to whoever takes it first, and the other learns that only by trying or looking", () => {
  const table = chase("win 1\nPGB.GE");
  table.play(HERO, LOOK);
  playWhileOtherWaits(table, VILLAIN, ...steps("W*EE"));
  const seen = () => table.view().view.memory.rows[2];
  expect(seen()).toBe("##?G?");
  const { view } = playWhileOtherWaits(table, HERO, ...steps("E*"));
  expect(view).toMatchObject({ gold: 0, scores: [{ moves: 1 }, { gold: 0, moves: 0 }] });
  expect(seen()).toBe("##?.?");
});

describe("the end", () => {
  const MAP = "win 1\nEGPB.GE";
  test.each([
    ["the hero leaves by an exit with the gold", HERO, [...steps("W*W"), EXIT], [HERO], "escaped"],
    ["the villain does", VILLAIN, [...steps("EE*E"), EXIT], [VILLAIN], "escaped"],
    ["the villain steps onto the hero", VILLAIN, steps("W"), [VILLAIN], "caught"],
    ["the hero steps onto the villain", HERO, steps("E"), [VILLAIN], "caught"],
    ["the hero quits without the gold", HERO, [...steps("WW"), EXIT], [VILLAIN], "quit_early"],
    ["the hero quits off an exit", HERO, [...steps("W*"), EXIT], [VILLAIN], "quit_early"],
    ["the hero gives up", HERO, [RESIGN], [VILLAIN], "resigned"],
  ])("comes when %s", (_, seat, actions, winners, reason) => {
    expect(playWhileOtherWaits(chase(MAP), seat, ...actions).outcome).toEqual({ winners, reason });
  });

  test("does not come by standing on an exit, even one that needs no gold", () => {
    const table = chase("win 0\nP.", { under: "E" });
    expect(table.play(HERO, WAIT).status).toBe("playing");
    expect(table.play(HERO, EXIT).outcome.winners).toEqual([HERO]);
  });

  test("has no winner when a hero who is alone quits early", () => {
    expect(chase("win 1\nPGE").play(HERO, EXIT).outcome).toEqual({
      winners: [],
      reason: "quit_early",
    });
  });

  test.each([[EXIT], [RESIGN]])("waits for the hero after the villain's %j", (action) => {
    const table = chase(MAP);
    playWhileOtherWaits(table, VILLAIN, WAIT, action);
    expect(table.view()).toMatchObject({ toMove: [HERO], view: { chase: { villain: null } } });
    expect(table.play(HERO, ...steps("EEE*E"), EXIT).outcome.winners).toEqual([HERO]);
  });

  test("is a draw once both have had the most turns", () => {
    const table = chase(MAP);
    playWhileOtherWaits(table, HERO, ...Array(CHASE.turns).fill(WAIT));
    expect(table.view().status).toBe("playing");
    expect(table.play(VILLAIN, WAIT).outcome).toEqual({ winners: [], reason: "stalemate" });
  });

  test("reveals each one's gold, and how near they came on foot", () => {
    const table = chase(`
      win 1
      P#B
      G#.
      ..E`);
    playWhileOtherWaits(table, HERO, ...steps("S*SN"), RESIGN);
    expect(table.view().reveal.chase).toEqual({ gold: [1, 0], nearest: { steps: 4, turn: 3 } });
  });
});

test("a turn that the clock passes counts as a turn, with no action", () => {
  const table = chase("win 1\nP.GEB", { settings: { clock: 5 } });
  table.play(HERO, LOOK);
  table.play(VILLAIN, WAIT);
  table.wait(5000);
  expect(table.view().view.chase).toMatchObject({ turns: { hero: 2 }, latest: null });
});

describe("the seats", () => {
  const rolesAfterRematch = (table) => {
    table.play(0, RESIGN);
    for (const seat of [0, 1]) if (table.view().seats[seat].person) table.act(seat, RESTART);
    return [0, 1].map((seat) => table.view(seat).view.chase.role);
  };

  test("swap parts in a rematch of friends", () => {
    expect(rolesAfterRematch(chase("win 1\nP.GEB"))).toEqual(["villain", "hero"]);
  });

  test("keep their parts against a bot", () => {
    const table = chase("win 1\nP.GE......B", { seats: ["human", "random"] });
    expect(rolesAfterRematch(table)).toEqual(["hero", "villain"]);
  });

  test("give the hero's part, start and opening to the one that first names", () => {
    const table = chase("win 1\nPGE..B", { options: { first: 1 } });
    expect(table.play(1, LOOK).view.look[2]).toBe("##PGE");
  });

  test("are two at most", () => {
    const seats = ["human", "random", "random"];
    expect(() => host("dungeon", { options: { variant: "chase" }, seats })).toThrow(
      "These rules are for at most 2 players, not 3.",
    );
  });
});

test("the hero starts on every tile but gold, and the villain on every other", () => {
  const options = { variant: "chase", mapText: "win 1\n.GE" };
  const starts = Array.from({ length: 60 }, (_, seed) =>
    host("dungeon", { options, seats: ["human", "human"], seed })
      .play(HERO, RESIGN)
      .reveal.routes.map(({ start }) => start[0])
      .join(""),
  );
  expect(new Set(starts)).toEqual(new Set(["01", "02", "20", "21"]));
  expect(() => host("dungeon", { options: { ...options, start: [1, 0] } })).toThrow(
    "The hero cannot start at 1,0: choose a tile with no gold.",
  );
});

test("a replay tells a try that failed from one that worked", () => {
  const table = chase("win 1\nPGE");
  table.play(HERO, LOOK, ...steps("N*E*"), EXIT);
  const playback = Playback.of(table.definition, table.replay().value).value;
  expect(
    [1, 2, 3, 4, 5, 6].map((count) => playback.caption(count).replace("Player 1 ", "")),
  ).toEqual([
    "looks around.",
    "walks into a wall to the north.",
    "finds nothing to pick up.",
    "moves east.",
    "picks up.",
    "tries to get out, and fails.",
  ]);
});

test("whatever one player does, the other and the spectators are told the same", BULK, () => {
  // Too far apart to meet, or to see each other's coins go.
  const MAP = `win 1\nGPG${".".repeat(30)}GBG\nG.E${"#".repeat(30)}E.G`;
  const quiet = dungeonAction({ variant: "chase" }).filter(({ type }) => type !== "exit");
  const turns = fc.array(quiet, { minLength: 12, maxLength: 12 });
  const heard = (seat, own, others) => {
    const table = chase(MAP);
    return own.flatMap((_, turn) =>
      [HERO, VILLAIN].map((mover) => {
        const { change } = table.act(mover, (mover === seat ? own : others)[turn]).value;
        return JSON.stringify(
          [seat, null].map((viewer) => [table.game.update(viewer, change), table.view(viewer)]),
        );
      }),
    );
  };
  fc.assert(
    fc.property(fc.constantFrom(HERO, VILLAIN), turns, turns, turns, (seat, own, one, other) => {
      expect(heard(seat, own, one)).toEqual(heard(seat, own, other));
    }),
    SETTINGS,
  );
});

test("gold is conserved, turns alternate, and sharing a tile always ends the round", BULK, () => {
  let catches = 0;
  forAllStories(
    dungeonStory({ variant: "chase" }),
    (open, requests) => {
      const table = open();
      const coinsIn = (rows) => rows.join("").split("G").length - 1;
      return requests.filter((request) => {
        perform(table, request);
        const { round, options, outcome } = table.game.state;
        if (!round) return false;
        const { rows, players, chase } = round.position;
        const held = players.reduce((total, player) => total + (player?.gold ?? 0), 0);
        expect(coinsIn(rows) + held).toBe(coinsIn(options.map.rows));
        const hero = players[chase.hero];
        const villain = players.find((player) => player && player !== hero && !player.isOut);
        if (!villain) return true;
        expect([0, 1]).toContain(hero.turns - villain.turns);
        const isCaught = String(hero.position) === String(villain.position);
        expect(outcome?.reason === "caught").toBe(isCaught);
        catches += isCaught;
        return true;
      }).length;
    },
    { numRuns: 100 },
  );
  expect(catches).toBeGreaterThan(20);
});
