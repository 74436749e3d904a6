import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix, sep } from "node:path";
import querystring from "node:querystring";
import { html, raw } from "hono/html";
import { copyAddress, isMarkdown, pageAddress } from "./addresses.ts";
import { type Article, codeBlock, type Links, renderMarkdown } from "./markdown.ts";
import { workshopLink } from "./workshop-link.ts";

export interface Page extends Article {
  address: string;
  /** As HTML, with no tags. */
  title: string;
}

export interface Manual {
  /** Each under the name of the file that it shows. */
  pages: Map<string, Page>;
  /** The files that are also served as they are. */
  copies: Set<string>;
  /** A line for each link that leads to no file. */
  faults: string[];
}

const PICTURE = /\.(png|jpe?g|webp|gif|svg)$/i;
/** Another site, or a place in the same page. */
const NO_FILE = /^(\w+:|#|\/\/)/;

function sourcePage(file: string, code: string): Article {
  const body = html`<h1>${posix.basename(file)}</h1>
<p class="row"><a class="button small" href="${copyAddress(file)}" download>Download</a>
<small>This is <code>${file}</code> in Parlour’s source.</small></p>
${raw(codeBlock(code, posix.extname(file).slice(1)))}`;
  return { body: String(body), headings: [] };
}

/** The site's pages that need nothing more in their address. */
function sitePages(project: string): string[] {
  const redirects = readFileSync(join(project, "web/public/_redirects"), "utf8");
  return redirects.match(/^\/[\w-]+(?= )/gm) ?? [];
}

/** A page for each Markdown file in `project`'s docs/, and for every file that those lead to. */
export async function readManual(project: string): Promise<Manual> {
  const manual: Manual = { pages: new Map(), copies: new Set(), faults: [] };
  const onSite = sitePages(project);
  const files = new Set(
    readdirSync(join(project, "docs"), { recursive: true, encoding: "utf8" })
      .map((name) => `docs/${name.replaceAll(sep, "/")}`)
      .filter((file) => isMarkdown(file) && !file.includes("/."))
      .sort(),
  );

  function follow(from: string, href: string): string | undefined {
    if (NO_FILE.test(href)) return href;
    const { pathname, hash } = new URL(href, `file:///${encodeURI(from)}`);
    // No path climbs above "/", so nothing outside the project is read.
    const file = posix.normalize(querystring.unescape(pathname)).slice(1);
    const found = statSync(join(project, file), { throwIfNoEntry: false });
    if (!found) {
      manual.faults.push(`${from} links to ${href}, and there is no such file.`);
      return pageAddress(file);
    }
    if (found.isDirectory()) return undefined;
    if (!isMarkdown(file)) manual.copies.add(file);
    if (PICTURE.test(file)) return copyAddress(file);
    files.add(file);
    return pageAddress(file) + hash;
  }

  // The set grows as links are followed.
  for (const file of files) {
    const text = new TextDecoder().decode(readFileSync(join(project, file)));
    const links: Links = {
      toPage: (href) => follow(file, href),
      toPicture: (src) => follow(file, src) ?? src,
      isOnSite: (address) => onSite.includes(address),
      toWorkshop: (code, words) => workshopLink(project, code, words),
    };
    const article = isMarkdown(file) ? await renderMarkdown(text, links) : sourcePage(file, text);
    const title = article.headings[0]?.text ?? String(html`${posix.basename(file)}`);
    manual.pages.set(file, { ...article, address: pageAddress(file), title });
  }
  return manual;
}
