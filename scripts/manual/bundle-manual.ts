import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { copyAddress, MISSING_PAGE } from "./addresses.ts";
import { contentsOf } from "./contents.ts";
import { layOut } from "./layout.ts";
import { type Page, readManual } from "./manual.ts";

const NO_SUCH_PAGE: Page = {
  address: MISSING_PAGE,
  title: "No such page",
  headings: [],
  body: `<h1>No such page</h1>
<p>The manual has nothing at this address.</p>
<p><a class="button primary" href="/docs">Open the manual</a></p>`,
};

/**
 * Adds /docs to the site: `project`'s Markdown, as static pages that need no script. It runs in the
 * environment "manual", which builds their style sheet.
 */
export function bundleManual(project: string): Plugin {
  return {
    name: "bundle-manual",
    applyToEnvironment: ({ name }) => name === "manual",
    async generateBundle(_options, bundle): Promise<void> {
      const serve = (address: string, source: string | Uint8Array): string =>
        this.emitFile({ type: "asset", fileName: decodeURI(address).slice(1), source });
      const manual = await readManual(project);
      const contents = contentsOf(manual);
      const sheets = Object.keys(bundle).filter((file) => file.endsWith(".css"));
      for (const fault of manual.faults) this.warn(fault);
      // Cloudflare serves lab.html at the address "lab".
      for (const page of [...manual.pages.values(), NO_SUCH_PAGE])
        serve(`${page.address}.html`, layOut(page, contents, sheets));
      for (const file of manual.copies) serve(copyAddress(file), readFileSync(join(project, file)));
    },
  };
}
