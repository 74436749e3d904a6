// How an error is worded for a first-term student, in what both languages share.
import { distance } from "fastest-levenshtein";
import { clip, oneLine } from "#shared/text.ts";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { Problem } from "#shared/workshop/record.ts";

/** The facts of an error. */
export interface Thrown {
  /** Such as "TypeError". */
  kind: string;
  /** The language's own words. */
  text: string;
  traceback: string;
  line?: number | null;
  column?: number | null;
  /** The expression that failed, where that is known. */
  source: string;
  /** What a misspelt name may have been meant for. */
  names: string[];
  isFromLibrary?: boolean;
  /** A class of the student's that stood where one of its objects was needed. */
  bareClass?: string | null;
}

export type Wording = Pick<Problem, "message" | "advice"> & Partial<Pick<Problem, "kind">>;

/** A pattern for "Kind: text", and the wording that its groups give. With none, the next rule is tried. */
export type Rule = [RegExp, (groups: string[], thrown: Thrown) => Wording | undefined];

export const NOTHING_TO_READ: Problem = {
  kind: "error",
  message: "It waits to read a line, but none is coming.",
  advice:
    "A bot reads from the referee, not from the keyboard. Send a command first, and read only as many lines as its reply has.",
};

/** The library says this itself where it can tell. In a terminal it would wait for its turn for ever. */
export const NOT_A_HEAP: Problem = {
  kind: "error",
  message: "This game is a dungeon, not a heap.",
  advice: "Play it with look() and move().",
};

/** `made` is the language's way to make an object of the class. */
export const notAnObject = (name: string, made: string): Wording => ({
  message: `${name} is a class, but it is used here as if it were an object.`,
  advice: `A class is only a plan. Make an object from it: where you wrote ${name}, write ${made}.`,
});

export const TOO_DEEP: Wording = {
  message: "Its functions called each other too deeply.",
  advice:
    "A function that calls itself needs a case where it stops, and each call must come nearer to that case. For a long search, use a loop.",
};

export const OUT_OF_MEMORY: Problem = {
  kind: "limit",
  message: `It needed more than ${WORKSHOP_LIMITS.memoryMegabytes} MB of memory.`,
  advice: "Look for a list or a string that is huge, or that never stops growing.",
};

export const CURLY_QUOTE: Wording = {
  message: "This line has a curly quote, which often comes from a word processor.",
  advice: 'Type it again as a straight one: "',
};

export const UNCLOSED_TEXT: Wording = {
  message: "Some text on this line has no closing quote.",
  advice: "End it with the same kind of quote that it starts with.",
};

export const unclosed = (bracket: string): Wording => ({
  message: `This ${bracket} is never closed.`,
  advice: `Add a ${")]}"["([{".indexOf(bracket)]} where it should end.`,
});

export const unopened = (bracket: string): Wording => ({
  message: `This ${bracket} has nothing to close.`,
  advice: "Take it out, or add the opening bracket that is missing before it.",
});

/** The student's code, short enough for a sentence. */
export const excerpt = (source: string): string => clip(oneLine(source), 60) || "This line";

/** Case and underscores aside, so that `endTurn` finds `end_turn`. */
export function nearest(name: string, names: readonly string[]): string | undefined {
  const plain = (word: string): string => word.toLowerCase().replaceAll("_", "");
  const sorted = (word: string): string => [...plain(word)].sort().join("");
  const gap = (other: string): number => {
    const edits = distance(plain(name), plain(other));
    // Two letters that have changed places are one slip.
    return edits === 2 && sorted(name) === sorted(other) ? 1 : edits;
  };
  const allowed = name.length < 3 ? 0 : name.length < 6 ? 1 : 2;
  return names
    .filter((other) => other !== name && gap(other) <= allowed)
    .sort((a, b) => gap(a) - gap(b))[0];
}

export function didYouMean(name: string, names: readonly string[]): string | undefined {
  const meant = nearest(name, names);
  return meant && `Did you mean ${meant}?`;
}

export interface Library {
  functions: string[];
  /** The line that imports one of them. */
  importOf(name: string): string;
}

/** `toDeclare` is the language's advice for a name that is like no other. */
export function unknownName(
  name: string,
  names: string[],
  library: Library,
  toDeclare: string,
): Wording {
  if (library.functions.includes(name))
    return {
      message: `${name} is one of Parlour's functions, but it has not been imported.`,
      advice: `Add it to the import at the top: ${library.importOf(name)}`,
    };
  const message = `Nothing is called ${name} here.`;
  if (/^([nesw]|north|east|south|west)$/i.test(name) && /^[A-Z]|../.test(name))
    return { message, advice: `A direction is a letter in quotes: "${name[0]?.toUpperCase()}"` };
  return {
    message,
    advice:
      didYouMean(name, [...names, ...library.functions]) ??
      `Check its spelling. If it is a new variable, ${toDeclare}. If it is text, put it in quotes.`,
  };
}

export function notInLibrary(name: string, { functions }: Library): Wording {
  return {
    message: `Parlour's library has no ${name}.`,
    advice: didYouMean(name, functions) ?? `It has ${functions.join(", ")}.`,
  };
}

/** The library words its own errors, as what is wrong and then what would do. */
function fromLibrary({ text }: Thrown): Wording {
  const [, message = text, advice] = /^(.*\.) ([A-Z].*)$/s.exec(text) ?? [];
  return {
    message,
    advice: advice?.replace(/Play with --variant (\w+)/, "Change the game to the $1"),
  };
}

export function explainBy(rules: readonly Rule[], thrown: Thrown): Problem {
  const { kind, text, line, column, traceback } = thrown;
  const whole = text ? `${kind}: ${text}` : kind;
  let wording: Wording | undefined;
  for (const [pattern, word] of rules) {
    const match = pattern.exec(whole);
    if (match) wording ??= word(match.slice(1), thrown);
  }
  wording ??= thrown.isFromLibrary ? fromLibrary(thrown) : { message: `It stopped with ${whole}` };
  return {
    kind: "error",
    ...wording,
    line: line || undefined,
    column: column || undefined,
    traceback: traceback.trimEnd(),
  };
}
