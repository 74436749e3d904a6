import { FRONT_PAGE, isMarkdown } from "./addresses.ts";
import type { Manual, Page } from "./manual.ts";

/** The pages for one kind of reader. */
export interface Part {
  /** As HTML. */
  title: string;
  pages: Page[];
}

/**
 * The front page sets the order: each of its sections is a part, with the pages that begin the lines
 * of its list. Any page that it leaves out comes last.
 */
export function contentsOf({ pages }: Manual): Part[] {
  const unlisted = new Map(
    [...pages]
      .filter(([file]) => isMarkdown(file) && file !== FRONT_PAGE)
      .map(([, page]) => [page.address, page]),
  );
  const sections = pages.get(FRONT_PAGE)?.body.split(/<h2[^>]*>/) ?? [];
  const parts = sections.slice(1).map((section): Part => {
    const [title = "", rest = ""] = section.split("</h2>");
    const listed = [...rest.matchAll(/<li><a href="([^"]*)">(.*?)<\/a>/g)].flatMap(
      ([, address = "", name = ""]) => {
        const page = unlisted.get(address);
        unlisted.delete(address);
        return page ? { ...page, title: name } : [];
      },
    );
    return { title, pages: listed };
  });
  return [...parts, { title: "More", pages: [...unlisted.values()] }].filter(
    (part) => part.pages.length > 0,
  );
}
