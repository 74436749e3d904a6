import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { seatedStorage } from "../../scripts/seated.ts";
import { FIREFOX, WEBKIT_DRIVER } from "../support/find-browsers.ts";
import { useGateway } from "../support/gateway.ts";
import { LONG } from "../support/long.ts";
import { openFirefox, openWebKit } from "../support/other-browsers.ts";
import { CORRIDOR, makeRoom } from "../support/room.ts";
import {
  listenForFindings,
  probeNetwork,
  probeStorage,
  probesAt,
} from "../support/sandbox-probes.ts";
import { useServer } from "../support/server.ts";
import { PYTHON_STARTS } from "../support/workshop.ts";

const server = useServer();
const gateway = useGateway(server);
const otherHost = useGateway();

/** Somebody with a browser of their own. */
async function person(open) {
  const page = await open();
  const textOf = (selector) =>
    page.evaluate(
      (selector) =>
        Array.from(
          document.querySelectorAll(selector),
          (each) => each.value ?? each.textContent,
        ).join("\n"),
      selector,
    );
  return {
    ...page,
    async visit(path) {
      await page.go(new URL(path, server.origin).href);
      await page.evaluate(listErrors);
    },
    /** A button, a link or a label, by the start of its name. */
    press: (name) =>
      page.click(
        `//*[self::a or self::button or self::label][not(@disabled or @aria-disabled="true")][starts-with(@aria-label, "${name}") or starts-with(normalize-space(), "${name}")]`,
      ),
    sees: (selector, text, wait) => expect.poll(() => textOf(selector), wait).toMatch(text),
    errors: () => page.evaluate(() => errors),
    gold: async () => (await page.evaluate(readPicture)).gold,
    /** Tiles and a coin. */
    seesPicture: () =>
      expect
        .poll(() => page.evaluate(readPicture))
        .toSatisfy(({ colours, gold }) => colours > 100 && gold > 100),
  };
}

function listErrors() {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ blockedURI }) => {
    // zod tries eval once, and does without it.
    if (blockedURI !== "eval") errors.push(`Blocked ${blockedURI}`);
  });
}

/** How many colours the canvas shows, and how many of its pixels are the yellow of a coin. */
function readPicture() {
  const canvas = document.querySelector("canvas.scene");
  if (!canvas) return { colours: 0, gold: 0 };
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  let gold = 0;
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] > 220 && data[at + 1] > 170 && data[at + 2] < 100) gold++;
  }
  return { colours: new Set(new Uint32Array(data.buffer)).size, gold };
}

// The workshop's editor is in a shadow root.
function focusCode() {
  document.querySelector(".code-editor").shadowRoot.querySelector(".cm-content").focus();
}

function readCode() {
  return document.querySelector(".code-editor")?.shadowRoot?.textContent ?? "";
}

