import { resolve } from "node:path";
import { isFile } from "../terminal/files.ts";

/** What cmd.exe does by itself, with no file. */
const BUILT_IN =
  /^(call|cd|chdir|cls|copy|del|dir|echo|exit|for|if|md|mkdir|move|path|pause|popd|pushd|rd|ren|rmdir|set|setlocal|start|title|type)\b/i;

/** Whether cmd.exe has no program for a command's first word. Where that is unclear, it has one. */
export function isUnknownToCmd(command: string, folder: string, env = process.env): boolean {
  const [, quoted, bare] = /^\s*(?:"([^"]+)"|([^\s&|<>]+))/.exec(command) ?? [];
  const word = quoted ?? bare;
  if (!word || BUILT_IN.test(bare ?? "") || /[%^@(]/.test(bare ?? "") || word.includes("%"))
    return false;
  // A command that is just a file's path needs no quotes.
  if (isFile(resolve(folder, command))) return false;
  const folders = [folder, ...(env.PATH ?? "").replaceAll('"', "").split(";")];
  const endings = ["", ...(env.PATHEXT ?? ".COM;.EXE;.BAT;.CMD").split(";")];
  return !folders.some((each) => endings.some((end) => isFile(resolve(each, word + end))));
}
