import { type Plugin, runnerImport } from "vite";

const MODULE = "virtual:openapi";

/**
 * Serves the OpenAPI document as a module. To make it takes more CPU time than Cloudflare's free
 * plan gives a request. `plugins` are those that the file `app` needs.
 */
export function bundleOpenApi(app: string, plugins: Plugin[]): Plugin {
  return {
    name: "bundle-openapi",
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const { module } = await runnerImport<{ describeApi(): string }>(app, { plugins });
      return `export default ${JSON.stringify(module.describeApi())};`;
    },
  };
}
