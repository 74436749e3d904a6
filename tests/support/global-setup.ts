import { execSync } from "node:child_process";
import { findChromium } from "../../scripts/chromium.ts";

const NO_CHROMIUM = "No Chromium was found on the PATH, and CHROMIUM names none.";

export default function setUp() {
  const chromium = findChromium();
  if (!chromium && process.env.REQUIRE_BROWSER) throw new Error(NO_CHROMIUM);
  // Vitest's NODE_ENV would make it a development build.
  execSync("npm run --silent build", {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });

  return () => {
    const rule = "!".repeat(72);
    if (!chromium)
      console.warn(`\n${rule}\nTHE BROWSER TESTS WERE SKIPPED.\n${NO_CHROMIUM}\n${rule}\n`);
  };
}
