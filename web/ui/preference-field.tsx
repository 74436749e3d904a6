import type { ComponentChildren, VNode } from "preact";
import { returnFocus } from "../browser/focus.ts";
import type { Preference } from "../browser/storage.ts";

export function PreferenceField(props: {
  of: Preference;
  onChange?(): void;
  children: ComponentChildren;
}): VNode {
  function toggle(): void {
    props.of.toggle();
    props.onChange?.();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: by keyboard, the focus is to stay
    <label class="check" onClick={returnFocus}>
      <input type="checkbox" defaultChecked={props.of.isOn} onChange={toggle} />
      {props.children}
    </label>
  );
}
