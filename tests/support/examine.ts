import { examine } from "../../shared/check/examiner.ts";
import { makeMap } from "../../shared/dungeon/map/parse.ts";
import { randomStream } from "../../shared/game/random.ts";
import { studentGame } from "./student-game.js";

/** Checks the small game in this process, with all its chance drawn from the seed. */
export function examineGame(quirks, seed, { own, maps = own ?? "written" } = {}) {
  const random = randomStream(String(seed), "student");
  const crash = (sent, error) => ({ sent, printed: [], stop: "crashed", stderr: [String(error)] });

  async function start(map) {
    let game: ReturnType<typeof studentGame> | undefined;
    const opening = [{ sent: null, printed: [] }];
    try {
      game = studentGame(makeMap(own ?? map), quirks, (bound) => random.below(bound));
    } catch (error) {
      opening[0] = crash(null, error);
    }
    async function ask(sent) {
      try {
        const printed = game.say(sent).split("\n").filter(Boolean);
        const hasExited = game.isOver && !quirks.includes("lingers");
        return { sent, printed, stop: hasExited ? "exited" : undefined };
      } catch (error) {
        return crash(sent, error);
      }
    }
    return { opening, ask, close: () => undefined };
  }

  return examine({ maps, seed: String(seed), start, hasTime: () => true });
}

export function withVerdict({ rules }, ...verdicts) {
  return rules.filter(({ verdict }) => verdicts.includes(verdict)).map(({ id }) => id);
}
