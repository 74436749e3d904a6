import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { returnFocus } from "../browser/focus.ts";
import type { Preference } from "../browser/storage.ts";

/** An icon: strokes on a square of 20. */
export function Glyph({ path }: { path: string }): VNode {
  return (
    <svg class="glyph" viewBox="0 0 20 20" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export interface ButtonProps extends Omit<ComponentProps<"button">, "class"> {
  text?: string;
  isPrimary?: boolean;
  /** Further classes, such as "small". */
  kind?: string;
  glyph?: string;
}

export function Button(props: ButtonProps): VNode {
  const { text, isPrimary, kind = "", glyph, children, ...rest } = props;
  return (
    <button type="button" class={`button ${isPrimary ? "primary" : ""} ${kind}`} {...rest}>
      {glyph && <Glyph path={glyph} />}
      {text ?? children}
    </button>
  );
}

export function Card(props: { title: string; kind?: string; children: ComponentChildren }): VNode {
  return (
    <section class={`card ${props.kind ?? ""}`}>
      <h2>{props.title}</h2>
      {props.children}
    </section>
  );
}

type InputProps = Omit<ComponentProps<"input">, "type" | "role" | "list">;

export function Checkbox({ children, ...input }: InputProps): VNode {
  return (
    <label class="check">
      <input type="checkbox" {...input} />
      <span>{children}</span>
    </label>
  );
}

interface TextFieldProps extends InputProps {
  label: ComponentChildren;
  onText(text: string): void;
}

export function TextField({ label, onText, ...input }: TextFieldProps): VNode {
  return (
    <label class="field">
      <span>{label}</span>
      <input type="text" {...input} onInput={({ currentTarget }) => onText(currentTarget.value)} />
    </label>
  );
}

export function PreferenceField(props: { of: Preference; text: string; onChange?(): void }): VNode {
  const { of, text, onChange } = props;
  function toggle(): void {
    of.toggle();
    onChange?.();
  }
  return (
    <Checkbox defaultChecked={of.isOn} onClick={returnFocus} onChange={toggle}>
      {text}
    </Checkbox>
  );
}

/** A form that calls `onSend`, where the browser would load another page. */
export function Form({ onSend, ...form }: ComponentProps<"form"> & { onSend(): unknown }): VNode {
  function submit(event: Event): void {
    event.preventDefault();
    onSend();
  }
  return <form {...form} onSubmit={submit} />;
}
