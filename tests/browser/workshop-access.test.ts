import { audit } from "../support/audit.ts";
import { browserTest, choose, drop, PHONE, press, sees } from "../support/browser.ts";
import { BULK, bulk } from "../support/long.ts";
import { useServer } from "../support/server.ts";
import { change, chooseGame, seesOutcome, useWorkshop, write } from "../support/workshop.ts";

const server = useServer();
const visit = useWorkshop(server);

const LAPTOP = { width: 1366, height: 768 };
const TABLET = { width: 820, height: 1180 };
const SMALL_PHONE = { width: 320, height: 640 };

const EVERY_LOOK = [LAPTOP, TABLET, SMALL_PHONE].flatMap((size) => [
  [size, "dark"],
  [size, "light"],
]);
const SOME_LOOKS = bulk([[SMALL_PHONE, "light"]], EVERY_LOOK);

browserTest("each screen of the workshop passes the audit", BULK, async () => {
  const page = await visit("", PHONE);
  await choose(page, "JavaScript");
  await press(page, "Run");
  await seesOutcome(page, "Won");
  await audit(page, "A run", EVERY_LOOK);

  await change(page, "Bot");
  await page.getByLabel("This bot's name").fill("W".repeat(32));
  await press(page, "New bot");
  await press(page, "Delete My bot");
  await audit(page, "The bots", SOME_LOOKS);
  await press(page, "Done");
  await chooseGame(page, "Arena");
  await change(page, "Game");
  await audit(page, "The game", SOME_LOOKS);
  await press(page, "Cancel");
  await press(page, "Share");
  await sees(page, "dialog", "Copy link");
  await audit(page, "The link", SOME_LOOKS);
  await press(page, "Close");
  await press(page, "Lessons");
  await audit(page, "The lessons", SOME_LOOKS);

  await press(page, "Take a step");
  await sees(page, ".lesson h2", "Take a step");
  // Each colour of the highlighting is on the line that is marked.
  await write(page, 'const steps = fly("N", 2); // Far');
  await press(page, "Run");
  await sees(page, ".cm-error-line", "fly");
  await drop(page, "Bot.java", "");
  await sees(page, ".banners", "is Java");
  await audit(page, "A lesson, with an error", EVERY_LOOK);
});
