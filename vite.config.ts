import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { bundleMaps } from "./scripts/bundle-maps.ts";

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  root: inProject("web"),
  plugins: [bundleMaps(inProject("maps"))],
  builder: {},
  environments: {
    client: {
      build: {
        outDir: inProject("dist/site"),
        emptyOutDir: true,
        modulePreload: { polyfill: false },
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
