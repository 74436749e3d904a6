import hljs from "highlight.js/lib/common";
import { html, raw } from "hono/html";
import { Marked, Renderer, type Token } from "marked";
import { getHeadingList, gfmHeadingId } from "marked-gfm-heading-id";

interface Heading {
  level: number;
  /** Its anchor, which is the one that GitHub gives it. */
  id: string;
  /** As HTML, with no tags. */
  text: string;
}

export interface Article {
  body: string;
  headings: Heading[];
}

/** What the site makes of the addresses in one file. */
export interface Links {
  /** Nothing, if there is no page to show. */
  toPage(href: string): string | undefined;
  toPicture(src: string): string;
  /** Whether this is the address of one of the site's own pages, such as /lab. */
  isOnSite(text: string): boolean;
  /** Opens this code in the workshop, if the words after its fence say that it is a bot. */
  toWorkshop(code: string, words: string[]): Promise<string | undefined>;
}

export function codeBlock(code: string, language = ""): string {
  const shown = hljs.getLanguage(language) ? raw(hljs.highlight(code, { language }).value) : code;
  // What may scroll sideways takes the focus, so that the arrow keys can scroll it.
  return String(html`<pre tabindex="0"><code>${shown}</code></pre>`);
}

const wordsOf = (fence = ""): string[] => fence.split(/\s+/);

function workshopButton(href: string | undefined): string {
  if (!href) return "";
  return String(html`<p><a class="button small" href="${href}">Open it in the workshop</a></p>`);
}

/** One at a time, since the library that names the headings keeps one list of them. */
export async function renderMarkdown(markdown: string, links: Links): Promise<Article> {
  const linked = new Set<Token>();
  const bots = new Map<Token, string | undefined>();
  const marked = new Marked(gfmHeadingId(), {
    async walkTokens(token): Promise<void> {
      if (token.type === "image") token.href = links.toPicture(token.href);
      if (token.type === "link") marked.walkTokens(token.tokens ?? [], (it) => void linked.add(it));
      if (token.type === "code")
        bots.set(token, await links.toWorkshop(token.text, wordsOf(token.lang)));
    },
    renderer: {
      code: (token) =>
        codeBlock(token.text, wordsOf(token.lang)[0]) + workshopButton(bots.get(token)),
      html: ({ text }) =>
        text.replace(/(?<=<img [^>]*?src=")[^"]*/g, (src) => links.toPicture(src)),
      link(token): string {
        const href = links.toPage(token.href);
        return href
          ? Renderer.prototype.link.call(this, { ...token, href })
          : this.parser.parseInline(token.tokens);
      },
      // A doc cannot link to /lab itself, since that link would be dead in the repository.
      codespan: (token) =>
        links.isOnSite(token.text) &&
        !linked.has(token) &&
        String(html`<a href="${token.text}"><code>${token.text}</code></a>`),
      table(token): string {
        const table = Renderer.prototype.table.call(this, token);
        return `<div class="wide" role="group" aria-label="Table" tabindex="0">${table}</div>`;
      },
      // An empty corner heads nothing.
      tablecell: ({ header, text }) => header && !text && "<td></td>",
    },
  });
  const body = await marked.parse(markdown, { async: true });
  const headings = getHeadingList().map(({ level, id, text }) => ({
    level,
    id,
    text: text.replace(/<[^>]*>/g, ""),
  }));
  return { body, headings };
}
