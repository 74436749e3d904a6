// JavaScript's errors in a first-term student's terms.
import type { Problem } from "#shared/workshop/record.ts";
import { libraryFunctions } from "../../editor/library.ts";
import {
  CURLY_QUOTE,
  didYouMean,
  excerpt,
  explainBy,
  type Library,
  nearest,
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
import { LIBRARY_FILE } from "./read.ts";

export const LIBRARY: Library = {
  functions: libraryFunctions("javascript").map(({ name }) => name),
  importOf: (name) => `import { ${name} } from "${LIBRARY_FILE}";`,
};

const ONLY_THE_LIBRARY = `A bot is one file, and can import only Parlour's library: ${LIBRARY.importOf("look, move")}`;
const COMPARE = "To ask whether two things are equal, write ===.";
const KEYWORDS = ["function", "const", "let", "while", "return", "import", "class"];

/** Names from elsewhere that a student may bring along. */
const FOREIGN = new Map<string, string>([
  ["require", ONLY_THE_LIBRARY],
  ["print", "In JavaScript it is console.log."],
  ["prompt", "A bot hears only from the referee, through Parlour's functions."],
  ["alert", "Use console.log."],
  ["None", "In JavaScript it is null."],
]);

const METHODS = [Array.prototype, String.prototype, Map.prototype, Set.prototype, Math, Object]
  .flatMap((owner) => Object.getOwnPropertyNames(owner))
  .concat("log", LIBRARY.functions);

function unreadable(_: string[], { source }: Thrown): Wording {
  const meant = nearest(/\w+(?= +[\w({])/.exec(source)?.[0] ?? "", KEYWORDS);
  return {
    message: "JavaScript cannot read this line.",
    advice: meant
      ? `Did you mean ${meant}?`
      : "Look just before the mark for a missing comma, bracket or quote, or a misspelt word.",
  };
}

const SYNTAX: Rule[] = [
  [/^SyntaxError: '(.)' was never closed/, ([bracket = ""]) => unclosed(bracket)],
  [
    /^SyntaxError: Unexpected token '(})'/,
    ([bracket = ""], { source }) => (source.trim() === bracket ? unopened(bracket) : undefined),
  ],
  [/^SyntaxError: Unexpected token/, unreadable],
  [/^SyntaxError: Unterminated (string|template)/, () => UNCLOSED_TEXT],
  [/^SyntaxError: Unexpected character '[“”‘’]'/, () => CURLY_QUOTE],
  [
    /^SyntaxError: Assigning to rvalue/,
    () => ({
      message: "This line has = after something that cannot be given a value.",
      advice: COMPARE,
    }),
  ],
  [
    /^SyntaxError: Identifier '(.+)' has already been declared/,
    ([name]) => ({
      message: `The name ${name} is taken already.`,
      advice: "To change a variable, leave out let or const. For a new one, choose another name.",
    }),
  ],
  [
    /^\w+: Cannot find module '(.*)'/,
    ([file]) => ({ message: `There is no module called ${file} here.`, advice: ONLY_THE_LIBRARY }),
  ],
  [
    /^SyntaxError: .* has no export named 'default'/,
    () => ({
      message: "The names in an import go in curly brackets.",
      advice: LIBRARY.importOf("look, move"),
    }),
  ],
  [/^SyntaxError: .* has no export named '(.+)'/, ([name = ""]) => notInLibrary(name, LIBRARY)],
  [
    /^SyntaxError: (.*?)\.?$/,
    ([why], { column }) =>
      column ? { message: `JavaScript cannot read this line: ${why}.` } : undefined,
  ],
];

const RUNNING: Rule[] = [
  [
    /^TypeError: .*(?:not a function|of undefined)/,
    (_, { bareClass }) => (bareClass ? notAnObject(bareClass, `new ${bareClass}()`) : undefined),
  ],
  [
    /^TypeError: class constructors must be invoked with 'new'/,
    (_, { source }) => ({
      message: `${source ? excerpt(source) : "What this line calls"} is a class, so it needs new before it.`,
      advice: `Make an object from it like this: new ${source ? excerpt(source) : "Player"}()`,
    }),
  ],
  [
    /^ReferenceError: '(.+)' is not defined/,
    ([name = ""], { names }) => {
      const wording = unknownName(
        name,
        [...names, "true", "false"],
        LIBRARY,
        `declare it first: let ${name}`,
      );
      return { ...wording, advice: FOREIGN.get(name) ?? wording.advice };
    },
  ],
  [
    /^ReferenceError: (.+) is not initialized/,
    ([name]) => ({
      message: `${name} is used here before its let or const has run.`,
      advice:
        "Move that line up. If it is meant to change a variable from outside, leave out the let or const.",
    }),
  ],
  [
    /^TypeError: (?:'\d+' is read-only|not an object)/,
    () => ({
      message: "This line tries to change a part of a string or a number, which cannot be done.",
      advice: `Build a new string, or keep an array of letters. ${COMPARE}`,
    }),
  ],
  [
    /^TypeError: '(.+)' is read-only/,
    ([name]) => ({
      message: `${name} is a constant, so it cannot be given a new value.`,
      advice: `If it should change, declare it with let. ${COMPARE}`,
    }),
  ],
  [
    /^TypeError: (?:cannot (?:read|set) property.* of (undefined|null)|cannot convert to object)/,
    ([nothing = "undefined"], { source }) => ({
      message: `${source ? excerpt(source) : "A value on this line"} is ${nothing}, so it has nothing inside it.`,
      advice:
        "That comes from a position past the end of an array (five items are at 0 to 4), a key that is not there, or a function with no return.",
    }),
  ],
  [
    /^TypeError: (?:.* is )?not a function/,
    (_, { source }) => ({
      message: `${source ? excerpt(source) : "What this line calls"} is not a function.`,
      advice:
        (source.includes(".") && didYouMean(source.replace(/.*\./s, ""), METHODS)) ||
        "Check its spelling, and that no variable has taken a function's name.",
    }),
  ],
  [
    /^TypeError: .*is not iterable/,
    () => ({
      message: "This line goes through a value that is not a list.",
      advice: "for…of needs an array, a string, a Map or a Set. For an object's keys, use for…in.",
    }),
  ],
];

const RULES: Rule[] = [
  [/^(RangeError: Maximum call stack|\w+: stack overflow)/, () => TOO_DEEP],
  [/^InternalError: (out of memory|string too long)/, () => OUT_OF_MEMORY],
  ...SYNTAX,
  ...RUNNING,
];

export const explain = (thrown: Thrown): Problem => explainBy(RULES, thrown);
