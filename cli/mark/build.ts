// Builds one student's work in a copy, and gives the commands that run it.
import { readdirSync, writeFileSync } from "node:fs";
import { delimiter, join, posix, relative } from "node:path";
import type { Unjudged } from "#shared/lab/rubric/marks.ts";
import { counted, oneLine, quote } from "#shared/text.ts";
import { inQuotes, PYTHON } from "../program/shell.ts";
import { CannotRun, Subprocess } from "../program/subprocess.ts";
import {
  findMain,
  isMain,
  neighboursOf,
  type ProgramKind,
  readSources,
  type Source,
} from "./mains.ts";
import { type Instructions, NONE } from "./roster.ts";
import { isSource, type WorkFile } from "./submissions/unpack.ts";

export interface Runnable {
  command: string;
  folder: string;
}

export interface BuildFailure extends Unjudged {
  output: string;
  timedOut: boolean;
}

export type Built = Runnable | BuildFailure | Unjudged;

/** The start of a compiler's complaints is what matters. */
const LONGEST_OUTPUT = 8 * 1024;
/** A run of under a second is over before Java's better compiler and collector repay their start. */
const QUICK_START = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData"];
/** Strings that are joined in the old way spare each start of a small program a quarter of its time. */
const JAVAC = `javac -J${QUICK_START.join(" -J")} -XDstringConcat=inline -encoding UTF-8 -nowarn -proc:none`;

/** A student's file name as one word of a command. */
function word(text: string): string {
  return /^[\w./:]+$/.test(text) ? text : inQuotes(text);
}

export class Builder {
  private readonly sources: Source[];
  /** A game and a bot are often compiled by one command, which is then run once. */
  private readonly done = new Map<string, BuildFailure | undefined>();

  /** `folder` holds a copy of the `files`. Each command has `seconds` to end. */
  constructor(
    private readonly files: WorkFile[],
    private readonly folder: string,
    private readonly instructions: Instructions,
    private readonly seconds: number,
  ) {
    this.sources = readSources(files);
  }

  async build(kind: ProgramKind): Promise<Built> {
    const { build, [kind]: given } = this.instructions;
    if (given?.toLowerCase() === NONE) return { reason: `No ${kind} was asked for.` };
    const ownBuild = build?.toLowerCase() === NONE ? undefined : build;
    const failure = ownBuild && (await this.run(ownBuild, ""));
    if (failure) return failure;

    const main = given === undefined ? findMain(kind, this.sources) : this.fileNamed(given);
    if (main) return "reason" in main ? main : this.prepare(main, ownBuild !== undefined);
    const command = given ?? "";
    // "java Bot" needs no build command, wherever the student has put Bot.java.
    const [, className, more = ""] =
      /^java\s+(?:-(?:cp|classpath)\s+\S+\s+)?([\w.]+)(\s.*)?$/.exec(command) ?? [];
    const [named, another] = this.mains(({ name }) => name === className?.split(".").at(-1));
    if (!named || another) return { command, folder: this.folder };
    const built = await this.prepare(named, ownBuild !== undefined);
    return "command" in built ? { ...built, command: built.command + more } : built;
  }

  private mains(isWanted: (source: Source) => boolean): Source[] {
    return this.sources.filter((each) => isWanted(each) && isMain(each, this.sources));
  }

  /** For a cell that names a source file, and is no command. */
  private fileNamed(given: string): Source | Unjudged | undefined {
    const path = given.replaceAll("\\", "/");
    const exact = this.sources.find((each) => each.path === path);
    const found = this.sources.filter(
      (each) => each.path.endsWith(`/${path}`) || path.endsWith(`/${each.path}`),
    );
    if (exact || (found.length === 1 && !/^\S+\s/.test(path))) return exact ?? found[0];
    return /^[^\s.]\S*\.(java|py|[cm]?js)$/.test(path)
      ? { reason: `There is ${found.length ? "more than one" : "no"} file ${quote(given)}.` }
      : undefined;
  }

