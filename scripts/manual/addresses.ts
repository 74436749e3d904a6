// Where the manual shows each file. A file is named by its path from the project's top, as "docs/lab.md".

export const FRONT_PAGE = "docs/README.md";

/** The Worker sends this page for an address that the manual does not have. */
export const MISSING_PAGE = "/docs/no-such-page";

export const isMarkdown = (file: string): boolean => file.endsWith(".md");

export function pageAddress(file: string): string {
  if (file === FRONT_PAGE) return "/docs";
  if (file === "README.md") return "/docs/about";
  const doc = /^docs\/(.*)\.md$/.exec(file)?.[1];
  return encodeURI(`/docs/${doc ?? `source/${file}`}`);
}

/** The file as it is: a picture, or a program to download. */
export const copyAddress = (file: string): string => encodeURI(`/docs/files/${file}`);
