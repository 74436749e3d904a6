// A student's first bot in each language, and the library under it. The files are in starters/.
import javaDungeon from "../starters/java/dungeon/Bot.java?raw";
import javaHeap from "../starters/java/heap/Bot.java?raw";
import javaLibrary from "../starters/java/Parlour.java?raw";
import javascriptDungeon from "../starters/javascript/dungeon.mjs?raw";
import javascriptHeap from "../starters/javascript/heap.mjs?raw";
import javascriptLines from "../starters/javascript/lines.mjs?raw";
import javascriptLibrary from "../starters/javascript/parlour.mjs?raw";
import pythonDungeon from "../starters/python/dungeon.py?raw";
import pythonHeap from "../starters/python/heap.py?raw";
import pythonLibrary from "../starters/python/parlour.py?raw";

export type Language = "python" | "java" | "javascript";

export interface Starter {
  botFile: string;
  /** The dungeon's plays every variant. */
  bots: { dungeon: string; heap: string };
  /** The text of each file, by its name. */
  library: Record<string, string>;
}

export const STARTERS: Record<Language, Starter> = {
  python: {
    botFile: "bot.py",
    bots: { dungeon: pythonDungeon, heap: pythonHeap },
    library: { "parlour.py": pythonLibrary },
  },
  java: {
    botFile: "Bot.java",
    bots: { dungeon: javaDungeon, heap: javaHeap },
    library: { "Parlour.java": javaLibrary },
  },
  javascript: {
    botFile: "bot.mjs",
    bots: { dungeon: javascriptDungeon, heap: javascriptHeap },
    // Only lines.mjs needs Node. Another host gives its own readLine and writeLine.
    library: { "parlour.mjs": javascriptLibrary, "lines.mjs": javascriptLines },
  },
};
