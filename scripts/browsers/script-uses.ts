import {
  isBindingElement,
  isIdentifier,
  isObjectBindingPattern,
  isPropertyAccessExpression,
  type Node,
  type SourceFile,
} from "typescript/ast";
import { API, type Checker, type Symbol as Declared, type Type } from "typescript/sync";
import { FEATURES, type Use } from "./features.ts";

/** Each use of the browser or of JavaScript's built-ins, in the files of a TypeScript project. */
export function scriptUses(tsconfig: string): Use[] {
  const api = new API();
  try {
    const project = api.createSnapshot({ openProjects: [tsconfig] }).getConfiguredProject(tsconfig);
    if (!project) throw new Error(`${tsconfig} is not a TypeScript project.`);
    return project.parsedCommandLine.fileNames
      .flatMap((name) => project.program.getSourceFile(name) ?? [])
      .flatMap((file) => usesIn(file, project.checker));
  } finally {
    api.close();
  }
}

function usesIn(file: SourceFile, checker: Checker): Use[] {
  const names = namesIn(file);
  const symbols = checker.getSymbolAtLocation(names);
  return names.flatMap((name, index) => {
    const feature = candidatesFor(name, symbols[index], checker).find((each) => FEATURES.has(each));
    const { line } = file.getLineAndCharacterOfPosition(name.getStart());
    return feature ? { file: file.fileName, line: line + 1, feature } : [];
  });
}

function namesIn(node: Node, names: Node[] = []): Node[] {
  if (isIdentifier(node)) names.push(node);
  node.forEachChild((child) => void namesIn(child, names));
  return names;
}

/** What MDN might call the thing that a name stands for, the likeliest first. */
function candidatesFor(name: Node, symbol: Declared | undefined, checker: Checker): string[] {
  const { parent } = name;
  const text = name.getText();
  if (isPropertyAccessExpression(parent) && parent.name === name) {
    // With no symbol, it may be too new even for the project's `lib`.
    return !symbol || isBuiltIn(symbol) ? membersOf(parent.expression, text, checker) : [];
  }
  if (isBindingElement(parent) && isObjectBindingPattern(parent.parent)) {
    const isKey = (parent.propertyName ?? parent.name) === name;
    if (isKey) return membersOf(parent.parent, text, checker);
  }
  const isGlobal = isBuiltIn(symbol) && !symbol?.getParent();
  return isGlobal ? [`api.${text}`, `javascript.builtins.${text}`, `api.Window.${text}`] : [];
}

/** The member is sought on the object's type, since TypeScript may declare it in a mixin. */
function membersOf(object: Node, member: string, checker: Checker): string[] {
  const owners = lineage(checker.getTypeAtLocation(object), checker).flatMap(mdnNames);
  return [
    ...owners.flatMap((owner) => [
      `api.${owner}.${member}`,
      `javascript.builtins.${owner}.${member}`,
    ]),
    ...(owners.includes("Window") ? [`api.${member}`] : []),
    `api.${object.getText()}.${member}_static`,
  ];
}

/** The names of a type and of all that it extends, where they are built in. */
function lineage(type: Type, checker: Checker): string[] {
  const whole = checker.getApparentType(type);
  if (whole.isUnionType() || whole.isIntersectionType()) {
    return whole.getTypes().flatMap((part) => lineage(part, checker));
  }
  const declared = whole.isTypeReference() ? whole.getTarget() : whole;
  const symbol = declared.getSymbol();
  const bases = (declared.getBaseTypes() ?? []).flatMap((base) => lineage(base, checker));
  return symbol && isBuiltIn(symbol) ? [symbol.name, ...bases] : bases;
}

function mdnNames(typeName: string): string[] {
  const name = typeName.replace(/^Readonly|Constructor$|(?<=^Iterator)Object$/, "");
  return /\d(Clamped)?Array$/.test(name) ? [name, "TypedArray"] : [name];
}

function isBuiltIn(symbol: Declared | undefined): boolean {
  return symbol?.declarations.some(({ path }) => /\/lib\.[\w.]+\.d\.ts$/.test(path)) ?? false;
}
