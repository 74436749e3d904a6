// Takes every picture of the site that the project keeps: its art, icons, link preview and screenshots.
import type { Page, PageScreenshotOptions } from "playwright-core";
import { generateMap } from "../shared/dungeon/generate/generate.ts";
import { startsOf } from "../shared/dungeon/map/regions.ts";
import type { DungeonShapes } from "../shared/dungeon/schemas.ts";
import { pick, randomStream } from "../shared/game/random.ts";
import { unwrap } from "../shared/game/result.ts";
import { botClass } from "./bot-class.ts";
import { onStage, type Stage } from "./stage.ts";

const DESKTOP = { viewport: { width: 1180, height: 820 }, reducedMotion: "reduce" } as const;
const PROJECTOR = { ...DESKTOP, viewport: { width: 1280, height: 720 } } as const;
const PHONE = {
  viewport: { width: 360, height: 720 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
  reducedMotion: "reduce",
} as const;

const VIGNETTE = `win 3
###########
#..##.G##.#
#.G.....E.#
##........#
#...#.###.#
#.###G#...#
###########`;

const against = (bot: string): [{ kind: "human" }, { kind: "bot"; bot: string }] => [
  { kind: "human" },
  { kind: "bot", bot },
];

async function shoot(page: Page, path: string, options: PageScreenshotOptions = {}): Promise<void> {
  // Long enough for the server's answers, and for a bot's reply to be shown.
  await page.waitForTimeout(1500);
  const style = `*:focus-visible { outline: 0 !important } .window::after { display: none } ${options.style ?? ""}`;
  await page.screenshot({
    path,
    ...(!path.endsWith(".png") && { quality: 85 }),
    ...options,
    style,
  });
  console.log(path);
}

async function takeArt({ play }: Stage): Promise<void> {
  const options = { mapText: VIGNETTE, start: [2, 3] };
  const page = await play({ rules: "dungeon", options }, { ...DESKTOP, deviceScaleFactor: 1.5 });
  await page.keyboard.type("dddddddaaa");
  await shootMiddle(page, "web/games/dungeon/art.webp");
}

async function takeChaseArt({ play, client }: Stage): Promise<void> {
  const options = { variant: "chase", mapText: VIGNETTE, start: [2, 3] };
  const [look, east] = [{ type: "look" }, { type: "move", direction: "E" }];

  // Only chance places a villain, so rounds are played until one has it in the right place.
  async function meet(id: string, token: string): Promise<void> {
    for (;;) {
      await client.act(id, token, { actions: [look, east, east, east, look] });
      const { view, outcome } = unwrap(await client.read<DungeonShapes>(id, token));
      if (!outcome && view.others[0]?.position[0] === 5) return;
      unwrap(await client.act(id, token, { actions: [{ type: "restart" }] }));
    }
  }
  const request = { rules: "dungeon", options, seats: against("stalker") };
  const page = await play(request, { ...DESKTOP, deviceScaleFactor: 1.5 }, meet);
  await page.keyboard.press("+");
  await shootMiddle(page, "web/games/dungeon/chase/art.webp");
}

async function shootMiddle(page: Page, path: string): Promise<void> {
  const {
    x = 0,
    y = 0,
    width = 0,
    height = 0,
  } = (await page.locator(".scene").boundingBox()) ?? {};
  const clip = { x: x + width / 2 - 260, y: y + height / 2 - 150, width: 520, height: 270 };
  await shoot(page, path, { clip });
}

async function takeIcons({ visit, client }: Stage): Promise<void> {
  for (const side of [192, 512]) {
    const page = await visit("/", { viewport: { width: side, height: side } });
    // A phone cuts its own shape out of an icon, so the picture keeps clear of the edges.
    await page.setContent(
      `<body style="margin:0;background:#1f5a49"><img src="${client.origin}/icon.svg" style="display:block;width:80%;margin:10%">`,
    );
    await shoot(page, `web/public/icon-${side}.png`);
  }
}

async function takePreview({ visit }: Stage): Promise<void> {
  const page = await visit("/", { viewport: { width: 1200, height: 630 } });
  await shoot(page, "web/public/preview.jpg", {
    style: `.masthead button, .today, .listing > p, .listing-actions, nav { display: none !important }
      .masthead { zoom: 1.6 } .welcome { margin-top: 0.5rem !important } .home h1 { font-size: 4rem }
      .lead { font-size: 1.5rem } .listing-art { height: 15rem !important } .stick { max-height: 7rem } .listing { gap: 0 !important }
      .listings { grid-template-columns: repeat(4, 1fr) !important } .listing h2 { font-size: 1.2rem }`,
  });
}

async function takeScreenshots({ play, visit }: Stage): Promise<void> {
  const name = "Ada";
  const options = { map: "cellar", pace: "live", start: [1, 1] };
  const race = await play({ rules: "dungeon", options, seats: against("random"), name }, DESKTOP);
  await race.keyboard.type("eddssddwwddd");
  await race.getByLabel("Command", { exact: true }).fill("LOOK");
  await race.keyboard.press("Enter");
  await shoot(race, "docs/pictures/dungeon.png");

  const sticks = await play({ rules: "sticks", seats: against("perfect"), name }, PHONE);
  await sticks.getByRole("button", { name: "Take 2" }).tap();
  await shoot(sticks, "docs/pictures/sticks.jpg");

  const dark = { ...PHONE, colorScheme: "dark" } as const;
  const pebbles = await play({ rules: "pebbles", options: { first: 0 }, name }, dark);
  await pebbles.getByRole("button", { name: "pebble 8" }).tap();
  await shoot(pebbles, "docs/pictures/pebbles.jpg");

  const editor = await visit("/editor", { ...DESKTOP, colorScheme: "dark" });
  await editor.getByRole("button", { name: "Start from" }).click();
  await editor.getByRole("button", { name: "Armoury" }).click();
  await shoot(editor, "docs/pictures/editor.png");
}

async function takeWorkshop({ visit }: Stage): Promise<void> {
  const page = await visit("/workshop", { ...DESKTOP, viewport: { width: 1366, height: 768 } });
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.locator(".run-outcome.won").waitFor({ timeout: 90_000 });
  const steps = page.getByRole("slider");
  // Far enough into the round for the bot to have found gold and said so.
  await steps.fill(String(Math.round(Number(await steps.getAttribute("max")) * 0.6)));
  await shoot(page, "docs/pictures/workshop.png");
}

async function takeRoom({ client, visit }: Stage): Promise<void> {
  const map = unwrap(
    generateMap({ style: "caves", width: 27, height: 17, gold: 7, win: 4 }, "race"),
  );
  const layout = { map, start: pick(randomStream("race", "start"), startsOf(map)) };
  const page = await visit(await botClass(client, layout, 24), PROJECTOR);
  await page.getByRole("button", { name: "Start the race" }).click();
  const slider = page.getByRole("slider");
  // The first few are out, and the rest are still looking.
  await slider.fill(String(Math.round(Number(await slider.getAttribute("max")) * 0.6)));
  await page.mouse.move(0, 0);
  await shoot(page, "docs/pictures/room.png");
}

// The art is part of the site, so the site is built again before the rest are taken.
await onStage(async (stage) => {
  for (const take of [takeArt, takeChaseArt]) await take(stage);
});
await onStage(async (stage) => {
  for (const take of [takeIcons, takePreview, takeScreenshots, takeWorkshop, takeRoom])
    await take(stage);
});
