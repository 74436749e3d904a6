// QuickJS has no debugger, so a program is rewritten to keep its own stack of Calls (inside/calls.js).
// Nothing is moved and no line break is added, so each line keeps its number.
import type * as Syntax from "acorn";
import { base, type RecursiveVisitors, recursive, type WalkerCallback } from "acorn-walk";
import MagicString from "magic-string";

/** The names that are added to a program. No student's begins like them. */
const STACK = "$$stack";
const CALL = "$$call";
const SCOPE = "$$scope";

interface Place {
  /** The name of the function that lists the variables here, if there are any. */
  scope?: string;
  /** What a function here would be called. */
  name?: string;
}

type Walk = WalkerCallback<Place>;
type Statement = Syntax.Statement | Syntax.ModuleDeclaration;

function namesIn(pattern: Syntax.Pattern | null | undefined): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((each) => namesIn("value" in each ? each.value : each));
    case "RestElement":
      return namesIn(pattern.argument);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    default:
      return [];
  }
}

function declaredBy(node: Syntax.AnyNode | null | undefined): string[] {
  if (node?.type === "ExportNamedDeclaration") return declaredBy(node.declaration);
  return node?.type === "VariableDeclaration"
    ? node.declarations.flatMap(({ id }) => namesIn(id))
    : [];
}

/** A `var` belongs to its whole function, however deep its block. */
function varsIn(body: Syntax.Node): string[] {
  const names: string[] = [];
  recursive(body, undefined, {
    Function: () => undefined,
    Expression: () => undefined,
    VariableDeclaration: (node) => node.kind === "var" && names.push(...declaredBy(node)),
  });
  return names;
}

const nameOf = (key: Syntax.AnyNode): string | undefined => ("name" in key ? key.name : undefined);
const lineOf = (node: Syntax.Node): number => node.loc?.start.line ?? 1;

interface Instrumented {
  text: string;
  /** Where a line and a column of `text`, counted from 1, are in the student's code. */
  offsetOf(spot: { line?: number; column?: number }): number | undefined;
}

