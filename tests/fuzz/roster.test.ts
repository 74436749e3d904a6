import { statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect } from "vitest";
import { readRoster } from "../../cli/lab/roster.ts";
import { InputError } from "../../cli/terminal/exit.ts";
import { useCommand } from "../support/command.ts";
import { damagedBytes, damagedText, fuzz, mostly, ONE_LINE } from "./fuzz.ts";

const { folder, write } = useCommand();
write("ada/bot.py", "");

const valid = fc.constantFrom(
  "Ada,ada,python3 bot.py",
  'name,folder,command\n"Lovelace, Ada",ada,"python3 ""bot.py"""\nBob,ada/,java Bot\n',
  "sep=;\r\nCommand;Name;Folder;Mark\r\npython3 bot.py;Zoë;.\\ada;7\r\n",
  "Class 4\nname\tfolder\tcommand\nAda\tada\tpython3 bot.py\n",
);
const file = mostly(damagedText(valid, [...'",;\t\n']), damagedBytes(valid.map(Buffer.from)));

fuzz(
  "a roster gives programs that can be started, or says why not",
  { input: file, runs: 600 },
  async (contents, met) => {
    const read = await readRoster(join(folder, write("roster.csv", contents))).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      return { entrants: [], problems: error.message.split("\n") };
    });
    met(read.entrants.length ? "accepted" : "refused");
    for (const problem of read.problems) expect(problem).toMatch(ONE_LINE);
    for (const entrant of read.entrants) {
      expect(entrant.name).toMatch(ONE_LINE);
      expect(statSync(entrant.folder).isDirectory()).toBe(true);
      // Node throws rather than start a command with a NUL in it.
      expect(entrant.command).toMatch(/^[^\0]+$/);
    }
  },
);
