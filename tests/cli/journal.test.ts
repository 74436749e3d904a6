import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { useCommand } from "../support/command.ts";

const { folder, run, start, write } = useCommand();
const resultsOf = ({ stdout }) => parse(stdout, { columns: true }).map(({ result }) => result);

/** A run that is killed once Ada has played twice, and Bob once. */
async function interrupted(name, adasCommand) {
  write(
    `${name}/bob/bot.sh`,
    "if [ -e played ] && [ ! -e stuck ]; then touch stuck; sleep 99; fi; touch played; echo QUIT",
  );
  write(`${name}/class.csv`, `Ada,ada,${adasCommand}\nBob,bob,sh bot.sh`);
  const words = `lab sticks --bots= --runs 2 --jobs 1 --start-timeout 99 --csv --roster ${name}/class.csv`;
  const first = start(words);
  await expect.poll(() => existsSync(join(folder, name, "bob/stuck"))).toBe(true);
  await first.stop("SIGKILL");
  const lab = join(folder, name, "class-lab");
  return {
    words,
    journal: join(
      lab,
      readdirSync(lab).find((file) => file.endsWith(".jsonl")),
    ),
  };
}

test("a program whose code has changed is played afresh, and the others carry on", async () => {
  write("edited/ada/bot.sh", "echo 1; exit 3");
  const { words } = await interrupted("edited", "sh bot.sh");
  write("edited/ada/bot.sh", "echo QUIT");
  const ran = await run(words);
  expect(resultsOf(ran)).toEqual(Array(4).fill("gave_up"));
  expect(ran.stderr).toMatch(
    /^Ada has changed, and is played afresh.\nCarrying on after 1 round\./,
  );
});

test("a crash before the first move is played again, wherever it was mended", async () => {
  write("outside/ada/notes.txt", "");
  const { words } = await interrupted("outside", "sh ../built.sh");
  write("outside/built.sh", "echo QUIT");
  expect(resultsOf(await run(words))).toEqual(Array(4).fill("gave_up"));
});

test("--fresh throws an interrupted run away, even one that cannot be read", async () => {
  write("fresh/ada/bot.sh", "echo QUIT");
  const { words, journal } = await interrupted("fresh", "sh bot.sh");
  const later = readFileSync(journal, "utf8").replace('"format":2', '"format":99');
  writeFileSync(journal, later);
  expect(await run(words)).toMatchObject({ status: 1, stderr: expect.stringContaining("--fresh") });
  expect(readFileSync(journal, "utf8")).toBe(later);
  expect(await run(`${words} --fresh`)).toMatchObject({ status: 0, stderr: "" });
});

test("a journal in format 1 carries on, less a damaged line and one that was cut short", async () => {
  write("old/ada/bot.sh", "echo QUIT");
  const { words, journal } = await interrupted("old", "sh bot.sh");
  const old = readFileSync(journal, "utf8")
    .replace('"format":2', '"format":1')
    .replaceAll('"scenario":', '"ground":')
    .replace(/"code":"\w+",/g, "");
  writeFileSync(journal, `${old}damaged\n{"by":"cut sh`);
  expect((await run(words)).stderr).toContain("Carrying on after 3 rounds.");
});
