// Gets from a game's start to its first reply, or says why that cannot be done.
import { HIDDEN } from "../dungeon/grid.ts";
import { clip } from "../text.ts";
import { exchangesOf } from "./evidence.ts";
import { wordStop } from "./judge/judge.ts";
import { rowIn } from "./read/look.ts";
import { readReply, type Turn, verbOf } from "./read/reply.ts";
import type { CheckedVariant, Trouble } from "./report.ts";

/** A student's game that has been started, and given the answers to its opening questions. */
export interface RunningGame {
  /** Its start, and each of those answers. */
  readonly opening: Turn[];
  /** Sends a line, and gives all that the game prints until it wants another. */
  ask(line: string): Promise<Turn>;
  close(): void;
}

export interface Greeting {
  turns: Turn[];
  /** The game answered only in lower case. */
  isLower: boolean;
  trouble?: Trouble;
}

const QUESTION = /\?|:$|\b(enter|choose|select|type|press|pick|which|y\/n)\b/i;

/** Sends the first of `verbs` until the game answers as a dungeon does, then the next. */
export async function greet(
  game: RunningGame,
  verbs: readonly [string, ...string[]],
  isLower = false,
): Promise<Greeting> {
  const turns: Turn[] = [];
  const last = game.opening.at(-1);
  if (last?.stop) {
    // A round can be over as it starts, as when a map asks for no gold.
    const hasEnded = last.stop === "exited" && readReply(last).ending;
    return hasEnded
      ? { turns: [last], isLower }
      : { turns, isLower, trouble: stopped(game, [], last) };
  }

  const inBothCases = (verb: string): string[] =>
    isLower ? [verb.toLowerCase(), verb] : [verb, verb.toLowerCase()];
  const [first = "", ...others] = verbs.flatMap(inBothCases);
  for (const line of [first, first, ...others]) {
    const turn = await game.ask(line);
    turns.push(turn);
    if (isUnderstood(turn)) {
      // If the same line works the second time, the first was taken for the answer to a question.
      const trouble = turns.length === 2 ? stuck(game, turns) : undefined;
      return { turns, isLower: line === line.toLowerCase(), trouble };
    }
    if (turn.stop) return { turns, isLower, trouble: stopped(game, turns, turn) };
  }
  const isMute = turns.every(({ printed }) => printed.length === 0);
  return { turns, isLower, trouble: isMute ? mute(game, turns) : stuck(game, turns) };
}

function isUnderstood(turn: Turn): boolean {
  const { look, numbers, ending, lines } = readReply(turn);
  if (ending && turn.stop) return true;
  if (verbOf(turn.sent) === "look") return look !== undefined;
  return numbers.length > 0 && lines.length < 8 && !lines.some((line) => /\bmaps?\b/i.test(line));
}

function questionIn({ opening }: RunningGame): string | undefined {
  const asked = opening.findLast(({ printed }) => printed.length > 0)?.printed ?? [];
  return asked.findLast((line) => !rowIn(line) && QUESTION.test(line));
}

function troubleOf(
  game: RunningGame,
  turns: Turn[],
  cause: Trouble["cause"],
  message: string,
): Trouble {
  const all = [...game.opening, ...turns];
  const exchanges = exchangesOf([...game.opening, ...turns.slice(0, 1)]);
  return { cause, message, exchanges, stderr: all.at(-1)?.stderr ?? [] };
}

function stuck(game: RunningGame, turns: Turn[], after = ""): Trouble {
  const latest = game.opening.at(-1)?.printed.at(-1) ?? turns[0]?.printed.at(-1) ?? "";
  const question = clip(questionIn(game) ?? latest, 200);
  const answers = game.opening.length > 1 ? "another --send, or mend the last one" : "--send";
  const plight = questionIn(game)
    ? `is stuck at a question: "${question}"${after} Answer it`
    : `does not answer as a dungeon does. It had said "${question}" If it wants an answer, give one`;
  const message = `The game ${plight} with ${answers}: for example --send 1, --send "{map}" for a map's path, or --send "" for Enter.`;
  return { ...troubleOf(game, turns, "stuck", message), question };
}

function mute(game: RunningGame, turns: Turn[]): Trouble {
  const question = questionIn(game);
  const advice = question
    ? `It had asked "${clip(question, 200)}" If that needs an answer, give it with --send.`
    : "It must read each line from stdin, and flush its output after each reply.";
  return troubleOf(
    game,
    turns,
    "timed_out",
    `The game printed nothing in reply to any command. ${advice}`,
  );
}

function stopped(game: RunningGame, turns: Turn[], turn: Turn): Trouble {
  const { stop, sent } = turn;
  const hasGone = stop === "exited" || stop === "crashed";
  if (hasGone && turns.length > 0 && /map|file|number|y\/n/i.test(questionIn(game) ?? ""))
    return stuck(game, turns, ` It ${wordStop(turn)} when it got ${sent} instead.`);
  const when = sent === null ? "as it started" : `after it was sent "${clip(sent, 200)}"`;
  const cause = stop === "timed_out" || stop === "flooded" ? stop : "crashed";
  return troubleOf(game, turns, cause, `The game ${wordStop(turn)} ${when}.`);
}

/** By how the game looks and how it answers HELLO. Nothing, if the signs are even. */
export function guessVariant(turns: readonly Turn[]): CheckedVariant | undefined {
  const signsOfClassic = turns.flatMap((turn): boolean[] => {
    const { look, numbers, lines } = readReply(turn);
    if (look) return [look.hasHeading, look.window[0]?.[0] === HIDDEN];
    const isGoal = verbOf(turn.sent) === "hello" && numbers.length > 0;
    return isGoal ? [lines.some((line) => /\bGOLD:? \d+$/i.test(line))] : [];
  });
  const lead = signsOfClassic.reduce((sum, isClassic) => sum + (isClassic ? 1 : -1), 0);
  return lead === 0 ? undefined : lead > 0 ? "classic" : "chase";
}
