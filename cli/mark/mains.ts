// Finds the programs in a student's source, and tells a game from a bot, without running either.
import { posix } from "node:path";
import { decodeText } from "#shared/decode.ts";
import { listed, oneLine } from "#shared/text.ts";
import type { WorkFile } from "./submissions/unpack.ts";

export const PROGRAM_KINDS = ["game", "bot"] as const;
export type ProgramKind = (typeof PROGRAM_KINDS)[number];

export interface Source {
  path: string;
  language: "java" | "python" | "javascript";
  /** Its file's name with no ending, by which other files speak of it. */
  name: string;
  /** A Java class's full name, with its package. */
  className: string;
  /** The folder that its package, or else the file itself, is in. */
  root: string;
  /** Without its comments. */
  code: string;
}

const LANGUAGES: Partial<Record<string, Source["language"]>> = {
  ".java": "java",
  ".py": "python",
  ".js": "javascript",
  ".mjs": "javascript",
  ".cjs": "javascript",
};
const STRING_OR_COMMENT = {
  java: /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g,
  python: /"""[\s\S]*?"""|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*/g,
};
const JAVA_MAIN = /\bvoid\s+main\s*\(/;
const TEST =
  /\b(?:import\s+(?:static\s+)?(?:org\.junit|junit\.)|(?:import|from)\s+(?:unittest|pytest)\b)/;
const TEST_NAME = /^[Tt]est|Test(s|er)?$|_tests?$|\.test$|^(setup|module-info|__init__)$/;
const WINDOW_OR_NETWORK =
  /\b(?:JFrame|javafx|tkinter|pygame)\b|\bnew\s+(?:Server)?Socket\s*\(|\bimport\s+socket\b/;
/** A game reads a map, or has one in it. A bot only hears of one. */
const HAS_MAP =
  /####|\b(?:FileReader|FileInputStream|readFileSync|read_text)\b|\bnew\s+File\b|\bFiles\.|\bopen\s*\(/;

export function readSources(files: WorkFile[]): Source[] {
  return files.flatMap(({ path, bytes }) => {
    const { dir, name, ext } = posix.parse(path);
    const language = LANGUAGES[ext];
    if (!language) return [];
    const comments = STRING_OR_COMMENT[language === "python" ? "python" : "java"];
    const code = decodeText(bytes).replace(comments, "$1");
    if (TEST_NAME.test(name) || TEST.test(code)) return [];
    const inPackage = (language === "java" && /\bpackage\s+([\w.]+)\s*;/.exec(code)?.[1]) || "";
    const tail = `/${inPackage.replaceAll(".", "/")}`;
    const root = `/${dir}`.endsWith(tail) ? `/${dir}`.slice(1, -tail.length) : dir;
    const className = inPackage ? `${inPackage}.${name}` : name;
    return { path, language, name, className, root, code };
  });
}

/** Those that are compiled or imported together with it. */
export function neighboursOf(main: Source, sources: Source[]): Source[] {
  const isNear = (root: string): boolean =>
    root === main.root ||
    (main.language !== "java" && (!main.root || root.startsWith(`${main.root}/`)));
  return sources.filter(({ language, root }) => language === main.language && isNear(root));
}

function uses({ language, code }: Source, { name }: Source): boolean {
  const lines = language === "java" ? code : code.match(/^.*\b(import|from|require)\b.*/gm)?.join();
  return lines?.split(/[^\p{L}\d_$-]+/u).includes(name) ?? false;
}

/** It, and all that it uses. */
function reachOf(main: Source, sources: Source[]): Source[] {
  const reach = new Set([main]);
  const others = neighboursOf(main, sources);
  for (const source of reach) {
    for (const other of others) if (!reach.has(other) && uses(source, other)) reach.add(other);
  }
  return [...reach];
}

/** A script needs no `main`. It is a program if no other file imports it. */
export function isMain(source: Source, sources: Source[]): boolean {
  if (source.language === "java") return JAVA_MAIN.test(source.code);
  if (source.code.includes("__main__")) return true;
  const isImported = sources.some(
    (other) => other !== source && other.language === source.language && uses(other, source),
  );
  return !isImported && source.code.trim() !== "";
}

function kindOf({ name }: Source, reach: Source[]): ProgramKind {
  if (/bot|agent/i.test(name) || /^(ai|AI)(?![a-z])/.test(name)) return "bot";
  return /game|human/i.test(name) || reach.some(({ code }) => HAS_MAP.test(code)) ? "game" : "bot";
}

/** The one program of a kind, or why there is not just one. */
export function findMain(kind: ProgramKind, sources: Source[]): Source | { reason: string } {
  const all = sources
    .filter((source) => isMain(source, sources))
    .map((main) => ({ main, reach: reachOf(main, sources) }))
    .filter(({ main, reach }) => kindOf(main, reach) === kind);
  const plain = all.filter(({ reach }) => !reach.some(({ code }) => WINDOW_OR_NETWORK.test(code)));
  // A class that another program uses has a main only for trying it out.
  const tops = plain.filter(
    ({ main, reach }) =>
      !plain.some((each) => each.reach.includes(main) && !reach.includes(each.main)),
  );
  const named = tops.filter(({ main }) => /^_*main_*$/i.test(main.name));
  const [only, second] = named.length ? named : tops;
  if (only && !second) return only.main;
  const paths = (some: typeof all): string =>
    listed(
      some.slice(0, 6).map(({ main }) => oneLine(main.path)),
      "and",
    );
  if (only) return { reason: `Several programs could be the ${kind}: ${paths(tops)}.` };
  return {
    reason: all.length
      ? `No ${kind} plays in a terminal: a window or the network is used by ${paths(all)}.`
      : `No ${kind} with a main of its own was found.`,
  };
}
