import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { contentsOf } from "../../scripts/manual/contents.ts";
import { readManual } from "../../scripts/manual/manual.ts";

function manualOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "parlour manual "));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries({ "web/public/_redirects": "/lab / 200", ...files })) {
    const path = join(folder, "project", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return readManual(join(folder, "project"));
}

function shown(manual, file) {
  const element = document.createElement("template");
  element.innerHTML = manual.pages.get(file).body;
  return element.content;
}

const linksIn = (manual, file) =>
  [...shown(manual, file).querySelectorAll("a")].map((link) => link.getAttribute("href"));

test("the front page orders the contents, and a doc that it leaves out is still listed", async () => {
  const manual = await manualOf({
    "docs/README.md": "# Front\n\n## Players\n\n- [Zed](z.md), or [A](a.md)\n- [A](a.md)\n",
    "docs/a.md": "# The first",
    "docs/z.md": "# The last",
    "docs/new/my notes.md": "# Just written",
  });
  const listed = contentsOf(manual).flatMap((part) =>
    part.pages.map((page) => `${part.title}: ${page.title} at ${page.address}`),
  );
  expect(listed).toEqual([
    "Players: Zed at /docs/z",
    "Players: A at /docs/a",
    "More: Just written at /docs/new/my%20notes",
  ]);
});

test("headings have GitHub's anchors, in each page afresh", async () => {
  const text = "# A\n## The dungeon's protocol\n## `init LANGUAGE [DIR]`\n## 1. Q & A\n## A\n";
  const { pages } = await manualOf({ "docs/a.md": text, "docs/b.md": text });
  for (const { headings } of pages.values()) {
    expect(headings.map(({ id }) => id)).toEqual([
      "a",
      "the-dungeons-protocol",
      "init-language-dir",
      "1-q--a",
      "a-1",
    ]);
  }
});

test("each kind of link leads to what the site serves", async () => {
  const manual = await manualOf({
    "docs/a.md": `[doc](b.md#top) [here](#top) [out](https://example.com/a.md) [code](../src/x.py)
[folder](../src) [picture](p.png) \`/lab\` \`/nowhere\` [\`/lab\`](./b.md)`,
    "docs/b.md": "",
    "docs/p.png": "",
    "src/x.py": "",
  });
  expect(linksIn(manual, "docs/a.md")).toEqual([
    "/docs/b#top",
    "#top",
    "https://example.com/a.md",
    "/docs/source/src/x.py",
    "/docs/files/docs/p.png",
    "/lab",
    "/docs/b",
  ]);
  expect([...manual.copies]).toEqual(["src/x.py", "docs/p.png"]);
  expect(manual.faults).toEqual([]);
});

test("a link to no file is reported, and nothing outside the project is served", async () => {
  const manual = await manualOf({
    "docs/a.md": "[a](gone.md) [b](../../outside.txt) [c](..%2F..%2Foutside.txt) [d](100%.md)",
    "../outside.txt": "",
  });
  expect(manual.faults).toHaveLength(4);
  expect(manual.faults[0]).toBe("docs/a.md links to gone.md, and there is no such file.");
  expect([...manual.pages.keys(), ...manual.copies]).toEqual(["docs/a.md"]);
});

test.each(["python", "no-such-language", ""])("code in %j stays text", async (language) => {
  const code = 'print("</pre><b>&amp;")';
  const manual = await manualOf({
    "docs/a.md": `[it](x.${language})\n\n\`\`\`${language}\n${code}\n\`\`\``,
    [`docs/x.${language}`]: code,
  });
  for (const file of manual.pages.keys())
    expect(shown(manual, file).querySelector("pre").textContent).toBe(code);
});

test("a doc that was saved on Windows gives the same page", async () => {
  const text = "# Café\n\n| a | b |\n| - | - |\n| 1 | 2 |\n";
  const { pages } = await manualOf({
    "docs/a.md": text,
    "docs/b.md": `\ufeff${text.replaceAll("\n", "\r\n")}`,
  });
  expect(pages.get("docs/b.md").body).toBe(pages.get("docs/a.md").body);
});
