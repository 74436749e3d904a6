import { describe, expect, test } from "vitest";
import { Referee } from "../../shared/dungeon/protocol/referee.ts";
import { randomStream } from "../../shared/game/random.ts";
import { unwrap } from "../../shared/game/result.ts";
import { HeapGame } from "../../shared/heap/heap-game.ts";
import { STICKS } from "../../shared/heap/view.ts";
import { definitionOf } from "../../shared/registry.ts";
import { LocalSession } from "../../shared/session/local-session.ts";
import { BotPlayer, playRound } from "../../shared/session/player.ts";
import { RoundSession } from "../../shared/session/round-session.ts";
import { take } from "../support/actions.ts";
import { asStored } from "../support/engine.ts";

const CHANCE = { newSeed: () => "seed", now: () => 0 };

/** Each way to play in this thread: a person's seat, against these house bots. */
const KINDS = {
  "a whole game"(rules, options, bots) {
    const seats = [{ kind: "human" }, ...bots.map((bot) => ({ kind: "bot", bot }))];
    const world = { ...CHANCE, attendance: () => new Map(), allowsChat: true };
    return unwrap(LocalSession.start(definitionOf(rules), { options, seats }, world));
  },
  "a bare round"(rules, asked, bots) {
    const definition = definitionOf(rules);
    const options = unwrap(definition.configure(asked, CHANCE));
    const setup = { options, lineup: ["human", ...bots.map(() => "bot")], seed: "seed" };
    return new RoundSession(
      definition.rules,
      setup,
      bots.map((id) => definition.bots.get(id)),
    );
  },
};

describe.each(Object.entries(KINDS))("%s", (_, start) => {
  const sticks = () => start("sticks", { count: 6, first: 0 }, ["perfect"]);

  test("answers an action at once, with the bot's reply, and tells its subscribers", () => {
    const session = sticks();
    const seen = [];
    const unsubscribe = session.subscribe(() => seen.push(session.game.view.remaining));
    expect(session.act(take(2)).ok).toBe(true);
    expect(seen.at(-1)).toBe(1);
    unsubscribe();
    session.act(take(1));
    expect([seen.at(-1), session.game.outcome.winners]).toEqual([1, [1]]);
  });

  test("asks again a player that can try again, and tells it why", async () => {
    const session = sticks();
    const [takes, heard] = [[9, 2, 1], []];
    await playRound(session, {
      choose: async () => take(takes.shift()),
      tryAgain: ({ code }) => heard.push(code),
    });
    expect(heard).toEqual(["illegal_take"]);
    expect(session.game.outcome.reason).toBe("took_last");
  });

  test("resigns for any other player that is refused", async () => {
    const session = sticks();
    const result = await playRound(session, { choose: () => take(9) });
    expect(result.error.code).toBe("illegal_take");
    expect(session.game.outcome).toEqual({ winners: [1], reason: "resigned" });
  });

  test("is refereed with no waiting", () => {
    const session = start("dungeon", { mapText: "win 1\n.GE", start: [0, 0] }, []);
    const referee = new Referee(session, { notify: () => {} }).begin();
    const lines = ["HELLO", "MOVE W", "MOVE E", "PICKUP", "MOVE E"];
    expect(lines.map((line) => referee.answer(line).lines)).toEqual([
      "GOLD 1",
      "FAIL",
      "SUCCESS",
      "SUCCESS, GOLD COINS: 1",
      "SUCCESS",
    ]);
    expect(session.game.outcome.winners).toEqual([0]);
  });

  test.each([
    ["sticks", {}, "random"],
    ["dungeon", { map: "cellar" }, "clever"],
    ["dungeon", { map: "pit", variant: "arena" }, "hunter"],
  ])("never changes a view of %s %j that it has handed out", async (rules, options, id) => {
    const session = start(rules, options, [id]);
    const handed = [];
    const keep = () => {
      for (const view of [session.game, session.overhead ?? null])
        handed.push([view, asStored(view)]);
    };
    keep();
    session.subscribe(keep);
    const bot = new BotPlayer(definitionOf(rules).bots.get(id), randomStream("seed", "own"));
    await playRound(session, bot);
    expect(handed.length).toBeGreaterThan(8);
    for (const [view, then] of handed) expect(asStored(view)).toEqual(then);
  });
});

test("a HeapGame whose restart is turned down plays on from where it stood", async () => {
  const choices = [take(2), { type: "restart" }, take(1), take(1)];
  const player = { name: "Ada", choose: () => choices.shift() };
  const game = new HeapGame(STICKS, { count: 4, maxTake: 3, first: 0 }, [player, player], "seed");
  expect(await game.run()).toEqual({ type: "restart" });
  expect(game.heap.remaining).toBe(2);
  expect(await game.run()).toEqual({ type: "over", winners: [1], reason: "took_last" });
});
