import { describe, expect, test } from "vitest";
import { makeReplayFile, parseReplayFile } from "../../shared/game/replay/replay-file.ts";
import { Round } from "../../shared/game/round.ts";
import { advance } from "../../shared/game/view.ts";
import { DEFINITIONS } from "../../shared/registry.ts";
import { chat, RESIGN, RESTART } from "../support/actions.ts";
import { asStored } from "../support/engine.ts";
import { BULK, bulk } from "../support/long.ts";
import { dungeonStory, forAllStories, perform, STORIES, viewersOf } from "../support/stories.ts";

describe.each(STORIES)("$name", BULK, ({ story, moves }) => {
  test("a refused action leaves the state as it was", () =>
    forAllStories(story, (open, requests) => {
      const table = open();
      return requests.filter((request) => {
        const before = JSON.stringify(table.game.state);
        if (perform(table, request).ok) return false;
        expect(JSON.stringify(table.game.state)).toBe(before);
        return true;
      }).length;
    }));

  test("each viewer's events fold to its view", () =>
    forAllStories(story, (open, requests) => {
      const table = open();
      let views = viewersOf(table).map((viewer) => asStored(table.view(viewer)));
      return requests.filter((request) => {
        const change = perform(table, request).value?.change;
        if (!change) return false;
        // Whoever loses a seat is sent a whole view, and presence is sent apart from events.
        views = views.map((view) => ({
          ...(change.entries.some(({ type, seat }) => type === "reseat" && seat === view.you)
            ? asStored(table.view(view.you))
            : advance(table.definition.rules, view, asStored(table.game.update(view.you, change)))),
          ...table.game.presence,
        }));
        expect(views).toEqual(viewersOf(table).map(table.view));
        return true;
      }).length;
    }));

  test("a view that has been handed out never changes", () =>
    forAllStories(story, (open, requests) => {
      const table = open();
      const handed = requests.map((request) => {
        const change = perform(table, request).value?.change;
        const sent = [null, 0].map((viewer) => [
          table.view(viewer),
          table.game.update(viewer, change),
        ]);
        return [sent, JSON.stringify(sent)];
      });
      for (const [sent, then] of handed) expect(JSON.stringify(sent)).toBe(then);
      return handed.length;
    }));

  test("while a round is on, some person can act", () =>
    forAllStories(story, (open, requests) => {
      const table = open();
      return requests.filter((request) => {
        perform(table, request);
        const { status, toMove, seats } = table.view(null);
        if (status !== "playing") return false;
        const seat = toMove.find((each) => seats[each].kind === "human" && seats[each].taken);
        const isAccepted = (action) => {
          const round = new Round(table.definition.rules, asStored(table.game.state.round));
          return round.take({ type: "play", seat, action }).ok;
        };
        expect(moves.some(isAccepted)).toBe(true);
        return true;
      }).length;
    }));

  test("whatever went before, those in a round can end it in a game that is full", () =>
    forAllStories(
      story,
      (open, requests) => {
        const table = open();
        for (const request of requests) perform(table, request);
        if (table.view().status !== "playing") table.act(0, RESTART);
        table.isFull = true;
        table.wait(2000);
        const { status, toMove, seats } = table.view(null);
        if (status !== "playing") return 0;
        const mover = toMove.find((each) => seats[each].person);
        expect(table.act(mover, chat("Hi")).error.code).toBe("game_too_large");
        expect(moves.some((move) => table.act(mover, move).ok)).toBe(true);
        for (const seat of seats.keys()) if (seats[seat].person) table.act(seat, RESIGN);
        expect(table.view().status).toBe("over");
        return 1;
      },
      { fewest: 4 },
    ));

  test("a replay gives the same round", () =>
    forAllStories(story, (open, requests) => {
      const table = open();
      const endings = new Map();
      for (const request of requests) {
        perform(table, request);
        const { status, round } = table.view();
        if (status === "over") endings.set(round, asStored(table.game.state.round));
      }
      for (const [round, ending] of endings) {
        const replay = table.replay(round).value;
        const again = Round.begin(table.definition.rules, replay).retake(replay.steps);
        expect(asStored(again.state)).toEqual(ending);
        expect(again.outcome?.winners ?? []).toEqual(replay.outcome.winners);
        expect(parseReplayFile(makeReplayFile(replay), DEFINITIONS).error).toBeUndefined();
      }
      return endings.size;
    }));

  test("waking from the log, or from a snapshot before every action, gives the same game", () =>
    forAllStories(story, (open, requests) => {
      const [awake, sleepy] = [open(), open()];
      for (const request of requests) {
        sleepy.wakeFromSnapshot();
        perform(awake, request);
        perform(sleepy, request);
      }
      expect(sleepy.game.state).toEqual(awake.game.state);
      expect(awake.wokenFromLog().state).toEqual(awake.game.state);
      return awake.game.state.version;
    }));
});

test("in the arena, gold is conserved and no two players share a tile", BULK, () => {
  let drops = 0;
  forAllStories(
    dungeonStory({ variant: "arena" }),
    (open, requests) => {
      const table = open();
      const coinsIn = (rows) => rows.join("").split("G").length - 1;
      const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
      return requests.filter((request) => {
        perform(table, request);
        const { round, options } = table.game.state;
        if (!round) return false;
        const { rows, piles, players } = round.position;
        const piled = sum(Object.values(piles).map(({ gold }) => gold - 1));
        const inside = players.filter((player) => player && !player.isOut);
        expect(coinsIn(rows) + piled + sum(inside.map(({ gold }) => gold))).toBe(
          coinsIn(options.map.rows),
        );
        expect(new Set(inside.map(({ position }) => position.join())).size).toBe(inside.length);
        drops += Object.keys(piles).length;
        return true;
      }).length;
    },
    { numRuns: bulk(100, 300) },
  );
  expect(drops).toBeGreaterThan(bulk(20, 100));
});
