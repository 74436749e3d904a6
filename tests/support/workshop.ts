import { expect } from "vitest";
import { press, sees, useBrowser } from "./browser.ts";

/** Python takes seconds to start, and many more on a busy machine. */
export const PYTHON_STARTS = { timeout: 90_000 };
export const WITH_PYTHON = { timeout: 180_000 };

/** A check's seed is a page's only draw of 16 bytes. Here they are 1, 2 and so on, so no test needs luck. */
function countSeeds() {
  const draw = crypto.getRandomValues.bind(crypto);
  let seeds = 0;
  crypto.getRandomValues = (bytes) => (bytes.length === 16 ? bytes.fill(++seeds) : draw(bytes));
}

/**
 * Gives `visit`, which opens the workshop as a class does: over plain HTTP, at an address that is not
 * localhost. A breach of the content security policy fails the test, even one that is caught.
 */
export function useWorkshop(server) {
  const visit = useBrowser(server, ["--host-resolver-rules=MAP classroom.test 127.0.0.1"]);
  return async (rest = "", { prepare, ...profile } = {}) => {
    const { port } = new URL(server.origin);
    const page = await visit(`http://classroom.test:${port}/workshop${rest}`, {
      viewport: { width: 1366, height: 768 },
      // A run then waits at its first step, and does not play by itself.
      reducedMotion: "reduce",
      ...profile,
      async prepare(opened) {
        await opened.addInitScript(() =>
          addEventListener("securitypolicyviolation", (event) => console.error(event.blockedURI)),
        );
        await opened.context().addInitScript(countSeeds);
        await prepare?.(opened);
      },
    });
    await editor(page).waitFor();
    return page;
  };
}

export const editor = (page) => page.getByRole("textbox", { name: "Code", exact: true });

/** The lines that are drawn, which for a short program is all of them. */
export const codeIn = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");
export const seesCode = (page, text) => expect.poll(() => codeIn(page)).toMatch(text);

/** Replaces all the code, as a paste would. */
export async function write(page, code) {
  await editor(page).focus();
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.insertText(code);
}

/** Waits for the run to end, and then checks how it did. */
export async function seesOutcome(page, text) {
  const outcome = () => page.locator(".run-outcome").textContent();
  await expect.poll(outcome, PYTHON_STARTS).not.toMatch(/^Running/);
  await expect.poll(outcome).toMatch(text);
}

/** Opens the dialog of a button that shows a choice: "Bot", "Game" or "Map". */
export const change = (page, what) =>
  page.getByRole("button", { name: new RegExp(`^${what}:`) }).click();

export async function chooseGame(page, ...choices) {
  await change(page, "Game");
  for (const name of choices)
    await page.getByRole("dialog").getByLabel(name, { exact: true }).check();
  await press(page, "Done");
  await sees(page, ".board-pane .opener", choices[0]);
}