/** Untraced, a program keeps only its lines, which an error or an interruption still needs. */
export function instrument(code: string, program: Syntax.Program, isTraced: boolean): Instrumented {
  const text = new MagicString(code);
  let scopes = 0;

  // An outer node's text goes round an inner one's, since it is opened before and closed after.
  function wrap(node: Syntax.Node, before: string, after: string, walkInside: () => void): void {
    text.appendLeft(node.start, before);
    walkInside();
    text.appendLeft(node.end, after);
  }

  function mark(node: Syntax.Node, { scope }: Place): string {
    return `${CALL}.line=${lineOf(node)}${isTraced ? `,${CALL}.scope=${scope}` : ""}`;
  }

  /** Each variable is read by a function of its own, since reading one too early throws. */
  function openScope(at: number, names: string[], { scope: outer }: Place): Place {
    if (!isTraced || names.length === 0) return { scope: outer };
    const scope = `${SCOPE}${scopes++}`;
    const reads = names.map((name) => `$$see(${JSON.stringify(name)},()=>${name});`).join("");
    text.appendLeft(at, `var ${scope}=$$see=>{${outer ? `${outer}($$see);` : ""}${reads}};`);
    return { scope };
  }

  function statements(list: Statement[], place: Place, walk: Walk): void {
    for (const node of list) {
      // Without the first semicolon, a statement that has none would run into the mark.
      text.appendLeft(node.start, `;${mark(node, place)};`);
      walk(node, place);
    }
  }

  function block(node: Syntax.BlockStatement, names: string[], place: Place, walk: Walk): void {
    const own = [...names, ...node.body.flatMap(declaredBy)];
    statements(node.body, openScope(node.start + 1, own, place), walk);
  }

  /** The body of an `if` or a loop gets braces, to have room for a mark. */
  function body(node: Syntax.Statement, names: string[], place: Place, walk: Walk): void {
    if (node.type === "BlockStatement") block(node, names, place, walk);
    else wrap(node, "{", "}", () => statements([node], openScope(node.start, names, place), walk));
  }

  /** A loop comes back to its test from its last statement. */
  function test(node: Syntax.Expression | null | undefined, place: Place, walk: Walk): void {
    if (node) wrap(node, `(${mark(node, place)},`, ")", () => walk(node, place));
  }

  function result(node: Syntax.Expression, before: string, place: Place, walk: Walk): void {
    wrap(node, `${before} ${STACK}.leave(${CALL},(`, "))", () => walk(node, place));
  }

  function eachOf(
    node: Syntax.ForInStatement | Syntax.ForOfStatement,
    place: Place,
    walk: Walk,
  ): void {
    walk(node.left, place);
    walk(node.right, place);
    body(node.body, declaredBy(node.left), place, walk);
  }

  function named(
    node:
      | Syntax.Property
      | Syntax.AssignmentProperty
      | Syntax.MethodDefinition
      | Syntax.PropertyDefinition,
    place: Place,
    walk: Walk,
  ): void {
    if (node.computed) walk(node.key, place);
    if (node.value) walk(node.value, { ...place, name: nameOf(node.key) });
  }

  /** A function that waits is off the stack meanwhile. */
  function waiting(
    node: Syntax.YieldExpression | Syntax.AwaitExpression,
    place: Place,
    walk: Walk,
  ): void {
    wrap(node, `${STACK}.resume(${CALL},`, ")", () => {
      const before = "delegate" in node && node.delegate ? ` ${STACK}.checkRoom() ??` : "";
      if (node.argument) result(node.argument, before, place, walk);
      else text.appendLeft(node.end, ` ${STACK}.leave(${CALL})`);
    });
  }

  const visitors: RecursiveVisitors<Place> = {
    Function(node, outer, walk) {
      for (const parameter of node.params) walk(parameter, { scope: outer.scope });
      const name = JSON.stringify(node.id?.name ?? outer.name ?? "(anonymous)");
      const enter = `var ${CALL}=${STACK}.enter(${name},${lineOf(node)});`;
      const self = node.type === "ArrowFunctionExpression" ? [] : ["this"];
      const names = [...self, ...node.params.flatMap(namesIn)];
      // Nothing else hears of an error in an async function that nobody awaits.
      const [open, close] = node.async
        ? ["try{", `}catch($$error){throw ${STACK}.reject(${CALL},$$error)}`]
        : ["", ""];
      const { body } = node;
      if (body.type === "BlockStatement") {
        text.appendLeft(body.start + 1, enter + open);
        block(body, [...names, ...varsIn(body)], {}, walk);
        text.appendLeft(body.end - 1, `;${STACK}.leave(${CALL})${close}`);
      } else
        wrap(body, `{${enter}${open}`, `${close}}`, () => {
          const place = openScope(body.start, names, {});
          result(body, `${mark(body, place)};return`, place, walk);
        });
    },
    ReturnStatement(node, place, walk) {
      if (node.argument) result(node.argument, "", place, walk);
      else text.appendLeft(node.start, `${STACK}.leave(${CALL});`);
    },
    YieldExpression: waiting,
    AwaitExpression: waiting,
    BlockStatement: (node, place, walk) => block(node, [], place, walk),
    IfStatement(node, place, walk) {
      walk(node.test, place);
      body(node.consequent, [], place, walk);
      if (node.alternate) body(node.alternate, [], place, walk);
    },
    WhileStatement(node, place, walk) {
      test(node.test, place, walk);
      body(node.body, [], place, walk);
    },
    DoWhileStatement(node, place, walk) {
      body(node.body, [], place, walk);
      test(node.test, place, walk);
    },
    ForStatement(node, place, walk) {
      if (node.init) walk(node.init, place);
      test(node.test, place, walk);
      test(node.update, place, walk);
      body(node.body, declaredBy(node.init), place, walk);
    },
    ForInStatement: eachOf,
    ForOfStatement: eachOf,
    SwitchStatement(node, place, walk) {
      walk(node.discriminant, place);
      const names = node.cases.flatMap(({ consequent }) => consequent.flatMap(declaredBy));
      for (const { test, consequent } of node.cases) {
        if (test) walk(test, place);
        if (consequent[0])
          statements(consequent, openScope(consequent[0].start, names, place), walk);
      }
    },
    TryStatement({ block: tried, handler, finalizer }, place, walk) {
      walk(tried, place);
      if (handler) {
        text.appendLeft(handler.body.start + 1, `${STACK}.recover(${CALL});`);
        block(handler.body, namesIn(handler.param), place, walk);
      }
      if (!finalizer) return;
      // An error or a result may be on its way out, so the stack is put back as it was.
      text.appendLeft(finalizer.start + 1, `const $$top=${STACK}.visit(${CALL});`);
      walk(finalizer, place);
      text.appendLeft(finalizer.end - 1, `;${STACK}.visit($$top)`);
    },
    VariableDeclarator({ id, init }, place, walk) {
      walk(id, place);
      if (init) walk(init, { ...place, name: nameOf(id) });
    },
    Property: named,
    MethodDefinition: named,
    PropertyDefinition: named,
    CallExpression: (node, { scope }, walk) => base.CallExpression?.(node, { scope }, walk),
    Program(node, _, walk) {
      const start = node.body[0]?.start ?? 0;
      if (node.body.length === 0) return;
      text.appendLeft(start, `var ${CALL}=${STACK}.enter("",1);`);
      const names = [...node.body.flatMap(declaredBy), ...varsIn(node)];
      statements(node.body, openScope(start, names, {}), walk);
    },
  };
  recursive(program, {}, visitors);
  return {
    text: text.toString(),
    offsetOf({ line = 0, column = 0 }) {
      // QuickJS counts an emoji as one column, and a string counts it as two.
      const letters = [...(text.toString().split("\n")[line - 1] ?? "")];
      const { length } = letters.slice(0, column - 1).join("");
      const segments = text.generateDecodedMap({ hires: true }).mappings[line - 1];
      const inLine = segments?.find(([written]) => written === length)?.[3];
      return (
        inLine && code.split("\n", line - 1).reduce((sum, each) => sum + each.length + 1, inLine)
      );
    },
  };
}
