import { describe, expect, test } from "vitest";
import { makeReplayFile, parseReplayFile } from "../../shared/game/replay/replay-file.ts";
import { earlierName } from "../../shared/game/seats.ts";
import { LIMITS } from "../../shared/limits.ts";
import { DEFINITIONS } from "../../shared/registry.ts";
import { chat, RESIGN, RESTART, step, take } from "../support/actions.ts";
import { dungeon, host } from "../support/engine.ts";
import { BULK } from "../support/long.ts";
import { forAllStories, perform, STORIES } from "../support/stories.ts";

const PAIR = ["human", "human"];
const free = (seat) => ({ type: "free", seat });
const rename = (name) => ({ type: "rename", name });
const opened = (replay) => parseReplayFile(makeReplayFile(replay), DEFINITIONS);

/** Ada and Cat have each taken one stick of seven, and Cat's seat has gone to Perfect. */
function withCatAway() {
  const table = host("sticks", { options: { count: 7 }, seats: PAIR, joined: 0 });
  table.join("ada", "Ada");
  table.join("cat", "Cat");
  table.play(0, take(1));
  table.play(1, take(1));
  table.where[1] = "away";
  table.play(0, { type: "addbot", bot: "perfect", seat: 1 });
  return table;
}

describe("a replay", () => {
  test("names whoever held each seat at each step", () => {
    const table = withCatAway();
    table.play(0, take(1), rename("Countess"), take(1));
    const playback = opened(table.replay().value).value;
    expect([1, 2, 3, 4, 5].map((count) => playback.caption(count))).toEqual([
      "Ada takes 1 stick.",
      "Cat takes 1 stick. Perfect takes over from Cat.",
      "Ada takes 1 stick.",
      "Perfect takes 3 sticks. Ada is now Countess.",
      "Countess takes 1 stick.",
    ]);
    const namesAfter = (count) => playback.viewAfter(count, null).seats.map(({ name }) => name);
    expect([5, 1].map(namesAfter)).toEqual([
      ["Countess", "Perfect"],
      ["Ada", "Cat"],
    ]);
  });

  test("gives a latecomer no part in the round of the seat's last holder", () => {
    const table = dungeon("win 0\n..E", [0, 0], PAIR);
    table.play(1, rename("Bob"), free(1));
    table.join("dora", "Dora");
    table.play(0, step("E"), step("E"));
    expect(opened(table.replay().value).value.playersAfter(3)[1].name).toBe("Bob");
  });

  test("whose handovers come after its last step is refused", () => {
    const table = withCatAway();
    table.play(0, RESIGN);
    const replay = table.replay().value;
    replay.handovers[0].after = 99;
    expect(opened(replay).error.message).toContain("handovers do not fit");
  });
});

describe.each(STORIES)("$name", BULK, ({ story }) => {
  test("a replay ends with the names that the table had for those still playing", () =>
    forAllStories(story, (open, requests) => {
      const table = open();
      return requests.filter((request) => {
        const hasEnded = perform(table, request).value?.change?.entries.some(
          ({ type }) => type === "end",
        );
        const { status, seats } = table.view(null);
        if (!hasEnded || status !== "over") return false;
        const playback = opened(table.replay().value).value;
        const names = playback.playersAfter(playback.length).map(({ name }) => name);
        for (const [seat, { playing, name }] of seats.entries()) {
          if (playing) expect(names[seat]).toBe(name);
        }
        return true;
      }).length;
    }));
});

test("each step of a round is its own player's, in the game and in its replay", () => {
  const table = withCatAway();
  table.play(0, take(1), take(1), free(1));
  table.join("zed", "Zed");
  const namesIn = ({ seats }) => [2, 4].map((step) => earlierName(seats[1], step) ?? seats[1].name);
  const replayed = opened(table.replay().value).value.viewAfter(5, null);
  expect([table.view(), replayed].map(namesIn)).toEqual(Array(2).fill(["Cat", "Perfect"]));
});

