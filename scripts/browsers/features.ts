import bcd from "@mdn/browser-compat-data/forLegacyNode";
import type { CompatStatement, Identifier, SupportStatement } from "@mdn/browser-compat-data/types";
import { OLDEST_BROWSERS } from "./oldest.ts";

/** A place where the source uses a feature. */
export interface Use {
  file: string;
  line: number;
  /** As MDN's data names it, such as `api.CanvasRenderingContext2D.reset`. */
  feature: string;
}

function* featuresIn(node: Identifier, path: string): Generator<[string, CompatStatement]> {
  if (node.__compat) yield [path, node.__compat];
  for (const name of Object.keys(node)) {
    const child = node[name];
    if (child && name !== "__compat") yield* featuresIn(child, `${path}.${name}`);
  }
}

export const FEATURES: ReadonlyMap<string, CompatStatement> = new Map([
  ...featuresIn(bcd.api, "api"),
  ...featuresIn(bcd.css, "css"),
  ...featuresIn(bcd.javascript, "javascript"),
]);

/** The oldest browsers that lack a feature, such as "safari 16.4". */
export function browsersWithout(feature: string): string[] {
  const support = new Map(Object.entries(FEATURES.get(feature)?.support ?? {}));
  // The build adds CSS's prefixes, but not JavaScript's.
  const allowsPrefix = feature.startsWith("css.");
  return Object.entries(OLDEST_BROWSERS)
    .filter(([browser, version]) => !isIn(support.get(browser), version, allowsPrefix))
    .map((browser) => browser.join(" "));
}

function isIn(
  support: SupportStatement | undefined,
  version: string,
  allowsPrefix: boolean,
): boolean {
  const isBy = (release: string | false | undefined): boolean =>
    !!release && release.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return [support ?? []]
    .flat()
    .filter((each) => !each.flags && !each.alternative_name && (allowsPrefix || !each.prefix))
    .some((each) => isBy(each.version_added) && !isBy(each.version_removed));
}
