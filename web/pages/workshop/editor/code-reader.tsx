import "./editor.css";
import { EditorState } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Source } from "#shared/workshop/record.ts";
import { readingExtensions } from "./extensions.ts";

/** Code as the editor shows it, which cannot be changed. */
export function CodeReader({ language, code, label }: Source & { label: string }): VNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const parent = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    const extensions = readingExtensions(language, label);
    const view = new EditorView({ parent, state: EditorState.create({ doc: code, extensions }) });
    return () => view.destroy();
  }, [language, code, label]);
  return <div ref={host} class="code-editor" />;
}