  /** An editor runs a program from above its `src`, unless the maps are in there and never said to be. */
  private placeOf(main: Source): string {
    const above = /^(|.*?\/)src(\/|$)/.exec(main.root)?.[1];
    if (above === undefined) return main.root;
    const hasData = this.files.some(
      ({ path }) => path.startsWith(`${main.root}/`) && !isSource(path),
    );
    const namesSrc = this.sources.some(({ code }) => /["'](\.\/)?src\b/.test(code));
    const hasDataAbove = this.files.some(
      ({ path }) =>
        path.startsWith(above) && /^(maps?\/|[^/]*map[^/]*$)/i.test(path.slice(above.length)),
    );
    return hasData && !namesSrc && !hasDataAbove ? main.root : above;
  }

  private async prepare(main: Source, isBuilt: boolean): Promise<Built> {
    const place = this.placeOf(main);
    const folder = join(this.folder, place);
    const from = (path: string): string => `./${posix.relative(`/${place}`, `/${path}`)}`;
    const file = word(from(main.path));
    if (main.language !== "java") {
      const [check, command] =
        main.language === "python"
          ? // -u forgives a missing flush.
            [`${PYTHON} -m py_compile ${file}`, `${PYTHON} -u ${file}`]
          : [`node --check ${file}`, `node ${file}`];
      return (await this.run(check, place)) ?? { command, folder };
    }

    const jars = this.files
      .filter(({ path }) => path.endsWith(".jar"))
      .map(({ path }) => from(path));
    const classes = isBuilt ? this.classesOf(main, folder) : undefined;
    // The source is on the path for the sake of maps that are read as resources.
    const classPath = word([classes ?? ".", from(main.root), ...jars].join(delimiter));
    if (classes === undefined) {
      const javac = `${JAVAC} -d . -cp ${classPath}`;
      const all = neighboursOf(main, this.sources).map(({ path }) => JSON.stringify(from(path)));
      const list = `.sources-${this.sources.findIndex(({ root }) => root === main.root)}`;
      writeFileSync(join(folder, list), all.join("\n"));
      const failure = await this.run(`${javac} @${list}`, place);
      // A broken file that the program does not use is no reason to leave it unmarked.
      const alone = failure && !failure.timedOut && all.length > 1;
      const lasting = alone ? await this.run(`${javac} ${file}`, place) : failure;
      if (lasting) return lasting;
    }
    const command = `java ${QUICK_START.join(" ")} -cp ${classPath} ${word(main.className)}`;
    return { command, folder };
  }

  /** Where the teacher's own build command has put a class, as a path from `folder`. */
  private classesOf({ className }: Source, folder: string): string | undefined {
    const tail = `/${className.replaceAll(".", "/")}.class`;
    const path = readdirSync(this.folder, { recursive: true, encoding: "utf8" })
      .map((each) => `/${each.replaceAll("\\", "/")}`)
      .find((each) => each.endsWith(tail));
    return path && (relative(folder, join(this.folder, path.slice(0, -tail.length))) || ".");
  }

  private async run(command: string, place: string): Promise<BuildFailure | undefined> {
    const key = `${place}\0${command}`;
    if (!this.done.has(key))
      this.done.set(key, await runBuild(command, join(this.folder, place), this.seconds));
    return this.done.get(key);
  }
}

async function runBuild(
  command: string,
  folder: string,
  seconds: number,
): Promise<BuildFailure | undefined> {
  let output = "";
  const keep = (text: string): void => {
    if (output.length < LONGEST_OUTPUT) output = (output + text).slice(0, LONGEST_OUTPUT);
  };
  const build = new Subprocess(command, folder, keep);
  build.child.stdout.setEncoding("utf8").on("data", keep);
  build.child.stdin.end();
  await build.ending(seconds * 1000);
  const timedOut = !build.hasExited;
  build.stop();
  if (build.child.exitCode === 0) return undefined;
  try {
    build.checkCouldRun();
  } catch (error) {
    if (!(error instanceof CannotRun)) throw error;
    const reason = `The build could not be run. Is ${oneLine(command).split(" ")[0]} installed?`;
    return { reason, output, timedOut: false };
  }
  const error = output.split("\n").find((line) => /error/i.test(line));
  const reason = timedOut
    ? `The build had not ended after ${counted(seconds, "second")} (--build-timeout).`
    : `It did not build${error ? `: ${oneLine(error).slice(0, 200)}` : "."}`;
  return { reason, output, timedOut };
}
