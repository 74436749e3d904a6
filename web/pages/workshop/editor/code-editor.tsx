import "./editor.css";
import { type ChangeSpec, EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { WORKSHOP_LIMITS } from "#shared/workshop/limits.ts";
import type { Source } from "#shared/workshop/record.ts";
import { extensionsFor } from "./extensions.ts";
import { type LineMark, lineNow, markedLine, setMark } from "./line-mark.ts";

interface CodeEditorProps {
  /** Each has its own history for Undo. */
  id: string;
  source: Source;
  /** A line of `ranCode`, which may have been edited since. */
  mark: LineMark | undefined;
  ranCode: string | undefined;
  onChange(code: string): void;
  onRun(): void;
  /** An edit was refused, since it would pass the limit on a bot's length. */
  onTooLong(): void;
}

/** CodeMirror, in a shadow root, since the page's content security policy blocks its styles outside one. */
export function CodeEditor(props: CodeEditorProps): VNode {
  const { id, source, mark, ranCode } = props;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const setAside = useRef(new Map<string, EditorState>());
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    view.current = new EditorView({ parent: host.current?.attachShadow({ mode: "open" }) });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    view.current?.setState(setAside.current.get(id) ?? newState(source, () => latest.current));
    return () => view.current && setAside.current.set(id, view.current.state);
  }, [id]);

  useLayoutEffect(() => {
    const { doc } = view.current?.state ?? {};
    if (!doc || doc.toString() === source.code) return;
    view.current?.dispatch({
      changes: difference(doc.toString(), source.code),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }, [id, source.code]);

  const line = mark && lineNow(mark.line, ranCode ?? "", source.code);
  useLayoutEffect(() => {
    const now = mark && line ? { ...mark, line } : undefined;
    if (now || view.current?.state.field(markedLine).size)
      view.current?.dispatch({ effects: setMark.of(now) });
  }, [id, mark, source.code]);
  useLayoutEffect(() => {
    const isTyping = view.current?.hasFocus && source.code !== ranCode;
    if (view.current && line && !isTyping) scrollTo(view.current, line);
  }, [mark]);

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the site's shortcuts cannot see that a text box has the keys
    <div ref={host} class="code-editor" onKeyDown={(event) => event.stopPropagation()} />
  );
}

/** One change that is no wider than it must be, so that the cursor keeps its place. */
function difference(before: string, after: string): ChangeSpec {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) };
}

function newState({ language, code }: Source, props: () => CodeEditorProps): EditorState {
  function run(): boolean {
    props().onRun();
    return true;
  }
  return EditorState.create({
    doc: code,
    extensions: [
      Prec.highest(keymap.of(["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run })))),
      extensionsFor(language),
      EditorState.changeFilter.of(({ docChanged, newDoc }) => {
        const fits = !docChanged || newDoc.length <= WORKSHOP_LIMITS.codeLength;
        if (!fits) props().onTooLong();
        return fits;
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.docChanged && !each.annotation(Transaction.remote)))
          props().onChange(state.doc.toString());
      }),
    ],
  });
}

/** CodeMirror's own way would scroll the page too, and on a phone take the board out of view. */
function scrollTo(view: EditorView, line: number): void {
  view.requestMeasure({
    read: () => view.lineBlockAt(view.state.doc.line(Math.min(line, view.state.doc.lines)).from),
    write({ top, bottom }): void {
      const { scrollTop, clientHeight } = view.scrollDOM;
      if (top < scrollTop || bottom + view.defaultLineHeight > scrollTop + clientHeight)
        view.scrollDOM.scrollTop = (top + bottom - clientHeight) / 2;
    },
  });
}
