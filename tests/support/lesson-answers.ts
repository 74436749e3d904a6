// The model answer to each lesson, and mistakes that students make. None of this reaches the site.
import { LESSONS } from "../../shared/workshop/lessons/lessons.ts";

// An edit is [from, to], and a change is a list of edits for each language.
const py = (...edits) => ({ python: edits });
const js = (...edits) => ({ javascript: edits });
const both = (...edits) => ({ python: edits, javascript: edits });

function changed(code, edits) {
  return edits.reduce((text, [from, to]) => {
    const next = text.replace(from, to);
    if (next === text) throw new Error(`There is no ${from} in:\n${text}`);
    return next;
  }, code);
}

/** Swaps two pieces of text, wherever they are. */
const swap = (a, b) => [new RegExp(`${a}|${b}`, "g"), (found) => (found === a ? b : a)];
const SWAP_INDEXES = [/rows\[(\d)\]\[(\d)\]/g, "rows[$2][$1]"];
const LOOK_ONCE = {
  ...py(["while True:\n    rows = look()", "rows = look()\nwhile True:"]),
  ...js(["while (true) {\n  const rows = look();", "const rows = look();\nwhile (true) {"]),
};
const ONLY_PEBBLES = {
  ...py(["0 if last_wins() else 1", "0"]),
  ...js(["lastWins() ? 0 : 1", "0"]),
};
const ONLY_STICKS = { ...py(["0 if last_wins() else 1", "1"]), ...js(["lastWins() ? 0 : 1", "1"]) };

