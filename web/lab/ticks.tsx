import type { VNode } from "preact";

interface TicksProps {
  legend: string;
  names: readonly string[];
  ticked: readonly string[];
  onChange(ticked: string[]): void;
}

/** Checkboxes, drawn as cards. */
export function Ticks({ legend, names, ticked, onChange }: TicksProps): VNode {
  const toggle = (name: string): void =>
    onChange(names.filter((each) => ticked.includes(each) !== (each === name)));
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="choices short ticks">
        {names.map((name) => (
          <label class="choice" key={name}>
            <input type="checkbox" checked={ticked.includes(name)} onChange={() => toggle(name)} />
            {name}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
