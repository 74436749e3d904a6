import { fileURLToPath } from "node:url";
import { defineConfig, type EnvironmentOptions } from "vite";
import { BUILD_TARGET } from "./scripts/browsers/oldest.ts";
import { bundleMaps } from "./scripts/bundle-maps.ts";
import { bundleOpenApi } from "./scripts/bundle-openapi.ts";
import { bundleRuntimes, runtimeScriptsAlone, workerFileName } from "./scripts/bundle-runtimes.ts";
import { executable } from "./scripts/executable.ts";
import { bundleManual } from "./scripts/manual/bundle-manual.ts";

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const HEAP_GAME =
  /heap[\\/](ui|board|heap-picture|take-controls|move-list|view|winning)|ui[\\/]log|seat-card/;
const DUNGEON_PICTURE =
  /dungeon[\\/](picture[\\/]|view[\\/](chase|memory|obstacles|paths|view)|map[\\/]best-route|grid|variants|play-styles|pilot[\\/]describe)|session[\\/]player|@preact[\\/]signals/;
const DUNGEON_GAME =
  /dungeon[\\/](ui\.tsx|classic|board[\\/]|pilot[\\/]|protocol[\\/](commands|referee|replies))|bad-line/;
const CODEMIRROR = /node_modules[\\/](@codemirror|@lezer|@marijn|style-mod|w3c-keyname|crelt)/;
const WITH_FRIENDS = /play[\\/]friends[\\/]/;
const IN_A_ROOM =
  /play[\\/]room[\\/]|room-client|room[\\/](standings|challenge\.ts)|game[\\/](attempt-|gone-attempt|after-game)/;
const ALONE = /pages[\\/](daily[\\/](?!daily-page)|game[\\/](solo|beat-my-run))/;

const maps = bundleMaps(inProject("maps"));

/** One script and one style sheet, for a page that `parlour lab` or `parlour mark` writes to carry. */
function pageInOneFile(name: string, entry: string): EnvironmentOptions {
  return {
    consumer: "client",
    // Only the preloading of chunks reads this, and one file has none.
    define: { "import.meta": "{}" },
    build: {
      target: BUILD_TARGET,
      outDir: inProject(`dist/${name}`),
      emptyOutDir: true,
      copyPublicDir: false,
      cssCodeSplit: false,
      chunkSizeWarningLimit: 1000,
      rolldownOptions: {
        input: inProject(entry),
        output: {
          format: "iife",
          entryFileNames: `${name}.js`,
          assetFileNames: `${name}[extname]`,
        },
      },
    },
  };
}

export default defineConfig({
  root: inProject("web"),
  plugins: [
    maps,
    bundleOpenApi(inProject("worker/http/app.ts"), [maps]),
    bundleRuntimes(),
    bundleManual(inProject(".")),
    executable("parlour.js"),
  ],
  worker: {
    plugins: () => [maps, runtimeScriptsAlone()],
    rolldownOptions: {
      // Pyodide has both, in parts that a sandbox never runs.
      checks: { eval: false, commonJsVariableInEsm: false },
      output: { entryFileNames: workerFileName },
    },
  },
  builder: {},
  environments: {
    client: {
      build: {
        target: BUILD_TARGET,
        outDir: inProject("dist/site"),
        emptyOutDir: true,
        modulePreload: { polyfill: false },
        rolldownOptions: {
          // Packing the workshop's runtimes is much of this build, as it is meant to be.
          checks: { bundlerTimings: false },
          output: {
            // A script lists those that it may load, so their names count against its budget.
            chunkFileNames: "assets/[hash].js",
            assetFileNames: "assets/[hash][extname]",
            // Files that load together pack smaller together.
            codeSplitting: {
              includeDependenciesRecursively: false,
              groups: [
                { name: "first", tags: ["$initial"] },
                { name: "heap", test: HEAP_GAME },
                { name: "friends", test: WITH_FRIENDS },
                { name: "room", test: IN_A_ROOM },
                { name: "alone", test: ALONE },
                { name: "picture", test: DUNGEON_PICTURE },
                { name: "dungeon", test: DUNGEON_GAME },
                { name: "codemirror", test: CODEMIRROR },
              ],
            },
          },
        },
      },
    },
    manual: {
      consumer: "client",
      build: {
        target: BUILD_TARGET,
        outDir: inProject("dist/site"),
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: { input: inProject("web/pages/manual/manual.css") },
      },
    },
    node: {
      consumer: "server",
      // Bundled, because one file starts faster than a tree of modules.
      resolve: { noExternal: true, external: ["miniflare", "ws"] },
      build: {
        outDir: inProject("dist/node"),
        emptyOutDir: true,
        copyPublicDir: false,
        rolldownOptions: {
          input: {
            parlour: inProject("cli/parlour.ts"),
            "lab-thread": inProject("cli/lab/thread.ts"),
            bot: inProject("cli/bot.ts"),
            index: inProject("shared/index.ts"),
          },
          preserveEntrySignatures: "exports-only",
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
    report: pageInOneFile("report", "web/pages/lab/report-main.tsx"),
    feedback: pageInOneFile("feedback", "web/pages/feedback/feedback-main.tsx"),
    worker: {
      consumer: "server",
      resolve: {
        noExternal: true,
        builtins: ["cloudflare:workers"],
        conditions: ["workerd", "module"],
      },
      build: {
        outDir: inProject("dist/worker"),
        // Wrangler may read the last build while the next one runs.
        emptyOutDir: false,
        copyPublicDir: false,
        rolldownOptions: {
          input: inProject("worker/index.ts"),
          platform: "neutral",
          // Making the OpenAPI document is most of this build, as it is meant to be.
          checks: { bundlerTimings: false },
        },
      },
    },
  },
});
