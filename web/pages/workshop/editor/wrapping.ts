import type { Extension, Range } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

const DEEPEST = 16;

/** The rest of a long line hangs under its start. At the margin, it would seem to end a block. */
function hangingIndents({ state: { doc }, viewport }: EditorView): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to; ) {
    const { from, to, text } = doc.lineAt(at);
    const hang = Math.min(text.search(/[^ ]|$/), DEEPEST) + 2;
    ranges.push(Decoration.line({ attributes: { style: `--hang: ${hang}ch` } }).range(from));
    at = to + 1;
  }
  return Decoration.set(ranges);
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  EditorView.decorations.of(hangingIndents),
  EditorView.theme({
    ".cm-line": {
      paddingLeft: "calc(var(--hang, 0px) + var(--space-1))",
      textIndent: "calc(-1 * var(--hang, 0px))",
    },
  }),
];
