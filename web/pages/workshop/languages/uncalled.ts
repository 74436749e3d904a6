// Finds the function that a program was written to run, but never calls.
import type { Problem } from "#shared/workshop/record.ts";

/** A function or a method, with all that is nested in it. With no name, the program's top level. */
export interface Part {
  name: string;
  line: number;
  /** The names that it reads, after a dot too. A name that is a whole statement does nothing, and is left out. */
  uses: string[];
  /** Its class, if it is a method. */
  owner?: string | null;
}

const PLAYS = ["move", "take"];

/** Only if nothing that does run could have played. */
export function neverCalled(parts: Part[]): Problem | undefined {
  function plays(name: string): boolean {
    const reached = new Set([name]);
    for (const each of reached)
      for (const part of parts)
        if (part.name === each) for (const use of part.uses) reached.add(use);
    return PLAYS.some((play) => reached.has(play));
  }
  const isUsed = ({ name }: Part): boolean =>
    parts.some((other) => other.name !== name && other.uses.includes(name));
  if (plays("")) return undefined;
  // Helpers are usually written above what calls them.
  const part = parts.findLast((each) => !isUsed(each) && plays(each.name));
  if (!part) return undefined;
  const { name, line, owner } = part;
  const call = owner
    ? `Make a ${owner}, and call its ${name}()`
    : `Write ${name}(), with its brackets,`;
  return {
    kind: "error",
    message: `${name} is never called, so its moves are never made.`,
    advice: `Defining a function does not run it. ${call} at the end of the program, with no indent.`,
    line,
  };
}
