import { type Range, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

/** The line that the debugger is at, or that an error blames. Lines and columns count from 1. */
export interface LineMark {
  line: number;
  column?: number;
  isError: boolean;
  message?: string;
}

/** Where a line of the code that ran is now. Nowhere, if it may be among those that were edited. */
export function lineNow(line: number, ran: string, now: string): number | undefined {
  const [before, after] = [ran.split("\n"), now.split("\n")];
  if (line < 1 || line > before.length) return undefined;
  if (before.slice(0, line).every((text, at) => text === after[at])) return line;
  const rest = before.slice(line - 1);
  const isRestSame = rest.every((text, at) => text === after.at(at - rest.length));
  return isRestSame ? after.length - rest.length + 1 : undefined;
}

class Message extends WidgetType {
  constructor(private readonly text: string) {
    super();
  }

  override eq(other: Message): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    const element = document.createElement("div");
    element.className = "cm-error-message";
    // The style sheet shows it. As text it would be read out, and found, as part of the code.
    element.dataset.message = this.text;
    element.setAttribute("aria-hidden", "true");
    return element;
  }
}

function decorate({ line, column, isError, message }: LineMark, doc: Text): DecorationSet {
  const { from, to, text } = doc.line(line);
  const ranges: Range<Decoration>[] = [
    Decoration.line({ class: isError ? "cm-error-line" : "cm-current-line" }).range(from),
  ];
  const [word] = (isError && column && /^(\w+|.)/u.exec(text.slice(column - 1))) || [];
  if (column && word) {
    const start = from + column - 1;
    ranges.push(Decoration.mark({ class: "cm-error-word" }).range(start, start + word.length));
  }
  if (isError && message)
    ranges.push(
      Decoration.widget({ widget: new Message(message), block: true, side: 1 }).range(to),
    );
  return Decoration.set(ranges, true);
}

export const setMark = StateEffect.define<LineMark | undefined>();

export const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }): DecorationSet {
    const effect = effects.find((each) => each.is(setMark));
    if (!effect) return marks.map(changes);
    return effect.value ? decorate(effect.value, newDoc) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});
