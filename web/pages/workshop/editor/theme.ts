import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { tags } from "@lezer/highlight";

// No style sheet reaches into the editor's shadow root, but variables do. editor.css has the colours.

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-keyword)" },
  { tag: tags.string, color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-number)" },
  { tag: tags.comment, color: "var(--ink-soft)", fontStyle: "italic" },
  {
    tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))],
    color: "var(--code-function)",
  },
]);

const look = EditorView.theme({
  "&": { height: "100%", color: "var(--ink)", background: "var(--surface)" },
  "&.cm-focused": { outline: "none" },
  ".cm-scroller": { font: "inherit", overflow: "auto" },
  ".cm-content": { caretColor: "var(--ink)", paddingBlock: "var(--space-2)" },
  ".cm-gutters": { border: "none", color: "var(--ink-soft)", background: "var(--surface)" },
  ".cm-lineNumbers .cm-gutterElement": { minWidth: "2.5em", paddingRight: "var(--space-2)" },
  "&.cm-focused .cm-matchingBracket": {
    background: "none",
    outline: "1px solid var(--line-strong)",
  },
  "&.cm-focused .cm-nonmatchingBracket": { background: "none" },
  ".cm-line": { borderLeft: "3px solid transparent" },
  "@media (forced-colors: active)": {
    ".cm-line": { borderLeftStyle: "none" },
    ".cm-current-line, .cm-error-line": { outline: "1px solid" },
  },
  ".cm-current-line": { borderColor: "var(--gold-edge)", background: "var(--code-current)" },
  ".cm-error-line": { borderColor: "var(--danger)", background: "var(--code-error)" },
  ".cm-error-word": { textDecoration: "underline wavy var(--danger)" },
  ".cm-error-message": {
    padding: "0 var(--space-2) var(--space-1)",
    borderLeft: "3px solid var(--danger)",
    color: "var(--danger)",
    background: "var(--code-error)",
    font: "var(--text-small) / 1.35 var(--sans)",
    "&::before": { content: "attr(data-message)" },
  },
  ".cm-tooltip": {
    border: "1px solid var(--line-strong)",
    borderRadius: "var(--space-1)",
    color: "var(--ink)",
    background: "var(--surface)",
  },
  ".cm-tooltip.cm-tooltip-autocomplete > ul": { fontFamily: "var(--mono)", minWidth: "12em" },
  ".cm-tooltip-autocomplete ul li[aria-selected]": {
    color: "var(--on-accent)",
    background: "var(--accent)",
  },
  ".cm-completionDetail": { margin: "0", fontStyle: "normal" },
  ".cm-tooltip.cm-completionInfo": { font: "var(--text-small) / 1.35 var(--sans)" },
});

export const theme: Extension = [look, syntaxHighlighting(colours)];
