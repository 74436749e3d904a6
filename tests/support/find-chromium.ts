import { findChromium } from "../../scripts/chromium.ts";

const NO_CHROMIUM = "No Chromium was found on the PATH, and CHROMIUM names none.";

export default function setUp() {
  const chromium = findChromium();
  if (!chromium && process.env.REQUIRE_BROWSER) throw new Error(NO_CHROMIUM);

  return () => {
    const rule = "!".repeat(72);
    if (!chromium)
      console.warn(`\n${rule}\nTHE BROWSER TESTS WERE SKIPPED.\n${NO_CHROMIUM}\n${rule}\n`);
  };
}
