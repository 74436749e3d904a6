import { deflateSync } from "node:zlib";
import { expect } from "vitest";
import { browserTest, button, press, sees, seesStatus, useBrowser } from "../support/browser.ts";
import { bot, HUMAN, useServer } from "../support/server.ts";

const server = useServer();
const visit = useBrowser(server);

/** A page in the first seat, on the first tile of a corridor, with the second seat next to it. */
async function faceToFace(tiles, second) {
  const options = { variant: "arena", mapText: `win 3\n${tiles}`, start: [0, 0] };
  for (;;) {
    const ada = await server.create({
      rules: "dungeon",
      options,
      seats: [HUMAN, second],
      name: "Ada",
    });
    const grace = second === HUMAN && (await server.join(ada, { name: "Grace" }));
    if ((await ada.read()).view.look[2][3] !== "P") continue;
    const page = await visit(ada);
    await seesStatus(page, "Your turn");
    return { page, grace };
  }
}

browserTest("the keys pick up, give, attack and end the turn", async () => {
  const { page, grace } = await faceToFace("G.GGE", HUMAN);
  await page.keyboard.press("e");
  await button(page, "Give 1 gold east").waitFor();
  await page.keyboard.press("g");
  await sees(page, ".latest-deed", "You gave Grace 1 gold.");
  await page.keyboard.press("ArrowRight");
  await sees(page, ".latest-deed", /You (hit Grace for 1|swung at Grace and missed)/);
  await page.getByRole("img", { name: "4 action points left" }).waitFor();
  await page.keyboard.press("f");
  await seesStatus(page, "Grace’s turn");
  await sees(
    page,
    ".transcript :is(kbd, samp)",
    /^GOLD 3\nSTARTTURN\nPICKUP\nSUCCESS\nTREASUREMOD \+1\nGIFT E\nSUCCESS\nTREASUREMOD -1\nATTACK E\n(SUCCESS|FAIL The attack missed.)\nENDTURN\nENDTURN$/,
  );

  while ((await grace.read()).seats[0].playing) {
    if ((await grace.act({ type: "attack", direction: "W" })).status !== 200) {
      await seesStatus(page, "Your turn");
      await press(page, "End turn");
      await seesStatus(page, "Grace’s turn");
    }
  }
  await seesStatus(page, "You are out");
  await sees(page, ".moves", "You fell.");
});

browserTest("a bot's turn is shown a deed at a time", async () => {
  const { page } = await faceToFace("G.GGE", bot("hunter"));
  await page.locator(".latest-deed").evaluate((line) => {
    window.deeds = [];
    new MutationObserver(() => window.deeds.push(line.textContent)).observe(line, {
      childList: true,
    });
  });
  for (const key of ["e", "f"]) await page.keyboard.press(key);
  await seesStatus(page, "Hunter is thinking");
  const blows = async () =>
    (await page.evaluate(() => window.deeds)).filter((deed) => /^Hunter (hit|swung)/.test(deed));
  await expect.poll(async () => (await blows()).length).toBeGreaterThanOrEqual(2);
});

browserTest("SHOUT is heard in an arena that runs in the browser", async () => {
  const packed = deflateSync(JSON.stringify({ map: "win 1\nS.G....G..E" }));
  const page = await visit(`/map#1.${packed.toString("base64url")}`);
  await page.getByLabel("Command", { exact: true }).fill("SHOUT Who goes there?");
  await page.keyboard.press("Enter");
  await sees(page, ".transcript", /FROM You\nMESSAGE Who goes there\?/);
  await sees(page, ".chat", "Who goes there?");
});
