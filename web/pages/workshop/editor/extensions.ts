import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  completionKeymap,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import {
  javascriptLanguage,
  localCompletionSource as javascriptNames,
} from "@codemirror/lang-javascript";
import { pythonLanguage, localCompletionSource as pythonNames } from "@codemirror/lang-python";
import { bracketMatching, forceParsing, indentOnInput, indentUnit } from "@codemirror/language";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import { cleanCode, INDENTS } from "./clean-code.ts";
import { libraryCompletion } from "./completion.ts";
import { markedLine } from "./line-mark.ts";
import { theme } from "./theme.ts";
import { wrapping } from "./wrapping.ts";

const GRAMMARS = {
  python: { grammar: pythonLanguage, ownNames: pythonNames },
  javascript: { grammar: javascriptLanguage, ownNames: javascriptNames },
};

const LONGEST_PARSE_MS = 1000;
const DAY_MS = 86_400_000;

/** Tab indents, but not for somebody who is only tabbing through the page, nor after Escape. */
const tabKey: Extension = [
  keymap.of([
    { key: "Tab", run: (view) => acceptCompletion(view) || indentMore(view), shift: indentLess },
  ]),
  EditorView.domEventObservers({
    // CodeMirror ends this mode at the first other key.
    focus: (_, view) => view.setTabFocusMode(DAY_MS),
    keyup: ({ key }, view) => key === "Escape" && view.setTabFocusMode(DAY_MS),
    pointerup: (_, view) => view.setTabFocusMode(false),
  }),
];

/**
 * When Chromium itself types over a selection, it may keep the colour with an inline style, which
 * breaches the content security policy. So the editor makes that change for it.
 */
function typeOverSelection(
  { inputType, data, isComposing }: InputEvent,
  view: EditorView,
): boolean {
  const { state } = view;
  const { from, to } = state.selection.main;
  if (inputType !== "insertText" || !data || isComposing || from === to) return false;
  const typed = state.update(state.replaceSelection(data), {
    userEvent: "input.type",
    scrollIntoView: true,
  });
  const handlers = state.facet(EditorView.inputHandler);
  if (!handlers.some((handle) => handle(view, from, to, data, () => typed))) view.dispatch(typed);
  return true;
}

/** On a slow machine the parser falls behind the typing, and a new line would get no indent. */
function parseFirst(view: EditorView): false {
  forceParsing(view, view.state.selection.main.to, LONGEST_PARSE_MS);
  return false;
}

/** For code that is only read. */
export function readingExtensions(language: WorkshopLanguage, label: string): Extension {
  return [
    GRAMMARS[language].grammar,
    EditorState.readOnly.of(true),
    lineNumbers(),
    wrapping,
    highlightSpecialChars(),
    theme,
    EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0", inputmode: "none" }),
  ];
}

/** How the editor looks and behaves for one language. */
export function extensionsFor(language: WorkshopLanguage): Extension {
  const { grammar, ownNames } = GRAMMARS[language];
  return [
    grammar,
    indentUnit.of(INDENTS[language]),
    EditorView.clipboardInputFilter.of((text) => cleanCode(text, language)),
    indentOnInput(),
    history(),
    lineNumbers(),
    wrapping,
    highlightSpecialChars(),
    bracketMatching(),
    closeBrackets(),
    autocompletion({
      override: [libraryCompletion(language), ownNames],
      icons: false,
      defaultKeymap: false,
    }),
    tabKey,
    keymap.of([
      // Enter always starts a line, so that what is typed never depends on how fast.
      ...completionKeymap.filter(({ key }) => key !== "Enter"),
      { key: "Enter", run: parseFirst },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...historyKeymap,
    ]),
    EditorView.domEventHandlers({
      beforeinput: typeOverSelection,
      // The page opens a dropped file as a bot of its own. CodeMirror would paste it in.

      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
    markedLine,
    theme,
    EditorView.contentAttributes.of({
      "aria-label": "Code",
      "aria-description": "Tab indents. To leave, press Escape and then Tab.",
      tabindex: "0",
    }),
  ];
}