/** `answer` changes the starter, and each mistake changes the answer. `says` is in its advice. */
const KEY = {
  step: {
    starter: { says: /never called `move`/ },
    answer: { ...py([/$/, 'move("E")\n']), ...js([/$/, 'move("E");\n']) },
    mistakes: {
      "leaves out the quotes": { ...both(['move("E")', "move(E)"]), says: /a letter in quotes/ },
      "breaks after its step": { ...both([/$/, "mvoe()"]), says: /Did you mean move/ },
      "writes it in the note": {
        ...both([/line\.\nmove/, "line. move"]),
        says: /on a line of its own/,
      },
    },
  },
  walls: {
    starter: { says: /tile to the east is `rows\[2\]\[3\]`/ },
    answer: {
      ...py([
        /else:\n.*\n.*\n/,
        'elif rows[2][3] != "#":\n        move("E")\n    elif rows[3][2] != "#":\n        move("S")\n    else:\n        move("W")\n',
      ]),
      ...js([
        /else \{\n.*\n.*\n/,
        'else if (rows[2][3] !== "#") {\n    move("E");\n  } else if (rows[3][2] !== "#") {\n    move("S");\n  } else {\n    move("W");\n',
      ]),
    },
    mistakes: {
      "swaps rows and columns": {
        ...both(SWAP_INDEXES),
        says: /rows and columns were swapped/,
      },
      "swaps north and south": {
        ...both(swap('"N"', '"S"')),
        says: /north and south were swapped/,
      },
      "never looks again": { ...LOOK_ONCE, says: /looked once, and never again/ },
      "takes every open way on one look": {
        ...py([/elif/g, "if"]),
        ...js([/ else if/g, "\n  if"]),
        says: /second move on one look/,
      },
      "walks only on plain floor": {
        ...both([/!(==?) "#"/g, '=$1 "."']),
        says: /only open way here is over gold/,
      },
      "waits for plain floor": {
        ...py([/!= "#"/g, '== "."'], ["else:", 'elif rows[2][1] == ".":']),
        ...js([/!== "#"/g, '=== "."'], ["else {", 'else if (rows[2][1] === ".") {']),
        says: /only open way here is over gold/,
      },
      "walks on gold but not on the exit": {
        ...py([/!= "#"/g, 'in ".G"']),
        ...js([/(rows\S+) !== "#"/g, '".G".includes($1)']),
        says: /only open way here is over gold/,
      },
      "never goes west": { ...both(['move("W")', 'move("S")']), says: /tile to the south is/ },
      "has no loop": {
        ...py(["while True:", "if True:"]),
        ...js(["while (true)", "if (true)"]),
        says: /came to its end/,
      },
    },
  },
  gold: {
    starter: { says: /walked off this gold/ },
    answer: {
      ...py([/# If you stand.*/, 'if rows[2][2] == "G":\n        pickup()']),
      ...js([/\/\/ If you stand.*/, 'if (rows[2][2] === "G") pickup();']),
    },
    mistakes: {
      "picks up before moving": {
        ...both(["rows[2][2]", "rows[2][3]"]),
        says: /gold that was beside it/,
      },
      "picks up after moving": {
        ...py([/( {4}if rows\[2\]\[2\].*\n.*\n)([\s\S]*)/, "$2$1"]),
        ...js([/( {2}if \(rows\[2\]\[2\].*\n)([\s\S]*)\}/, "$2$1}"]),
        says: /had already left/,
      },
      "looks for a small g": { ...both(['"G"', '"g"']), says: /with a capital/ },
      "never looks again": { ...LOOK_ONCE, says: /looked once, and never again/ },
    },
  },
  exit: {
    starter: { says: /always makes the same choice/ },
    answer: both(["ways[0]", "choice(ways)"]),
    mistakes: {
      "takes the last way": {
        ...both(["choice(ways)", "ways.pop()"]),
        says: /always makes the same choice/,
      },
      "no longer picks up": {
        ...py(["        pickup()", "        pickup"]),
        ...js([") pickup()", ") pickup"]),
        says: /walked off this gold/,
      },
    },
  },
  sight: {
    starter: { says: /each of the four cases/ },
    answer: {
      ...py(
        [
          /# What about.*/,
          'if row > 2:\n                    return "S"\n                return "E" if column > 2 else "W"',
        ],
        ['wanted = "G"', 'wanted = "G" if gold() < goal() else "E"'],
      ),
      ...js(
        [/\/\/ What about.*/, 'if (row > 2) return "S";\n        return column > 2 ? "E" : "W";'],
        ['wanted = "G"', 'wanted = gold() < goal() ? "G" : "E"'],
      ),
    },
    mistakes: {
      "never wants the exit": {
        ...both([/wanted = [^;\n]*"E"/, 'wanted = "G"']),
        says: /not from there to the exit/,
      },
      "swaps east and west": {
        ...both(["column > 2", "column < 2"]),
        says: /east and west were swapped/,
      },
      "swaps north and south": {
        ...both(swap("row < 2", "row > 2")),
        says: /north and south were swapped/,
      },
      "swaps rows and columns": {
        ...both(["rows[row][column]", "rows[column][row]"]),
        says: /rows and columns were swapped/,
      },
    },
  },
  detour: {
    starter: { says: /the search found nothing/ },
    answer: {
      ...py([
        /# If the neighbour is.*\n.*/,
        "if is_open(neighbour) and neighbour not in routes:\n                routes[neighbour] = routes[place] + way\n                queue.append(neighbour)",
      ]),
      ...js([
        /\/\/ If the neighbour is.*\n.*/,
        "if (isOpen(neighbour) && !(neighbour in routes)) {\n        routes[neighbour] = routes[place] + way;\n        queue.push(neighbour);\n      }",
      ]),
    },
    mistakes: {
      "searches through walls": {
        ...both([/is_?[oO]pen\(neighbour\)/, "neighbour in tiles"]),
        says: /straight into the wall between/,
      },
      "forgets the queue": {
        ...both([/queue\.\w+\(neighbour\);?/, ""]),
        says: /must join the queue/,
      },
      "takes what is out of sight for wall": {
        ...py(['!= "#"', 'not in "#X"']),
        ...js(['!== "#"', '!== "#" && tiles[place] !== "X"']),
        says: /a tile that is out of sight/,
      },
      "prints for ever": {
        ...py(["while True:", 'while True:\n    print("x" * 999)\nwhile True:']),
        ...js(["while (true) {", 'while (true) console.log("x".repeat(999));\nwhile (true) {']),
        says: /^Look for a loop that prints and never ends\.$/,
      },
      "searches places twice": {
        ...py([" and neighbour not in routes", ""]),
        ...js([" && !(neighbour in routes)", ""]),
        says: /only if it has no route yet/,
        neverEnds: true,
      },
    },
  },
  memory: {
    starter: { says: /cannot tell that it has been there/ },
    answer: {
      ...py(
        ["(column - 2, row - 2)", "(x + column - 2, y + row - 2)"],
        [/pass {2}#.*/, "here = beside(here, way)"],
      ),
      ...js(
        ["(column - 2, row - 2)", "(x + column - 2, y + row - 2)"],
        [/\/\/ You have moved.*/, "here = beside(here, way);"],
      ),
    },
    mistakes: {
      "moves itself but not its looks": {
        ...both(["x + column - 2, y + row - 2", "column - 2, row - 2"]),
        says: /`remember` (adds|must add) `x` and `y`/,
      },
      "swaps x and y": {
        ...both(["x + column - 2, y + row - 2", "y + column - 2, x + row - 2"]),
        says: /map does not match the dungeon/,
      },
    },
  },
  plan: {
    starter: { says: /just as Clever does/ },
    answer: {
      ...py([
        /pass {2}#.*/,
        "if length_of([here, *order, way_out]) < length_of([here, *best, way_out]):\n            best = order",
      ]),
      ...js([
        /\/\/ Keep this order.*/,
        "if (lengthOf([here, ...order, wayOut]) < lengthOf([here, ...best, wayOut])) best = order;",
      ]),
    },
    mistakes: {
      "leaves out the exit": { ...both([/, way_?[oO]ut\]/g, "]"]), says: /the whole trip/ },
      "keeps the longest": { ...both(["]) < ", "]) > "]), says: /not the shortest/ },
    },
  },
  legal: {
    starter: { says: /never called `take`/ },
    answer: { ...py([/$/, "while True:\n    take(1)\n"]), ...js([/$/, "while (true) take(1);\n"]) },
    mistakes: {
      "always takes two": { ...both(["take(1)", "take(2)"]), says: /from 1 to `most\(\)`/ },
      "never calls its main": {
        ...py(["while True:\n", "def main():\n  while True:\n"]),
        ...js(["while (true) take(1);", "function main() {\n  while (true) take(1);\n}"]),
        says: /Write main\(\)/,
      },
      "takes once": {
        ...py(["while True:\n    ", ""]),
        ...js(["while (true) ", ""]),
        says: /came to its end/,
      },
    },
  },
  finish: {
    starter: { says: /could have taken all the pebbles/ },
    answer: {
      ...py([
        /# If one take.*/,
        "finish = remaining() - (0 if last_wins() else 1)\n    if 1 <= finish <= most():\n        count = finish",
      ]),
      ...js([
        /\/\/ If one take.*/,
        "const finish = remaining() - (lastWins() ? 0 : 1);\n  if (finish >= 1 && finish <= most()) count = finish;",
      ]),
    },
    mistakes: {
      "knows only Pebbles": { ...ONLY_PEBBLES, says: /plays both games alike/ },
      "knows only Sticks": { ...ONLY_STICKS, says: /plays both games alike/ },
      "takes none of the last stick": {
        ...py(["1 <= finish", "finish"]),
        ...js(["finish >= 1 && ", ""]),
        says: /may take 0/,
      },
      "never takes the most": {
        ...both(["<= most()", "< most()"]),
        says: /may take `most\(\)` itself/,
      },
    },
  },
  pattern: {
    starter: { says: /not only at the end/ },
    answer: both([/spare = (remaining\(\) - \w+)/, "spare = ($1) % (most() + 1)"]),
    mistakes: {
      "knows only Pebbles": { ...ONLY_PEBBLES, says: /plays both games alike/ },
      "knows only Sticks": { ...ONLY_STICKS, says: /plays both games alike/ },
      "divides by the most": { ...both(["(most() + 1)", "most()"]), says: /one too few/ },
      "counts in fours": { ...both(["(most() + 1)", "4"]), says: /counts in fours/ },
      "leaves the wrong remainder": {
        ...py(["0 if last_wins() else 1", "1 if last_wins() else 2"]),
        ...js(["lastWins() ? 0 : 1", "lastWins() ? 1 : 2"]),
        says: /The heaps to leave here are 0, /,
      },
      "takes none when it is lost": { ...both(["take(1)", "take(spare)"]), says: /may take 0/ },
    },
  },
  team: {
    starter: { says: /Thinker made every move/ },
    answer: {
      ...py(
        [
          /# Write the class.*/,
          "class Greedy:\n    def choose(self, left, limit, is_pebbles):\n        return limit\n",
        ],
        ["[Thinker()]", "[Thinker(), Greedy()]"],
      ),
      ...js(
        [
          /\/\/ Write the class.*/,
          "class Greedy {\n  choose(left, limit, isPebbles) {\n    return limit;\n  }\n}",
        ],
        ["[new Thinker()]", "[new Thinker(), new Greedy()]"],
      ),
    },
    mistakes: {
      "leaves Greedy out of the team": {
        ...both([/, (new )?Greedy\(\)/, ""]),
        says: /Thinker made every move/,
      },
      "lists the class in place of a player": {
        ...both([/(new )?Greedy\(\)/, "Greedy"]),
        says: /where you wrote Greedy, write (new )?Greedy\(\)/,
      },
      "drops Thinker": { ...both([/(new )?Thinker\(\), /, ""]), says: /Greedy made every move/ },
      "copies Timid": { ...both(["return limit", "return 1"]), says: /gives back `limit`/ },
      "makes Greedy's moves in the game's loop": {
        ...py(
          [/class Greedy.*\n.*\n.*/, ""],
          [", Greedy()", ""],
          ["take(count)", "take(count)\n        take(most())"],
        ),
        ...js(
          [/class Greedy[\s\S]*?\n\}/, ""],
          [", new Greedy()", ""],
          ["take(count);", "take(count);\n    take(most());"],
        ),
        says: /only one player/,
      },
    },
  },
};

export function modelAnswer(id, language) {
  const { starters } = LESSONS.find((lesson) => lesson.id === id);
  return changed(starters[language], KEY[id].answer[language]);
}

/** The starter, and then each mistake. */
export function wrongAnswers({ id, starters }, language) {
  const { starter, mistakes } = KEY[id];
  return [
    { ...starter, name: "is the starter", code: starters[language] },
    ...Object.entries(mistakes).map(([name, mistake]) => ({
      ...mistake,
      name,
      code: changed(modelAnswer(id, language), mistake[language]),
    })),
  ];
}
