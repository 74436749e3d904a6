// What a program defines and uses, for the mistakes that no error's own words can show.
import type { AnyNode, Program } from "acorn";
import { ancestor, full } from "acorn-walk";
import type { Part } from "../uncalled.ts";

const nameOf = (node: AnyNode | null | undefined): string =>
  node && "name" in node ? node.name : "";

/** Calls `see` for each name that is read, with the nodes round it, the outermost first. */
function eachUse(program: Program, see: (name: string, around: AnyNode[]) => void): void {
  ancestor(program, {
    Identifier: (node, _, path) => see(node.name, path.slice(0, -1)),
    MemberExpression: (node, _, path) => see(nameOf(node.property), path.slice(0, -1)),
  });
}

/** The part that a node defines, if it does. A constructor runs where its class is named. */
function partAt(node: AnyNode, index: number, around: AnyNode[]): Omit<Part, "uses"> | [] {
  const line = node.loc?.start.line ?? 1;
  if (node.type === "FunctionDeclaration") return { name: nameOf(node.id), line };
  if (node.type === "VariableDeclarator" && node.init?.type.includes("Function"))
    return { name: nameOf(node.id), line };
  if (node.type !== "MethodDefinition") return [];
  const owner = nameOf(
    around.slice(0, index).findLast((each) => each.type === "ClassDeclaration")?.id,
  );
  return node.kind === "constructor"
    ? { name: owner, line }
    : { name: nameOf(node.key), line, owner };
}

export function partsOf(program: Program): Part[] {
  const parts = new Map<string, Part>();
  eachUse(program, (use, around) => {
    if (around.at(-1)?.type === "ExpressionStatement") return;
    const [place = { name: "", line: 1 }] = around.flatMap(partAt);
    const part = parts.get(place.name) ?? { ...place, uses: [] };
    parts.set(place.name, part);
    if (use) part.uses.push(use);
  });
  return [...parts.values()];
}

/** Whether the objects of a class have this method or field. */
function hasMember(declaration: AnyNode, member: string): boolean {
  let has = false;
  full(declaration, (node) => {
    if (node.type === "MethodDefinition" || node.type === "PropertyDefinition")
      has ||= !node.static && nameOf(node.key) === member;
    else if (node.type === "MemberExpression" && node.object.type === "ThisExpression")
      has ||= nameOf(node.property) === member;
  });
  return has;
}

/** A class whose objects have this member, and which is itself handed on or asked for it. */
export function bareClassWith(program: Program, member: string): string | undefined {
  const classes = new Map(
    program.body.flatMap((node) =>
      node.type === "ClassDeclaration" ? [[node.id.name, node]] : [],
    ),
  );
  function isOwner(name: string, heirs: string[] = []): boolean {
    const node = heirs.includes(name) ? undefined : classes.get(name);
    if (!node) return false;
    return hasMember(node, member) || isOwner(nameOf(node.superClass), [...heirs, name]);
  }
  let bare: string | undefined;
  eachUse(program, (name, around) => {
    const user = around.at(-1);
    const isProper =
      (user?.type === "NewExpression" && nameOf(user.callee) === name) ||
      (user?.type === "MemberExpression" && nameOf(user.property) !== member) ||
      user?.type === "ClassDeclaration" ||
      user?.type === "BinaryExpression";
    if (!isProper && isOwner(name)) bare ??= name;
  });
  return bare;
}

/** The first call of a class that has no `new` before it. */
export function callOfClass(program: Program): { name: string; line?: number } | undefined {
  const classes = program.body.flatMap((node) =>
    node.type === "ClassDeclaration" ? node.id.name : [],
  );
  let call: { name: string; line?: number } | undefined;
  full(program, (node) => {
    if (node.type === "CallExpression" && classes.includes(nameOf(node.callee)))
      call ??= { name: nameOf(node.callee), line: node.loc?.start.line };
  });
  return call;
}