describe.for([
  ["Firefox", FIREFOX, openFirefox],
  ["WebKit", WEBKIT_DRIVER, openWebKit],
])("in %s", { timeout: 180_000 }, ([, isFound, open]) => {
  const story = test.skipIf(!isFound);

  story("two people play a heap game to its end", async () => {
    const ada = await person(open);
    await ada.visit("/");
    await ada.click('//section[.//h2="Sticks"]//button[.="Invite a friend"]');
    await ada.sees(".status", "Waiting");
    const grace = await person(open);
    await grace.visit(await ada.evaluate(() => location.href));
    await grace.press("Your name");
    await grace.type("Grace");
    await grace.press("Take a seat");
    await ada.sees(".players", "Grace");
    for (let left = 21, turn = 0; left > 0; left -= 3, turn++) {
      const mover = [ada, grace][turn % 2];
      await mover.sees(".heap-count", new RegExp(`^${left} stick`));
      await mover.press(`Take ${Math.min(left, 3)}`);
    }
    await grace.sees(".status", "You win");
    await ada.sees(".status", "Grace wins");
    expect([...(await ada.errors()), ...(await grace.errors())]).toEqual([]);
  });

  story("a dungeon is drawn and won, and then replayed", async () => {
    const options = { mapText: "win 1\n######\n#.G.E#\n######", start: [1, 1] };
    const { id, token } = await server.create({ rules: "dungeon", options, name: "Ada" });
    const ada = await person(open);
    await ada.visit("/");
    const [seat] = seatedStorage(server.origin, id, token).origins[0].localStorage;
    await ada.evaluate(({ name, value }) => localStorage.setItem(name, value), seat);
    await ada.visit(`/g/${id}`);
    await ada.sees(".purse", "0 of 1 gold");
    await ada.seesPicture();
    await ada.type("de");
    await ada.sees(".purse", "1 of 1 gold");
    await ada.type("dd");
    await ada.sees(".status", "got out");
    await ada.press("Replay");
    await ada.sees(".status", "The round begins");
    await ada.seesPicture();
    await ada.press("To the end");
    await ada.sees(".status", "Ada wins");
    expect(await ada.errors()).toEqual([]);
  });

  story("a pupil joins a room by its code, plays, and watches the ghosts", async () => {
    const owner = await makeRoom(server);
    const challenge = await owner.set(CORRIDOR);
    const ada = await person(open);
    await ada.visit("/join");
    await ada.press("Room code");
    await ada.type(owner.first.code.code);
    await ada.press("Find the room");
    await ada.press("Your name");
    await ada.type("Ada");
    await ada.click('//button[.="Join"]');
    await ada.press("Play");
    await ada.sees(".purse", "0 of 1 gold");
    await ada.type("ded");
    await ada.sees(".after-game", "Out in 2 moves");
    await ada.press("Back to the room");
    await owner.act({ type: "close", challenge });
    await ada.click('//summary[contains(., "ghosts")]');
    await ada.sees(".challenge", "Par");
    expect(await ada.errors()).toEqual([]);
  });

  story("the editor paints a tile, checks the map, and keeps it over a reload", async () => {
    const ada = await person(open);
    await ada.visit("/editor");
    await ada.sees(".map-ready", "is ready");
    await ada.seesPicture();
    const oneCoin = await ada.gold();
    await ada.click('//fieldset[@aria-label="Tile"]//label[contains(., "Gold")]');
    await ada.click("//canvas");
    await ada.sees("textarea", /G\.+G\.+E/);
    await expect.poll(ada.gold).toBeGreaterThan(oneCoin + 50);
    expect(await ada.errors()).toEqual([]);
    await ada.visit("/editor");
    await ada.sees("textarea", /G\.+G\.+E/);
  });

  story.for(["Python", "JavaScript"])(
    "the workshop runs %s, steps back, and keeps what is typed",
    async (language) => {
      const ada = await person(open);
      const seesCode = (text) => expect.poll(() => ada.evaluate(readCode)).toMatch(text);
      // A short round, since a busy machine may spend a bot's time for tracing on a long one.
      const map = deflateSync(JSON.stringify({ map: "win 1\n######\n#.G.E#\n######" }));
      await ada.visit(`/workshop#1.${map.toString("base64url")}`);
      await expect.poll(() => ada.evaluate(() => location.hash)).toBe("");
      await ada.press(language);
      await ada.click('//button[normalize-space()="Run"]');
      await ada.sees(".run-outcome", /^Won.*got out in \d moves/, PYTHON_STARTS);
      await ada.press("To the end");
      await expect.poll(async () => (await ada.evaluate(readPicture)).colours).toBeGreaterThan(100);
      await ada.sees(".printed-pane", "Gold: 1");
      for (const name of ["To the start", "Step on", "Step on", "Step back"]) await ada.press(name);
      await ada.sees(".step-pane", /^Step 1\D.*look\(\).*LOOK/s);

      await ada.evaluate(focusCode);
      await ada.type("1 1 ");
      await seesCode("1 1 ");
      await ada.click('//button[normalize-space()="Run"]');
      await ada.sees(".run-outcome", /line 1\b/, PYTHON_STARTS);
      expect(await ada.errors()).toEqual([]);
      await ada.visit("/workshop");
      await seesCode("1 1 ");
    },
  );

  async function findingsOfSandbox() {
    const ada = await person(open);
    await ada.visit(`${gateway.origin}/workshop`);
    await ada.evaluate(listenForFindings);
    await ada.press("JavaScript");
    await ada.click('//button[normalize-space()="Run"]');
    const findings = () => ada.evaluate(() => window.findings ?? null);
    await expect.poll(findings, PYTHON_STARTS).not.toBeNull();
    return findings();
  }

  story.for([true, false])(
    "a sandbox reaches no host if it has its policy: %s",
    LONG,
    async (hasPolicy) => {
      probeNetwork(gateway, otherHost, hasPolicy);
      expect(await findingsOfSandbox()).toBe(!hasPolicy);
      for (const host of [gateway, otherHost])
        expect(probesAt(host)).toEqual(hasPolicy ? [] : expect.arrayContaining(["fetch", "xhr"]));
    },
  );

  story.for([true, false])(
    "a sandbox reaches nothing stored if it is sealed: %s",
    LONG,
    async (isSealed) => {
      probeStorage(gateway, isSealed);
      const { worked } = await findingsOfSandbox();
      expect(worked).toEqual(isSealed ? [] : expect.arrayContaining(["indexedDB", "channel"]));
    },
  );
});
