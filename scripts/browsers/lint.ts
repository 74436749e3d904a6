// Fails if the site uses what one of its oldest browsers lacks. Its argument is the site's folder.
import { readdirSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { browsersWithout } from "./features.ts";
import { DISPENSABLE } from "./oldest.ts";
import { scriptUses } from "./script-uses.ts";
import { styleUses } from "./style-uses.ts";

const folder = resolve(process.argv[2] ?? "web");
const sheets = readdirSync(folder, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".css"))
  .map((file) => join(folder, file));

for (const { file, line, feature } of [
  ...scriptUses(join(folder, "tsconfig.json")),
  ...sheets.flatMap(styleUses),
]) {
  const browsers = browsersWithout(feature);
  const isDispensable = Object.keys(DISPENSABLE).some((each) =>
    `${feature}.`.startsWith(`${each}.`),
  );
  if (browsers.length === 0 || isDispensable) continue;
  console.error(`${relative(".", file)}:${line}: ${feature} is not in ${browsers.join(", ")}`);
  process.exitCode = 1;
}
if (process.exitCode) {
  console.error("Use something older, or say in scripts/browsers/oldest.ts why it can be missed.");
}
