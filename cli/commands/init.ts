import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { USUAL_VARIANT, VARIANTS, type Variant } from "#shared/dungeon/variants.ts";
import { type Language, STARTERS } from "#shared/starters.ts";
import { listed, printable } from "#shared/text.ts";
import { inQuotes, isWindows, PYTHON } from "../program/shell.ts";
import { InputError, messageOf } from "../terminal/exit.ts";
import { isFile } from "../terminal/files.ts";
import { print, tell } from "../terminal/output.ts";

interface InitFlags {
  rules: string;
  variant: Variant;
}

/** What builds the bot in a folder, if anything does, and what runs it. */
const COMMANDS: Record<Language, (folder: string, bot: string) => { build?: string; run: string }> =
  {
    python: (_, bot) => ({ run: `${PYTHON} ${bot}` }),
    java: (folder) => ({
      build: `javac ${join(folder, "*.java")}`,
      run: `java -cp ${folder} Bot`,
    }),
    javascript: (_, bot) => ({ run: `node ${bot}` }),
  };

export function init(language: Language, folder: string, flags: InitFlags): void {
  const { botFile, bots, library } = STARTERS[language];
  const isDungeon = flags.rules === "dungeon";
  if (!isDungeon && flags.variant !== USUAL_VARIANT)
    tell("note: --variant does nothing at a heap.");
  writeFiles(folder, { [botFile]: isDungeon ? bots.dungeon : bots.heap, ...library });

  print(`Your bot is ${printable(join(folder, botFile))}. Read it, and make it your own.`);
  print(`What it can do is in ${Object.keys(library)[0]}, beside it.`);
  for (const line of nextSteps(language, folder, flags)) print(line);
}

/** If any of them would replace other work, none is written. */
function writeFiles(folder: string, files: Record<string, string>): void {
  const wanted = Object.entries(files).map(([name, text]) => ({ path: join(folder, name), text }));
  const inTheWay = wanted
    .filter(({ path }) => existsSync(path))
    .filter(({ path, text }) => !isFile(path) || readFileSync(path, "utf8") !== text)
    .map(({ path }) => printable(path));
  if (inTheWay.length > 0) {
    throw new InputError(
      `Nothing was written, since it would replace ${listed(inTheWay, "and")}. Name a new folder after the language.`,
    );
  }
  try {
    mkdirSync(join(folder), { recursive: true });
    for (const { path, text } of wanted)
      if (!existsSync(path)) writeFileSync(path, text, { flag: "wx" });
  } catch (error) {
    throw new InputError(`The bot cannot be written in ${printable(folder)}. ${messageOf(error)}`);
  }
}

function nextSteps(language: Language, folder: string, { rules, variant }: InitFlags): string[] {
  // Shells differ over quotes within quotes, so a folder that needs them is entered first.
  const isPlain = /^[\w./][\w./:-]*$/.test(isWindows ? folder.replaceAll("\\", "/") : folder);
  const from = isPlain ? join(folder) : ".";
  const { build, run } = COMMANDS[language](from, join(from, STARTERS[language].botFile));
  const parlour = process.env.npm_command === "exec" ? "npx parlour" : "parlour";
  const isDungeon = rules === "dungeon";
  const game = isDungeon && variant !== USUAL_VARIANT ? `${rules} --variant ${variant}` : rules;
  const setting = isDungeon ? ` --map ${VARIANTS[variant].defaultMap}` : "";
  const play = `${parlour} play ${game}${setting} --exec "${run}"`;
  const steps: [string, string | false | undefined][] = [
    ["Go to its folder", !isPlain && `cd ${inQuotes(printable(folder.replace(/^-/, "./-")))}`],
    ["Compile it, now and after each change", build],
    ["Watch it play", play],
    ["Go a step at a time", `${play} --paused`],
    ["See how good it is", `${parlour} lab ${game} --exec "${run}"`],
  ];
  return steps.flatMap(([what, command]) => (command ? ["", `${what}:`, `  ${command}`] : []));
}
