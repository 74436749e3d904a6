import type { ComponentChildren, VNode } from "preact";
import { returnFocus } from "./focus.ts";
import type { Preference } from "./preferences.ts";

export function PreferenceField(props: { of: Preference; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: by keyboard, the focus is to stay
    <label class="check" onClick={returnFocus}>
      <input type="checkbox" checked={props.of.isOn.value} onChange={props.of.toggle} />
      {props.children}
    </label>
  );
}
