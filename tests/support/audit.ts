import axe from "axe-core";
import { expect } from "vitest";
import { bulk } from "./long.ts";

export const SMALL = { width: 320, height: 640 };
const LARGE = { width: 1440, height: 900 };

function findFaults() {
  const faults = [];
  if (document.documentElement.scrollWidth > document.documentElement.clientWidth)
    faults.push("It scrolls sideways");
  for (const control of document.querySelectorAll("a, button, input, textarea, summary")) {
    // A link in the manual's text is as tall as its line.
    if (!control.checkVisibility() || control.matches(".manual article a:not(.button)")) continue;
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(width, height) < 43.9)
      faults.push(`${width} by ${height}: ${control.outerHTML.slice(0, 120)}`);
  }
  return faults;
}

/** By day and night, on the smallest phone and on a wide screen. */
const LOOKS = bulk(
  [[SMALL, "light"]],
  [
    [LARGE, "dark"],
    [SMALL, "dark"],
    [SMALL, "light"],
  ],
);

/** Runs axe, and checks that nothing scrolls sideways or is too small to touch. */
export async function audit(page, screen, looks = LOOKS) {
  await page.evaluate(`window.axe ?? eval(${JSON.stringify(axe.source)}), 0`);
  for (const [viewport, colorScheme] of looks) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      for (const animation of document.getAnimations()) animation.finish();
      const rules = { "target-size": { enabled: true } };
      const { violations } = await window.axe.run({ rules, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html.slice(0, 120)} ${node.failureSummary}`),
      );
    });
    expect.soft(violations, `${screen}, ${colorScheme}, ${viewport.width} wide`).toEqual([]);
  }
  expect.soft(await page.evaluate(findFaults), screen).toEqual([]);
}
