// Python's errors in a first-term student's terms.
import type { Problem } from "#shared/workshop/record.ts";
import { libraryFunctions } from "../../editor/library.ts";
import {
  CURLY_QUOTE,
  didYouMean,
  excerpt,
  explainBy,
  type Library,
  notAnObject,
  notInLibrary,
  OUT_OF_MEMORY,
  type Rule,
  type Thrown,
  TOO_DEEP,
  UNCLOSED_TEXT,
  unclosed,
  unknownName,
  unopened,
  type Wording,
} from "../advice.ts";

const LIBRARY: Library = {
  functions: libraryFunctions("python").map(({ name }) => name),
  importOf: (name) => `from parlour import ${name}`,
};

const USUAL_MODULES = [
  "parlour",
  "random",
  "math",
  "collections",
  "heapq",
  "itertools",
  "time",
  "sys",
];

const TYPES: Record<string, string> = {
  str: "text",
  int: "a number",
  float: "a number",
  bool: "True or False",
  list: "a list",
  tuple: "a tuple",
  dict: "a dictionary",
  set: "a set",
  NoneType: "None",
  function: "a function",
};
const aValueOf = (type = ""): string => (Object.hasOwn(TYPES, type) && TYPES[type]) || `a ${type}`;

const COMPARE: Wording = {
  message: "This line has = where Python cannot give a value to a name.",
  advice: "To ask whether two things are equal, write ==.",
};

const SYNTAX: Rule[] = [
  [
    /^IndentationError: expected an indented block(?:.* on line (\d+))?/,
    ([line]) => ({
      message: `Python expected an indented line here, after the colon${line ? ` on line ${line}` : ""}.`,
      advice: "Start each line that belongs to that block with four more spaces.",
    }),
  ],
  [
    /^IndentationError: unexpected indent/,
    () => ({
      message: "This line is indented, but no block starts above it.",
      advice: "Line it up with the line above. Only a line that ends in a colon starts a block.",
    }),
  ],
  [
    /^(IndentationError|TabError)/,
    () => ({
      message: "This line's indentation matches none of the lines above it.",
      advice: "Line it up with the block that it belongs to. Use four spaces a level, and no tabs.",
    }),
  ],
  [
    /^SyntaxError: expected ':'/,
    () => ({
      message: "A colon is missing here.",
      advice: "A line that starts with if, elif, else, for, while or def ends with a colon.",
    }),
  ],
  [/^SyntaxError: '(.)' was never closed/, ([bracket = ""]) => unclosed(bracket)],
  [/^SyntaxError: unmatched '(.)'/, ([bracket = ""]) => unopened(bracket)],
  [
    /^SyntaxError: closing parenthesis '(.)' does not match opening parenthesis '(.)'/,
    ([closing, opening]) => ({
      message: `This ${closing} does not match the ${opening} before it.`,
      advice: "Close each bracket with its own kind, the innermost first.",
    }),
  ],
  [/^SyntaxError: .*Maybe you meant '=='/, () => COMPARE],
  [/^SyntaxError: unterminated/, () => UNCLOSED_TEXT],
  [/^SyntaxError: invalid character '[“”‘’]'/, () => CURLY_QUOTE],
  [
    /^SyntaxError: Missing parentheses in call to 'print'/,
    () => ({ message: "print needs brackets.", advice: 'Write it like this: print("hello")' }),
  ],
  [
    /^SyntaxError: invalid syntax(?:\. (.*))?/,
    ([hint], { traceback }) => ({
      message: "Python cannot read this line.",
      advice:
        hint ??
        /Did you mean .*\?/.exec(traceback)?.[0] ??
        "Look just before the mark for a missing comma, bracket or quote, or a misspelt word.",
    }),
  ],
  [/^SyntaxError: (.*?)\.?$/, ([why]) => ({ message: `Python cannot read this line: ${why}.` })],
];

const NAMES: Rule[] = [
  [
    /^UnboundLocalError: .*?'(.+?)'/,
    ([name]) => ({
      message: `${name} is used here before this function has given it a value.`,
      advice: `Setting ${name} anywhere in a function makes it the function's own. To use the one outside, start the function with: global ${name}`,
    }),
  ],
  [
    /^NameError: name '(.+?)' is not defined/,
    ([name = ""], { names }) =>
      USUAL_MODULES.includes(name)
        ? { message: `${name} has not been imported.`, advice: `Add at the top: import ${name}` }
        : unknownName(name, names, LIBRARY, "give it a value before this line"),
  ],
  [
    /^ImportError: cannot import name '(.+?)' from 'parlour'/,
    ([name = ""]) => notInLibrary(name, LIBRARY),
  ],
  [
    /^AttributeError: module 'parlour' has no attribute '(.+?)'/,
    ([name = ""]) => notInLibrary(name, LIBRARY),
  ],
  [
    /^ImportError: cannot import name '(.+?)' from '(.+?)'/,
    ([name = "", module], { names }) => ({
      message: `${module} has no ${name}.`,
      advice: didYouMean(name, names),
    }),
  ],
  [
    /^ModuleNotFoundError: (?:No module named|The module) '(.+?)'/,
    ([name = ""], { names }) => ({
      message: `There is no module called ${name} here.`,
      advice:
        didYouMean(name, names) ??
        "A bot is one file. It can import parlour and Python's own modules, such as random, math, collections and heapq.",
    }),
  ],
];

