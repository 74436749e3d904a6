import { STARTERS } from "#shared/starters.ts";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";

/** One of the library's functions, in the library's own words. */
export interface LibraryFunction {
  name: string;
  parameters: string;
  help: string;
  /** The heading that it stands under, such as "The arena". */
  section: string;
}

/** A heading, which has a blank line on each side, or a public function with its help. */
const ENTRIES: Record<WorkshopLanguage, RegExp> = {
  python:
    /\n\n# (?<heading>.+)\n(?=\n)|^def (?<name>[a-z]\w*)\((?<parameters>.*)\):\n +"""(?<help>.+?)(?:""")?$/gm,
  javascript:
    /\n\n\/\/ (?<heading>.+)\n(?=\n)|^\/\*\* (?<help>.+) \*\/\nexport function (?<name>\w+)\((?<parameters>.*)\)/gm,
};

export function libraryFunctions(language: WorkshopLanguage): LibraryFunction[] {
  const [text = ""] = Object.values(STARTERS[language].library);
  let section = "";
  return [...text.replaceAll("\r", "").matchAll(ENTRIES[language])].flatMap(({ groups }) => {
    const { heading, name, parameters = "", help = "" } = groups ?? {};
    section = heading ?? section;
    return name ? [{ name, parameters, help, section }] : [];
  });
}

/** The names in a program's import from the library, if they stand on one line. */
const IMPORTS: Record<WorkshopLanguage, RegExp> = {
  python: /^from parlour import (\w+(?:, *\w+)*)(?= *(?:#.*)?$)/m,
  javascript: /^import \{ *(\w+(?:, *\w+)*)(?= *\} from ["']\.\/parlour\.mjs["'])/m,
};

/** The edit that adds a function to the program's import, if it has one that lacks it. */
export function importing(
  name: string,
  code: string,
  language: WorkshopLanguage,
): { from: number; insert: string } | undefined {
  const found = IMPORTS[language].exec(code);
  if (!found || found[1]?.split(/, */).includes(name)) return undefined;
  return { from: found.index + found[0].length, insert: `, ${name}` };
}
