import type { VNode } from "preact";
import { TextField } from "../../../ui/controls.tsx";

interface CodeFieldProps {
  label: string;
  value: string;
  onText(text: string): void;
}

/** For a page that is one field, so that typing needs no tap first. */
export function takeFocus(field: HTMLInputElement | null): void {
  field?.focus();
}

export function CodeField(props: CodeFieldProps): VNode {
  return (
    <TextField
      {...props}
      ref={takeFocus}
      class="code-field"
      autocomplete="off"
      autocapitalize="characters"
      enterkeyhint="go"
      spellcheck={false}
    />
  );
}
