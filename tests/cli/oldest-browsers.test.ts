import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "../../scripts/browsers/oldest.ts";
import { useCommand } from "../support/command.ts";

const { folder, launch, write } = useCommand();

/** Lints a site of one file. Each line is given with the feature that is too new in it, if any. */
async function expectFindings(file, lines) {
  const site = `${file} site`;
  write(
    `${site}/tsconfig.json`,
    '{ "compilerOptions": { "lib": ["ESNext", "DOM"], "strict": true } }',
  );
  write(`${site}/${file}`, lines.map(([code]) => code).join("\n"));
  const lint = ["--import", "tsx", "scripts/browsers/lint.ts", resolve(folder, site)];
  const { status, stderr } = await launch(process.execPath, lint, { cwd: "." }).ended;
  const found = Array.from(stderr.matchAll(/:(\d+): (\S+) is not in/g), ([, line, feature]) => [
    Number(line),
    feature,
  ]);
  expect(found).toEqual(
    lines.flatMap(([, feature], index) => (feature ? [[index + 1, feature]] : [])),
  );
  expect(status).toBe(1);
}

test("the linter tells a method that is too new from an old one of the same name", () =>
  expectFindings("page.ts", [
    ['const brush = document.createElement("canvas").getContext("2d");'],
    ["brush?.reset();", "api.CanvasRenderingContext2D.reset"],
    ['document.createElement("form").reset();'],
    ["({ reset() {} }).reset();"],
    ["const { reset } = brush!;", "api.CanvasRenderingContext2D.reset"],
    ["[2, 1].toSorted().map(String);"],
    ["[2, 1].values().map(String);", "javascript.builtins.Iterator.map"],
    ["Array.fromAsync([1]);", "javascript.builtins.Array.fromAsync"],
    ["Object.groupBy([1], String);", "javascript.builtins.Object.groupBy"],
    ["new Set([1]).union(new Set([2]));", "javascript.builtins.Set.union"],
    ["new Uint8Array().toHex();", "javascript.builtins.Uint8Array.toHex"],
    ['URL.canParse("/");', "api.URL.canParse_static"],
    ["document.body.checkVisibility();", "api.Element.checkVisibility"],
    ["requestIdleCallback(() => {});", "api.Window.requestIdleCallback"],
    ["new Float16Array();", "javascript.builtins.Float16Array"],
    ["window.scheduler;", "api.scheduler"],
    ["{ const { scheduler } = { scheduler: 1 }; }"],
    ["navigator.share({});"],
  ]));

test("the linter finds what is too new in a style sheet, however it is nested", () =>
  expectFindings("page.css", [
    ["main:has(p) { p {"],
    ["field-sizing: var(--x);", "css.properties.field-sizing"],
    ["color: color-mix(in srgb, red, blue);"],
    ["--ink: light-dark(black, white);", "css.types.color.light-dark"],
    ["width: 2cap;", "css.types.length.cap"],
    ["justify-self: anchor-center;", "css.properties.justify-self.anchor-center"],
    ["&:popover-open { cursor: pointer } } }", "css.selectors.popover-open"],
    ["@starting-style { p { opacity: 0 } }", "css.at-rules.starting-style"],
    ["@media (scripting: none) {}", "css.at-rules.media.scripting"],
  ]));

test("the docs name the oldest browsers that the build and the linter use", () => {
  const { chrome, edge, firefox, safari, safari_ios } = OLDEST_BROWSERS;
  expect(readFileSync("docs/site.md", "utf8")).toContain(
    `| ${chrome} | ${edge} | ${firefox} | ${safari} | ${safari_ios} |`,
  );
});
