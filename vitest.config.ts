import { availableParallelism } from "node:os";
import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { bundleMaps } from "./scripts/bundle-maps.ts";

/** The tests of one folder. `npm test -- --project engine` runs them alone. */
function project(
  name: string,
  settings: TestProjectInlineConfiguration["test"] = {},
): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include: [`tests/${name}/*.test.ts`], ...settings } };
}

const BUILD = "tests/support/build.ts";

export default defineConfig({
  plugins: [bundleMaps("maps")],
  test: {
    projects: [
      project("engine"),
      project("web", { environment: "happy-dom" }),
      project("cli", { globalSetup: BUILD }),
      project("worker", { globalSetup: BUILD }),
      project("fuzz", { globalSetup: BUILD }),
      project("browser", { globalSetup: [BUILD, "tests/support/find-browsers.ts"] }),
    ],
    // Most tests spend part of their time waiting for a server or a browser.
    maxWorkers: availableParallelism() + 1,
    isolate: false,
    tags: [{ name: "long", description: "Is run, or is run in bulk, by `npm run test:long`." }],
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 25 } },
  },
});
