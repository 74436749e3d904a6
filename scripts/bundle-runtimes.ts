import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { Plugin, Rolldown } from "vite";

const MODULE = "virtual:runtimes";
const { resolve } = createRequire(import.meta.url);

/** In the order that each language's worker takes them. */
const RUNTIMES = {
  python: ["pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"],
  javascript: ["@jitl/quickjs-wasmfile-release-sync/wasm"],
};

const RUNTIME_SCRIPT = /node_modules[\\/](pyodide|@jitl)[\\/]/;
const SANDBOX_ENTRY = /workshop[\\/]sandbox[\\/]/;

/**
 * Puts the workshop's runtimes in the site, and lists them in a module. They are gzipped here, under
 * names that no host packs again, so a class's downloads cost the server no work and a size is exact.
 */
export function bundleRuntimes(): Plugin {
  return {
    name: "bundle-runtimes",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const emit = async (language: string, file: string): Promise<object> => {
        const source = await promisify(gzip)(readFileSync(resolve(file)));
        const hash = createHash("sha256").update(source).digest("hex").slice(0, 12);
        const fileName = `assets/runtime-${language}-${hash}.bin`;
        this.emitFile({ type: "asset", fileName, source });
        return { url: `/${fileName}`, size: source.length };
      };
      const listed = Object.entries(RUNTIMES).map(async ([language, files]) => [
        language,
        await Promise.all(files.map((file) => emit(language, file))),
      ]);
      return `export default ${JSON.stringify(Object.fromEntries(await Promise.all(listed)))};`;
    },
  };
}

/** Keeps a runtime's script from bringing its parts for Node, or a second copy of its WebAssembly. */
export function runtimeScriptsAlone(): Plugin {
  return {
    name: "runtime-scripts-alone",
    enforce: "pre",
    resolveId: {
      filter: { id: /^(node:|ws$)/ },
      handler: (id, importer = "") =>
        RUNTIME_SCRIPT.test(importer) ? { id, external: true } : undefined,
    },
    transform: {
      filter: { id: RUNTIME_SCRIPT },
      handler: (code) => ({ code: code.replaceAll("import.meta.url", "location.href"), map: null }),
    },
  };
}

/** A sandbox's script gets its own policy by its name, in web/public/_headers. */
export function workerFileName({ facadeModuleId }: Rolldown.PreRenderedChunk): string {
  return `assets/${SANDBOX_ENTRY.test(facadeModuleId ?? "") ? "sandbox-" : ""}[name]-[hash].js`;
}
