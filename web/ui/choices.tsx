import type { VNode } from "preact";
import { useId } from "preact/hooks";

export interface Choice {
  label: string;
  hint?: string;
}

interface ChoicesProps<Each extends Choice> {
  legend: string;
  choices: readonly Each[];
  chosen: Each | undefined;
  onChoose(choice: NoInfer<Each>): void;
}

/** Radio buttons, drawn as cards. */
export function Choices<Each extends Choice>({
  legend,
  choices,
  chosen,
  onChoose,
}: ChoicesProps<Each>): VNode {
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class={choices.some(({ hint }) => hint) ? "choices" : "choices short"}>
        {choices.map((choice, index) => (
          <label class="choice" key={index}>
            <input
              type="radio"
              name={name}
              checked={choice === chosen}
              onChange={() => onChoose(choice)}
            />
            <strong>{choice.label}</strong>
            {choice.hint && <small>{choice.hint}</small>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
