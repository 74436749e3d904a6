import { readFileSync } from "node:fs";
import { type CssNode, parse, type WalkContext, walk } from "@eslint/css-tree";
import { FEATURES, type Use } from "./features.ts";

const TYPES = [...FEATURES.keys()].filter((feature) => feature.startsWith("css.types."));

/** Each property, keyword, function, unit, selector and at-rule in a style sheet. */
export function styleUses(file: string): Use[] {
  const sheet = parse(readFileSync(file, "utf8"), {
    positions: true,
    parseCustomProperty: true,
    // What it cannot read would otherwise go unchecked.
    onParseError({ message, line }): never {
      throw new Error(`${file}:${line}: ${message}`);
    },
  });
  const uses: Use[] = [];
  walk(sheet, function (node) {
    const feature = featureOf(node, this);
    if (feature && FEATURES.has(feature))
      uses.push({ file, line: node.loc?.start.line ?? 0, feature });
  });
  return uses;
}

function featureOf(node: CssNode, { atrule, declaration }: WalkContext): string | undefined {
  switch (node.type) {
    case "Declaration":
      return `css.properties.${node.property}`;
    case "Identifier":
      return `css.properties.${declaration?.property}.${node.name}`;
    case "Function":
      return typeNamed(node.name);
    case "Dimension":
      return `css.types.length.${node.unit}`;
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return `css.selectors.${node.name}`;
    case "Atrule":
      return `css.at-rules.${node.name}`;
    case "Feature":
      return `css.at-rules.${atrule?.name}.${node.name}`;
    default:
      return undefined;
  }
}

/** A function is filed by itself, or under the type that it makes: `css.types.color.light-dark`. */
function typeNamed(name: string): string | undefined {
  return FEATURES.has(`css.types.${name}`)
    ? `css.types.${name}`
    : TYPES.find((feature) => feature.endsWith(`.${name}`));
}
