import type { VNode } from "preact";
import { TextField } from "../../../ui/controls.tsx";

interface CodeFieldProps {
  label: string;
  value: string;
  onText(text: string): void;
}

export function CodeField(props: CodeFieldProps): VNode {
  return (
    <TextField
      {...props}
      class="code-field"
      autocomplete="off"
      autocapitalize="characters"
      enterkeyhint="go"
      spellcheck={false}
    />
  );
}
