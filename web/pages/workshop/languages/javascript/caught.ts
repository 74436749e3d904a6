// QuickJS says "not a function" and names nothing, so the expression is looked up in the program.
import type { AnyNode, Program } from "acorn";
import { full } from "acorn-walk";
import type { Thrown } from "../advice.ts";
import { bareClassWith, callOfClass } from "./outline.ts";

/** An error as inside/host.js reports it. */
export interface Caught {
  kind: string;
  text: string;
  /** In the rewritten program. */
  spot: { line?: number; column?: number };
  calls: { name: string; line: number }[];
  isFromLibrary: boolean;
  globals: string[];
}

/** Of a long stack, this many calls are kept at each end. */
const END_CALLS = 8;

function tracebackOf({ kind, text, calls }: Caught, line: number | undefined): string {
  const entries = calls
    .map((call, index) => {
      const place = `bot.mjs:${index === calls.length - 1 ? line : call.line}`;
      return `    at ${call.name ? `${call.name} (${place})` : place}`;
    })
    .reverse();
  const hidden = entries.length - 2 * END_CALLS;
  if (hidden > 1) entries.splice(END_CALLS, hidden, `    ... ${hidden} more calls`);
  return [`${kind}: ${text}`, ...entries].join("\n");
}

/** Whether the node is the property or the call whose `.`, `[` or `(` is at `offset`. */
function hingesAt(node: AnyNode, offset: number): boolean {
  if (node.type === "MemberExpression")
    return node.object.end <= offset && offset <= node.property.start;
  if (node.type !== "CallExpression") return false;
  return node.callee.end <= offset && offset < (node.arguments[0]?.start ?? node.end);
}

/** `offset` is where the error's spot is in the student's code. */
export function thrownBy(caught: Caught, code: string, program: Program, offset?: number): Thrown {
  // QuickJS blames the class for this, and not the call.
  const call = caught.text.includes("invoked with 'new'") ? callOfClass(program) : undefined;
  const line = call?.line || caught.spot.line || caught.calls.at(-1)?.line;
  const names = new Set(caught.globals.filter((name) => !name.startsWith("$$")));
  let source = call?.name ?? "";
  full(program, (node) => {
    if (node.type === "Identifier") names.add(node.name);
    if (offset === undefined || !hingesAt(node, offset)) return;
    const part =
      node.type === "MemberExpression" ? node.object : "callee" in node ? node.callee : node;
    source ||= code.slice(part.start, part.end);
  });
  const { kind, text, isFromLibrary } = caught;
  const [, member] = /\.([\w$]+)$/.exec(source) ?? [];
  return {
    kind,
    text,
    isFromLibrary,
    line,
    source,
    names: [...names],
    bareClass: member && bareClassWith(program, member),
    traceback: tracebackOf(caught, line),
  };
}
