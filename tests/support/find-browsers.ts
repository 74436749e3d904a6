import { findChromium } from "../../scripts/chromium.ts";
import { findProgram } from "../../scripts/find-program.ts";

export const FIREFOX = findProgram(["firefox-esr", "firefox", "firefox.exe"], process.env.FIREFOX);
/** WebKit cannot run without a screen, so it also needs Xvfb to make one. */
export const WEBKIT_DRIVER = findProgram(["Xvfb"]) && findProgram(["WebKitWebDriver"]);

export default function setUp() {
  const missing = [
    !findChromium() && "No Chromium was found on the PATH, and CHROMIUM names none.",
    !FIREFOX && "No Firefox was found on the PATH, and FIREFOX names none.",
    !WEBKIT_DRIVER && "WebKit needs WebKitWebDriver and Xvfb on the PATH.",
  ]
    .filter(Boolean)
    .join("\n");
  if (missing && process.env.REQUIRE_BROWSER) throw new Error(missing);

  return () => {
    const rule = "!".repeat(72);
    if (missing) console.warn(`\n${rule}\nBROWSER TESTS WERE SKIPPED.\n${missing}\n${rule}\n`);
  };
}
