// Reads a program, and finds what is wrong with it before it runs.
import { type Node, type Program, parse, type Token } from "acorn";
import { full } from "acorn-walk";
import type { Thrown } from "../advice.ts";

export const LIBRARY_FILE = "./parlour.mjs";
export const LINES_FILE = "./lines.mjs";

/** It says what acorn's does not, in words that explain.ts has rules for. */
function fault(text: string, line: number, column: number, source = ""): Thrown {
  const traceback = `bot.mjs:${line}\nSyntaxError: ${text}`;
  return { kind: "SyntaxError", text, traceback, line, column: column + 1, source, names: [] };
}

function faultAt(text: string, { loc }: Node | Token): Thrown {
  return fault(text, loc?.start.line ?? 1, loc?.start.column ?? 0);
}

const OPENER_OF: Record<string, string> = { ")": "(", "]": "[", "}": "{" };

/** A parser stops where it is lost, which may be far below the bracket that is to blame. */
function bracketFault(code: string, tokens: Token[], at: number): Thrown | undefined {
  const open: Token[] = [];
  const signOf = (token: Token | undefined): string => token?.type.label.slice(-1) ?? "";
  for (const token of tokens) {
    if (["(", "[", "{", "${"].includes(token.type.label)) open.push(token);
    else if (OPENER_OF[token.type.label]) open.pop();
  }
  const last = open.at(-1);
  const next = code.charAt(at);
  if (!last) return undefined;
  const isInStatement = signOf(last) !== "{";
  const previous = tokens.at(-1);
  const isAfterValue = /^(name|num|string|true|false|null|[)\]}])$/.test(
    previous?.type.label ?? "",
  );
  const startsLine = code.slice(previous?.end, at).includes("\n");
  const hasEnded = next === ";" || next === "{" || (startsLine && signOf(last) === "(");
  const isMismatch = next in OPENER_OF && OPENER_OF[next] !== signOf(last);
  return next === "" || isMismatch || (isInStatement && isAfterValue && hasEnded)
    ? faultAt(`'${signOf(last)}' was never closed`, last)
    : undefined;
}

function importFault({ body }: Program, exported: Record<string, string[]>): Thrown | undefined {
  for (const node of body) {
    if (!("source" in node && node.source)) continue;
    const file = String(node.source.value);
    const names = Object.hasOwn(exported, file) ? exported[file] : undefined;
    if (!names) return faultAt(`Cannot find module '${file}'`, node.source);
    if (node.type !== "ImportDeclaration") continue;
    for (const each of node.specifiers) {
      if (each.type === "ImportNamespaceSpecifier") continue;
      const name = "imported" in each && "name" in each.imported ? each.imported.name : "default";
      if (!names.includes(name)) return faultAt(`'${file}' has no export named '${name}'`, each);
    }
  }
  return undefined;
}

/** JavaScript allows `if (tile = "G")`, which is never what was meant. */
export function warningsAbout(program: Program): string {
  let warnings = "";
  full(program, (node) => {
    const { test } = "test" in node ? node : { test: undefined };
    if (
      test?.type === "AssignmentExpression" &&
      test.operator === "=" &&
      test.right.type === "Literal"
    )
      warnings += `Line ${test.loc?.start.line}: = changes the variable. To compare, write ===.\n`;
  });
  return warnings;
}

/** `exported` has the names of each file that may be imported. */
export function read(code: string, exported: Record<string, string[]>): Program | Thrown {
  const tokens: Token[] = [];
  try {
    const program = parse(code, {
      ecmaVersion: "latest",
      sourceType: "module",
      locations: true,
      preserveParens: true,
      onToken: tokens,
    });
    return importFault(program, exported) ?? program;
  } catch (error) {
    if (!(error instanceof SyntaxError && "pos" in error)) throw error;
    const at = Number(error.pos);
    const before = code.slice(0, at).split("\n");
    const text = error.message.replace(/ \(\d+:\d+\)$/, "");
    const around = `${before.at(-1)}${code.slice(at).split("\n", 1)[0]}`;
    const isLost = text === "Unexpected token";
    const sign = isLost ? ` '${/^(\w+|.?)/.exec(code.slice(at))?.[0]}'` : "";
    return (
      (isLost && bracketFault(code, tokens, at)) ||
      fault(text + sign, before.length, before.at(-1)?.length ?? 0, around)
    );
  }
}