test("a person's wins leave with them, and come back with them", () => {
  const table = host("sticks", { seats: PAIR });
  table.play(0, RESIGN);
  const winsOf = (key) => {
    table.play(1, free(1));
    table.join(key);
    return table.view().seats[1].wins;
  };
  expect(["dora", "key 1"].map(winsOf)).toEqual([0, 1]);
});

test("a bot's wins leave with it, and come back with it", () => {
  const table = host("sticks", { seats: ["human", "perfect"] });
  const winsWith = (bot) => table.play(0, RESIGN, { ...RESTART, bot }).seats[1].wins;
  expect(["perfect", "perfect", "random", "perfect", "random"].map(winsWith)).toEqual([
    1, 2, 0, 3, 1,
  ]);
});

test("a bot that is handed the winner's seat after the round did not play in it", () => {
  const table = host("sticks", { seats: PAIR });
  table.play(0, RESIGN);
  table.where[1] = "away";
  const { seats } = table.play(0, { type: "addbot", bot: "random", seat: 1 });
  expect(seats[1]).toMatchObject({ inRound: false, wins: 0 });
});

describe("somebody whose seat went to a bot", () => {
  test.each([
    ["their own key", "cat", undefined],
    ["a new key, naming the old one", "new", "cat"],
  ])("takes it back with %s, and plays on", (_, key, formerKey) => {
    const table = withCatAway();
    const { standsInFor } = table.view().seats[1];
    expect(standsInFor.name).toBe("Cat");
    expect(table.join("stranger").error.code).toBe("game_full");
    expect(table.comeBack(key, formerKey).value.answer).toBe(1);
    table.play(0, take(1));
    expect(table.play(1, take(3)).seats[1]).toEqual({
      ...table.view().seats[0],
      name: "Cat",
      person: standsInFor.person,
      grant: expect.any(Number),
      earlier: [{ name: "Cat", until: 2 }],
    });
  });

  test("has not agreed to a restart by coming back", () => {
    const table = dungeon("win 1\n..GE", [0, 0], [...PAIR, "human"]);
    table.where[2] = "away";
    table.play(0, { type: "addbot", bot: "random", seat: 2 }, RESTART);
    table.join("key 2");
    expect(table.play(1, RESTART)).toMatchObject({ round: 1, proposal: { agreed: [0, 1] } });
  });

  test("is not forgotten however many others come and go", () => {
    const table = host("dungeon", { seats: [...PAIR, "human"], joined: 2 });
    table.where[1] = "away";
    table.play(0, { type: "addbot", bot: "random", seat: 1 });
    for (let visit = 0; visit < 2 * LIMITS.leaversKept; visit++) {
      table.join(`visitor ${visit}`);
      table.play(2, free(2));
    }
    expect(table.game.state.leavers).toHaveLength(LIMITS.leaversKept + 1);
    expect(table.join("key 1").value.answer).toBe(1);
  });
});

test("a line of chat names its person, who is the same after leaving and not the next in that seat", () => {
  const table = host("dungeon", { seats: [...PAIR, "human", "human"], joined: 2 });
  const speak = (seat) => table.play(seat, chat("Hi")).chat.at(-1).person;
  const bob = speak(1);
  table.play(1, free(1));
  expect(speak(table.join("dora").value.answer)).not.toBe(bob);
  expect(speak(table.join("key 1").value.answer)).toBe(bob);
});

describe("a rate", () => {
  const LINES = Array(LIMITS.rates.lines.burst).fill(chat("Spam"));

  test("is not made whole by leaving and coming back as a stranger", () => {
    const table = host("sticks", { seats: PAIR });
    table.play(1, ...LINES, free(1));
    table.join("stranger");
    expect(table.act(1, chat("More")).error).toMatchObject({ code: "too_fast", retryMs: 1000 });
  });

  test("follows its person to another seat", () => {
    const table = host("dungeon", { seats: [...PAIR, "human", "human"], joined: 2 });
    table.play(1, ...LINES, free(1));
    table.join("dora");
    expect(table.act(table.join("key 1").value.answer, chat("More")).error.code).toBe("too_fast");
  });
});
