import type { ComponentProps, VNode } from "preact";
import { useId } from "preact/hooks";
import { returnKeys } from "../browser/keys.ts";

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

/** A radio button or a checkbox, drawn as a card. */
export function ChoiceCard({ children, ...input }: ComponentProps<"input">): VNode {
  return (
    <label class="choice">
      <input {...input} />
      {children}
    </label>
  );
}

export function Choices<Each extends Choice>(props: ChoicesProps<Each>): VNode {
  const { legend, choices, chosen, onChoose } = props;
  const name = useId();
  return (
    <fieldset class="field">
      <legend>{legend}</legend>
      <div class={choices.some(({ hint }) => hint) ? "choices" : "choices short"}>
        {choices.map((choice, index) => (
          <ChoiceCard
            key={index}
            type="radio"
            name={name}
            checked={choice === chosen}
            onClick={returnKeys}
            onChange={() => onChoose(choice)}
          >
            <strong>{choice.label}</strong>
            {choice.hint && <small>{choice.hint}</small>}
          </ChoiceCard>
        ))}
      </div>
    </fieldset>
  );
}

interface ValueChoicesProps<Value> {
  legend: string;
  values: readonly Value[];
  value: Value;
  labelOf?(value: Value): string;
  onChoose(value: NoInfer<Value>): void;
}

/** The same, for plain values that need no hint. */
export function ValueChoices<Value>(props: ValueChoicesProps<Value>): VNode {
  const { legend, values, labelOf = String, onChoose } = props;
  const choices = values.map((value) => ({ label: labelOf(value), value }));
  const chosen = choices.find(({ value }) => value === props.value);
  return <Choices {...{ legend, choices, chosen }} onChoose={({ value }) => onChoose(value)} />;
}
