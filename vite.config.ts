import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { bundleMaps } from "./scripts/bundle-maps.ts";
import { executable } from "./scripts/executable.ts";

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inProject("web"),
  plugins: [bundleMaps(inProject("maps")), executable("parlour.js")],
  builder: {},
  environments: {
    client: {
      build: {
        outDir: inProject("dist/site"),
        emptyOutDir: true,
        modulePreload: { polyfill: false },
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
            bot: inProject("cli/bot.ts"),
            index: inProject("shared/index.ts"),
          },
          preserveEntrySignatures: "exports-only",
          output: { chunkFileNames: "[name]-[hash].js" },
        },
      },
    },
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
        rolldownOptions: { input: inProject("worker/index.ts"), platform: "neutral" },
      },
    },
  },
});
