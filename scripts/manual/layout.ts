import { html, raw } from "hono/html";
import { FRONT_PAGE, pageAddress } from "./addresses.ts";
import type { Part } from "./contents.ts";
import type { Page } from "./manual.ts";

type Html = ReturnType<typeof html>;

const FRONT = pageAddress(FRONT_PAGE);

function sectionsOf({ headings }: Page): Html[] {
  return headings
    .filter(({ level }) => level === 2 || level === 3)
    .map(
      ({ level, id, text }) => html`<li class="level-${level}"><a href="#${id}">${raw(text)}</a>`,
    );
}

function entry(page: Page, current: Page): Html {
  if (page.address !== current.address)
    return html`<li><a href="${page.address}">${raw(page.title)}</a>`;
  const sections = sectionsOf(page);
  return html`<li><a href="${page.address}" aria-current="page">${raw(page.title)}</a>
${sections.length > 0 && html`<ul>${sections}</ul>`}`;
}

function contentsList(contents: Part[], current: Page): Html {
  const parts = contents.map(
    ({ title, pages }) =>
      html`<li><strong>${raw(title)}</strong><ul>${pages.map((page) => entry(page, current))}</ul>`,
  );
  return html`<ul>${parts}</ul>`;
}

function neighbours(contents: Part[], current: Page): Html | undefined {
  const pages = contents.flatMap((part) => part.pages);
  const index = pages.findIndex(({ address }) => address === current.address);
  if (index < 0) return undefined;
  const link = (rel: string, label: string, page?: Page): Html | undefined =>
    page &&
    html`<a class="choice" rel="${rel}" href="${page.address}"><small>${label}</small> <strong>${raw(page.title)}</strong></a>`;
  return html`<nav class="field-pair" aria-label="Nearby pages">
${link("prev", "Previous", pages[index - 1])}${link("next", "Next", pages[index + 1])}</nav>`;
}

/** A whole HTML file. It has no script, so the list of pages is there twice: open, and folded for a phone. */
export function layOut(page: Page, contents: Part[], sheets: string[]): string {
  const list = contentsList(contents, page);
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${raw(page.title)} · Parlour</title>
<link rel="icon" href="/icon.svg">
${sheets.map((sheet) => html`<link rel="stylesheet" href="/${sheet}">`)}
</head>
<body class="manual">
<header class="masthead">
<a class="skip button" href="#Text">Skip to the text</a>
<a href="/"><img src="/icon.svg" alt="" width="28" height="28">Parlour</a>
<nav aria-label="Site">
<a class="button quiet" href="/">Play</a>
<a class="button quiet" href="/workshop">Workshop</a>
<a class="button quiet" href="${FRONT}" aria-current="true">Manual</a>
</nav>
</header>
<nav class="contents" aria-label="Contents">
<details><summary>Contents</summary>${list}</details>
${list}
</nav>
<main id="Text">
<article>
${raw(page.body)}
</article>
${neighbours(contents, page)}
</main>
</body>
</html>
`);
}
