// A class of 30 bots, run by their teacher's own page on all of this machine's cores.
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { onStage } from "../../scripts/stage.ts";
import { setWork } from "../support/hand-ins.ts";
import { printTable, rounded, timed } from "./server/figures.js";

const PUPILS = Number(process.env.PUPILS ?? 30);
const BOTS = {
  python: "starters/python/dungeon.py",
  javascript: "starters/javascript/dungeon.mjs",
};

async function timeClass({ client, visit }, language) {
  const work = await setWork(client.origin);
  const code = readFileSync(BOTS[language], "utf8");
  for (let pupil = 1; pupil <= PUPILS; pupil++) await work.pupil(`Pupil ${pupil}`, code, language);
  const page = await visit(`/r/${work.id}#key=${work.owner.token}`, {});
  page.setDefaultTimeout(1_800_000);
  const button = page.getByRole("button", { name: "Run all bots" });
  await button.waitFor();
  const ms = await timed(async () => {
    await button.click();
    await page.getByText("Every bot has played the same maps").waitFor();
  });
  const points = new Set(Object.values(await work.results()).map(({ score }) => score.points));
  if (points.size > 1 || points.has(0)) throw new Error(`One bot earned ${[...points]} points`);
  await page.close();
  return [language, { "in all": rounded(ms / 1000), "for each": rounded(ms / 1000 / PUPILS) }];
}

await onStage(async (stage) => {
  printTable(`Seconds to run ${PUPILS} starter bots on ${availableParallelism()} cores`, [
    await timeClass(stage, "javascript"),
    await timeClass(stage, "python"),
  ]);
});
