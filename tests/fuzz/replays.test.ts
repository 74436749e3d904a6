import fc from "fast-check";
import { expect } from "vitest";
import { drawFrame, wordOutcome } from "../../cli/replay/frames.ts";
import { dungeonBots } from "../../shared/dungeon/bots/house-bots.ts";
import { parseReplayFile } from "../../shared/game/replay/replay-file.ts";
import { Round } from "../../shared/game/round.ts";
import { seatsWhere } from "../../shared/game/seats.ts";
import { heapBots } from "../../shared/heap/bots.ts";
import { DEFINITIONS } from "../../shared/registry.ts";
import { RESIGN, RESTART } from "../support/actions.ts";
import { asStored, host } from "../support/engine.ts";
import { STYLES } from "../support/stories.ts";
import { damagedJson, expectRefusal, fuzz, ONE_LINE } from "./fuzz.ts";

const mapText = "name Yard\nwin 2\nG.S..G\n.#AL#.\nH.G..E";
const KINDS = [
  ...["pebbles", "sticks"].map((rules) => ({
    rules,
    options: { count: 12 },
    seats: ["human", "random"],
  })),
  ...STYLES.map((style) => ({
    rules: "dungeon",
    options: { ...style, mapText, start: [1, 0] },
    seats: style.variant === "chase" ? ["human", "stalker"] : ["human", "explorer", "hunter"],
  })),
];

/** A round in which the person first runs out of time or not, plays for a while, and then ends it. */
function replayOf({ rules, ...setup }, { waits, actions, last }) {
  const table = host(rules, { ...setup, settings: { clock: 5 } });
  const bot = rules === "dungeon" ? dungeonBots.get("clever") : heapBots.get("perfect");
  const isPlaying = () => table.view().status === "playing";
  if (waits) table.wait(5000);
  for (let count = 0; count < actions && isPlaying(); count++)
    table.act(0, new Round(table.definition.rules, table.game.state.round).consult(bot, 0).action);
  if (isPlaying()) table.play(0, last);
  return asStored(table.replay().value);
}

const ENDINGS = [
  { actions: 100, last: RESIGN },
  { actions: 2, last: RESIGN, waits: true },
  // With no winner claimed, far more damage leaves a replay that is true.
  { actions: 1, last: RESTART },
  { actions: 0, last: RESTART },
];

for (const kind of KINDS) {
  const { variant = "", pace = "" } = kind.options;
  const valid = fc.constantFrom(...ENDINGS.map((ending) => replayOf(kind, ending)));

  fuzz(
    `${`${kind.rules} ${variant} ${pace}`.trim()}: a file is refused, or winds to any step`,
    { input: fc.tuple(damagedJson(valid), fc.array(fc.nat(), { maxLength: 2 })), runs: 500 },
    ([text, stops], met) => {
      const parsed = parseReplayFile(text, DEFINITIONS);
      met(parsed.ok ? "accepted" : "refused");
      if (!parsed.ok) return expectRefusal(parsed.error);

      const playback = parsed.value;
      const { length, replay, definition } = playback;
      const seats = seatsWhere(replay.lineup, Boolean);
      const words = [wordOutcome(playback)];
      for (const count of [length, ...stops.map((stop) => stop % (length + 1)), 0]) {
        for (const viewer of [null, ...replay.seats.keys()]) {
          const { version, view, reveal } = playback.viewAfter(count, viewer);
          expect(version).toBe(count);
          expect(definition.schemas.view.safeParse(view).error).toBeUndefined();
          if (viewer === null)
            expect(definition.schemas.reveal.safeParse(reveal).error).toBeUndefined();
        }
        words.push(playback.caption(count));
        for (const viewer of [null, ...seats])
          words.push(...drawFrame(playback, count, viewer).flatMap((part) => part.split("\n")));
      }
      expect(words.join(" ")).toMatch(ONE_LINE);
    },
  );
}
