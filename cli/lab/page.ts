import { readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE } from "../terminal/files.ts";

const asHtml = (text: string): string =>
  text.replace(/[&<]/g, (mark) => (mark === "&" ? "&amp;" : "&lt;"));

/**
 * One file with nothing to fetch: a bundle that vite.config.ts builds, and the results that it
 * shows. Where scripts do not run, it still shows the plain text.
 */
export function makePage(
  bundle: "report" | "feedback",
  title: string,
  results: object,
  plainText: string,
): string {
  const built = (ending: string): string =>
    readFileSync(join(PACKAGE, "dist", bundle, bundle + ending), "utf8");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${asHtml(title)}</title>
<link rel="icon" href="data:,">
<style>${built(".css")}</style>
<body>
<noscript><pre>${asHtml(plainText)}</pre></noscript>
<script type="application/json" id="results">${JSON.stringify(results).replaceAll("<", "\\u003c")}</script>
<script>${built(".js").replace(/<(?=\/script|!--)/gi, "\\x3C")}</script>
</html>
`;
}
