import type { ComponentChildren, VNode } from "preact";
import type { Preference } from "./preferences.ts";

export function PreferenceField(props: { of: Preference; children: ComponentChildren }): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={props.of.isOn.value} onChange={props.of.toggle} />
      {props.children}
    </label>
  );
}
