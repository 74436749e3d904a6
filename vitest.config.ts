import { defineConfig } from "vitest/config";
import { bundleMaps } from "./scripts/bundle-maps.ts";

export default defineConfig({
  plugins: [bundleMaps("maps")],
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/global-setup.ts",
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
  },
});
