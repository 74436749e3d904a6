import "./lab.css";
import type { VNode } from "preact";
import { ChoiceCard } from "../../ui/choices.tsx";

interface TicksProps {
  legend: string;
  names: readonly string[];
  labelOf?(name: string): string;
  ticked: readonly string[];
  onChange(ticked: string[]): void;
}

/** Checkboxes, drawn as cards. */
export function Ticks({ legend, names, labelOf = String, ticked, onChange }: TicksProps): VNode {
  const toggle = (name: string): void =>
    onChange(names.filter((each) => ticked.includes(each) !== (each === name)));
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class="choices short ticks">
        {names.map((name) => (
          <ChoiceCard
            key={name}
            type="checkbox"
            checked={ticked.includes(name)}
            onChange={() => toggle(name)}
          >
            {labelOf(name)}
          </ChoiceCard>
        ))}
      </div>
    </fieldset>
  );
}
