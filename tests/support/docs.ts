import { readFileSync } from "node:fs";

/** The whole bots in one language that docs/write-a-bot.md shows, in order. */
export function botsInDocs(language) {
  const blocks = new RegExp(`^\`\`\`${language} \\w+\\n(.*?)^\`\`\``, "gms");
  return [...readFileSync("docs/write-a-bot.md", "utf8").matchAll(blocks)].map(([, code]) => code);
}
