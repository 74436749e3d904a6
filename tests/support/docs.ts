import { readFileSync } from "node:fs";

/** The blocks of code in one language that docs/write-a-bot.md shows, in order. */
export function botsInDocs(language) {
  const blocks = new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms");
  return [...readFileSync("docs/write-a-bot.md", "utf8").matchAll(blocks)].map(([, code]) => code);
}
