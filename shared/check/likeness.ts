// Tells a game that has misread a map from one that is playing some other map.
import { tileAt } from "../dungeon/grid.ts";
import type { Casebook } from "./casebook.ts";
import { DISTORTIONS, isGround, plus, undistorted } from "./judge/windows.ts";
import { strewMap } from "./maps.ts";
import { OFFSETS, tileIn } from "./read/look.ts";
import { readReply } from "./read/reply.ts";

const LOOKS_COMPARED = 20;
/** Maps that the game was never given, which show how well looks fit by chance. */
const DECOYS = 3;
/** Looks at a misread map have less than this share of the wrong tiles that chance gives. */
const SHARE_OF_CHANCE = 0.6;

/** Whether the looks agree with one another, and nothing in the game comes from the maps written. */
export function playsAnotherMap(casebook: Casebook, seed: string): boolean {
  const { rounds, tests } = casebook;
  const looksAgree = tests.some(({ id }) => id.startsWith("move ") && casebook.hasPassed(id));
  const withRightGoal = rounds.flatMap(({ toldGoal, transcript: { mapName } }) =>
    toldGoal === strewMap(mapName, seed).win ? [mapName] : [],
  );
  if (!looksAgree || new Set(withRightGoal).size > 1) return false;

  const seen = rounds
    .flatMap(({ transcript }) => (transcript.mapName === "small" ? transcript.turns : []))
    .flatMap((turn) => readReply(turn).look?.window.join() ?? []);
  const windows = [...new Set(seen)].slice(0, LOOKS_COMPARED).map((each) => each.split(","));
  const misfitOf = (mapSeed: string): number => {
    const { rows } = strewMap("small", mapSeed);
    return windows.reduce((sum, window) => sum + fewestWrongTiles(rows, window), 0);
  };
  const decoys = Array.from({ length: DECOYS }, (_, index) => misfitOf(`${seed}/${index}`));
  return misfitOf(seed) > SHARE_OF_CHANCE * Math.min(...decoys);
}

/** Anywhere on the map, and any way round. */
function fewestWrongTiles(rows: readonly string[], window: readonly string[]): number {
  const turned = DISTORTIONS.map((each) => undistorted(window, each));
  const counts = [window, ...turned].flatMap((look) => {
    const shown = OFFSETS.filter((offset) => isGround(tileIn(look, offset)));
    // A look that is shifted shows fewer tiles, and would fit better for that alone.
    if (shown.length < OFFSETS.filter((offset) => isGround(tileIn(window, offset))).length)
      return [];
    return rows.flatMap((row, y) =>
      [...row].map(
        (_, x) => shown.filter((at) => tileIn(look, at) !== tileAt(rows, plus([x, y], at))).length,
      ),
    );
  });
  return Math.min(...counts);
}
