import {
  type Completion,
  type CompletionSource,
  completeFromList,
  ifNotIn,
  insertCompletionText,
} from "@codemirror/autocomplete";
import type { EditorView } from "@codemirror/view";
import type { WorkshopLanguage } from "#shared/workshop/record.ts";
import { importing, libraryFunctions } from "./library.ts";

/** The parts of a program in which no function is named, as the two grammars call them. */
const NOT_CODE = [
  "Comment",
  "LineComment",
  "BlockComment",
  "String",
  "FormatString",
  "TemplateString",
];

/** Offers the library's functions. One that is chosen is imported too. */
export function libraryCompletion(language: WorkshopLanguage): CompletionSource {
  function apply(view: EditorView, { label }: Completion, from: number, to: number): void {
    const isInImport = /^(from|import)\b/.test(view.state.doc.lineAt(from).text);
    const changes = isInImport ? undefined : importing(label, view.state.doc.toString(), language);
    view.dispatch(insertCompletionText(view.state, label, from, to), { changes });
  }
  const options = libraryFunctions(language).map(({ name, parameters, help }) => ({
    label: name,
    detail: `(${parameters})`,
    info: help,
    boost: 1,
    apply,
  }));
  return ifNotIn(NOT_CODE, completeFromList(options));
}