const VALUES: Rule[] = [
  [
    /^(?:TypeError|AttributeError)/,
    (_, { bareClass }) => (bareClass ? notAnObject(bareClass, `${bareClass}()`) : undefined),
  ],
  [
    /^(?:TypeError|AttributeError): .*\bNoneType\b/,
    (_, { source }) => ({
      message: `${excerpt(source)} uses a value that is None.`,
      advice:
        "A function gives None when it ends without a return, and so do methods such as append and sort. Find where the value came from.",
    }),
  ],
  [
    /^TypeError: (?:'function' object is not|.* (?:and 'function'|'function' and)|object of type 'function')/,
    (_, { source }) => ({
      message: `${excerpt(source)} uses a function without calling it.`,
      advice: "Put brackets after its name, as in look() or gold().",
    }),
  ],
  [
    /^AttributeError: (?:'(.+?)' object|.*?'(.+?)') has no attribute '(.+?)'/,
    ([type, owner, name = ""], { names }) => ({
      message: `There is no .${name} on ${owner ?? aValueOf(type)}.`,
      advice: didYouMean(name, names) ?? "Check its spelling, and what is before the dot.",
    }),
  ],
  [
    /^IndexError: .*(?:empty)/,
    (_, { source }) => ({
      message: `${excerpt(source)} needs an item, but there are none.`,
      advice: "Check with an if that it is not empty first.",
    }),
  ],
  [
    /^IndexError: .*out of range/,
    (_, { source }) => ({
      message: `${excerpt(source)} asks for a position that is not there.`,
      advice: "Positions start at 0, so five items are at 0 to 4. len() says how many there are.",
    }),
  ],
  [
    /^KeyError: (.*)/,
    ([key], { source }) => ({
      message: `${excerpt(source)} asks for the key ${key}, which is not there.`,
      advice: 'Check first with "in", or use a dictionary\'s .get(key, default).',
    }),
  ],
  [
    /^TypeError: (?:can only concatenate str|.*'(?:int|float)' and 'str'|.*'str' and '(?:int|float)')/,
    (_, { source }) => ({
      message: `${excerpt(source)} mixes text with a number.`,
      advice: "Turn the number into text with str(), or the text into a number with int().",
    }),
  ],
  [
    /^TypeError: \w+ indices must be integers.* not '?(\w+)/,
    ([type], { source }) => ({
      message: `${excerpt(source)} needs a whole number as its position.`,
      advice:
        type === "float"
          ? "Dividing with / gives a fraction. Use // for a whole number."
          : "For a row and a column, use two pairs of brackets: rows[2][3]",
    }),
  ],
  [
    /^TypeError: '(\w+)' object is not callable/,
    ([type], { source }) => ({
      message: `${excerpt(source)} calls ${aValueOf(type)} as if it were a function.`,
      advice:
        "A variable may have taken a function's name, as in gold = gold(). Rename the variable.",
    }),
  ],
  [
    /^TypeError: (\S+\(\)) (?:missing \d+ required|takes .* given)/,
    ([name], { text }) => ({
      message: `${name} was given the wrong number of values.`,
      advice: `Python says: ${text}.`,
    }),
  ],
  [
    /^TypeError: .*unhashable type: 'list'/,
    () => ({
      message: "A list cannot be a dictionary's key, or go in a set.",
      advice: "Use a tuple: (x, y) in place of [x, y].",
    }),
  ],
  [
    /^ZeroDivisionError/,
    (_, { source }) => ({
      message: `${excerpt(source)} divides by zero.`,
      advice: "Check with an if that the number after /, // or % is not 0.",
    }),
  ],
];

const RULES: Rule[] = [
  [/^RecursionError/, () => TOO_DEEP],
  [/^MemoryError|^OverflowError: .*(index-sized|too long)/, () => OUT_OF_MEMORY],
  [
    /^RuntimeError: .*(?:stack switch|can't start new thread)/,
    () => ({
      message: "The workshop's Python cannot run asyncio or threads.",
      advice:
        "A bot needs neither, since each of Parlour's functions waits for its reply. Call your functions directly, with no async or await.",
    }),
  ],
  ...SYNTAX,
  ...NAMES,
  ...VALUES,
];

export const explain = (thrown: Thrown): Problem => explainBy(RULES, thrown);
