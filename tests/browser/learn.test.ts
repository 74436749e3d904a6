import { expect } from "vitest";
import {
  browserTest,
  button,
  choose,
  press,
  sees,
  seesStatus,
  useBrowser,
} from "../support/browser.ts";
import { useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

const hatsOn = (page) =>
  page.locator(".hat").evaluateAll((hats) => hats.map((hat) => hat.ariaLabel));

browserTest("four quick taps on one button make four moves", async () => {
  const page = await visit("/learn");
  await button(page, "Take 1").click({ clickCount: 4 });
  await expect.poll(() => page.locator(".moves li", { hasText: "You took 1" }).count()).toBe(4);
});

browserTest("the learner's win has the colours of a loss", async () => {
  const page = await visit("/learn");
  await press(page, "Give up");
  await press(page, "Yes, give up");
  await sees(page, ".status.lost", "Learner wins");
});

browserTest("each heap's training outlasts another heap, another page and a reload", async () => {
  const page = await visit("/learn");
  await choose(page, "15");
  await press(page, "Train");
  await sees(page, ".learnt", /After \d\d+ rounds/);
  await press(page, "Pause");
  await press(page, "One round");
  const [learnt, hats] = [await page.locator(".learnt").textContent(), await hatsOn(page)];

  await choose(page, "10");
  await sees(page, ".learnt", "After 0 rounds");
  await choose(page, "15");
  await sees(page, ".learnt", learnt);
  await page.getByRole("link", { name: "Parlour" }).click();
  await sees(page, "h1", "Pull up a chair.");
  await page.goBack();
  await sees(page, ".learnt", learnt);
  await page.reload();
  await sees(page, ".learnt", learnt);
  expect(await hatsOn(page)).toEqual(hats);

  await press(page, "Forget");
  await page.reload();
  await sees(page, ".learnt", "After 0 rounds");
});

browserTest(
  "training that is cut short by another heap is kept, and so is a played round",
  async () => {
    const page = await visit("/learn");
    await press(page, "Train");
    await sees(page, ".learnt", /After \d\d+ rounds/);
    await choose(page, "10");
    const untrained = await hatsOn(page);
    while (await button(page, "Take 1").count()) await page.keyboard.press("1");
    await seesStatus(page, "took the last stick");
    const taught = await hatsOn(page);
    expect(taught).not.toEqual(untrained);
    await page.reload();
    await expect.poll(() => hatsOn(page)).toEqual(taught);
    await choose(page, "21");
    await sees(page, ".learnt", /After [\d,]{2,} rounds/);
  },
);

browserTest.each(["{", '{"rounds":5,"hats":[[0]]}', "null"])(
  "stored training that is damaged, as %s is, gives a fresh learner",
  async (stored) => {
    const page = await visit("/learn");
    await press(page, "One round");
    await page.evaluate((stored) => {
      for (const key of Object.keys(localStorage)) localStorage.setItem(key, stored);
    }, stored);
    await page.reload();
    await sees(page, ".learnt", "After 0 rounds");
    await press(page, "One round");
    await sees(page, ".learnt", "After 1 round ");
  },
);
