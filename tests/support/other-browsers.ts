// Firefox and WebKit, behind the same few methods. Each call opens a browser with a profile of its
// own, until the test ends. No library drives both as Debian ships them: Firefox has no WebDriver
// server there, and Playwright needs builds of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import puppeteer from "puppeteer-core";
import { Builder, By } from "selenium-webdriver";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { onTestFinished } from "vitest";
import { FIREFOX, WEBKIT_DRIVER } from "./find-browsers.ts";

const SIZE = { width: 1280, height: 1000 };

export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: FIREFOX,
    defaultViewport: SIZE,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  return {
    go: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    click: (xpath) => page.locator(`xpath/${xpath}`).click(),
    type: (text) => page.keyboard.type(text),
  };
}

export async function openWebKit() {
  const screen = spawn("Xvfb", [
    "-displayfd",
    "1",
    "-screen",
    "0",
    `${SIZE.width}x${SIZE.height}x24`,
  ]);
  onTestFinished(() => screen.kill());
  const [display] = await once(createInterface(screen.stdout), "line");
  const service = new DriverService.Builder(WEBKIT_DRIVER)
    .setLoopback(true)
    .setEnvironment({ ...process.env, DISPLAY: `:${display}`, GDK_BACKEND: "x11" })
    .build();
  onTestFinished(() => service.kill());
  const driver = await new Builder()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser", timeouts: { implicit: 15_000 } })
    .build();
  onTestFinished(() => driver.quit());
  await driver.manage().window().setRect(SIZE);
  return {
    go: (url) => driver.get(url),
    evaluate: (script, argument) => driver.executeScript(script, argument),
    click: (xpath) => driver.findElement(By.xpath(xpath)).click(),
    type: (text) => driver.actions().sendKeys(text).perform(),
  };
}
