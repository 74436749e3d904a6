// Takes out of a program's words what its author's page must not show.
import { stripVTControlCharacters } from "node:util";
import type { Student } from "./roster.ts";
import { ordersOf } from "./submissions/match.ts";

/** The fields whose text is Parlour's own, whoever is marked. */
const FIXED = /^(id|title|asks|part|topic|verdict|cause|variant|result|actions|player|name)$/;
/** Shorter names and ids are too like a program's own words and numbers. */
const SHORTEST_NAME = 3;
const SHORTEST_ID = 5;

function withText<Value>(value: Value, change: (text: string) => string): Value {
  return JSON.parse(JSON.stringify(value), (key, each) =>
    typeof each === "string" && !FIXED.test(key) ? change(each) : each,
  );
}

/** A path in one of the numbered copies in `scratch` becomes the path in the work. Colour goes too. */
export function withoutCopyPaths<Value>(value: Value, scratch: string): Value {
  return withText(value, (text) =>
    stripVTControlCharacters(text)
      .split(scratch)
      .map((piece, index) => (index ? piece.replace(/^[/\\]\d+([/\\]\.)?[/\\]?/, "") : piece))
      .join(""),
  );
}

/** A name as a banner, a package or a path may have it: Ada Lovelace, lovelace_ada, AdaLovelace. */
function patternsOf({ name, ids, addresses }: Student): string[] {
  const asWritten = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const spellings = [asWritten, asWritten.toReversed(), ...ordersOf(name)];
  return [
    ...spellings.filter((words) => words.join("").length >= SHORTEST_NAME),
    ...[...ids.filter((id) => id.length >= SHORTEST_ID), ...addresses].map(
      (id) => id.match(/[\p{L}\p{N}]+/gu) ?? [],
    ),
  ].flatMap((words) => words.join("[^\\p{L}\\p{N}\\n]{0,3}") || []);
}

/** Copied or shared code may print a classmate's name. The student's own stays, whoever shares it. */
export function withoutClassmates<Value>(value: Value, student: Student, all: Student[]): Value {
  const own = patternsOf(student);
  const patterns = [...new Set(all.flatMap(patternsOf))].sort((a, b) => b.length - a.length);
  if (patterns.length === 0) return value;
  const anyone = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${patterns.join("|")})(?![\\p{L}\\p{N}])`,
    "giu",
  );
  const isOwn = new RegExp(`^(?:${own.join("|")})$`, "iu");
  return withText(value, (text) =>
    text.replace(anyone, (name) => (isOwn.test(name) ? name : "[another student]")),
  );
}
