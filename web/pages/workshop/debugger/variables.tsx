import { Fragment, type VNode } from "preact";
import type { Frame, Variable } from "#shared/workshop/record.ts";
import { Pane } from "./pane.tsx";
import { type ComparedVariable, compareFrames, layOut } from "./values.ts";

/** A longer value than this is not repeated beside the new one. */
const LONGEST_FORMER = 16;
/** A longer value than this comes after the others, which it would push out of sight. */
const LONGEST_SHORT = 32;

interface VariablesProps {
  frames: Frame[];
  /** At the step before. */
  before: Frame[];
  /** Said when there are none. */
  otherwise: string;
}

/** Each function that is under way, the innermost first, with its variables. */
export function Variables({ frames, before, otherwise }: VariablesProps): VNode {
  const compared = compareFrames(frames, before);
  const hasChange = compared.some(({ variables }) => variables.some(({ isChanged }) => isChanged));
  const legend = hasChange && (
    <small aria-hidden="true">
      <mark>changed</mark>
    </small>
  );
  return (
    <Pane title="Variables" kind="variables" extra={legend}>
      {frames.length === 0 && <small>{otherwise}</small>}
      {compared
        .map(({ name, line, variables }, depth) => (
          <Fragment key={depth}>
            {(name || frames.length > 1) && (
              <p class="frame-name">
                {name ? <code>{name}()</code> : "The program"}, at line {line}
              </p>
            )}
            {variables.length === 0 && <small>None yet.</small>}
            <dl>
              {variables
                .toSorted((one, other) => rankOf(one) - rankOf(other))
                .map((variable, index) => (
                  <Value key={index} {...variable} />
                ))}
            </dl>
          </Fragment>
        ))
        .reverse()}
    </Pane>
  );
}

/** Grids stand to one side, with the short values beside them. */
function rankOf({ value }: Variable): number {
  return layOut(value) !== value ? 0 : value.length <= LONGEST_SHORT ? 1 : 2;
}

function Value({ name, value, was, isChanged }: ComparedVariable): VNode {
  const text = layOut(value);
  return (
    <div class={`${isChanged ? "changed" : ""} ${text === value ? "" : "grid"}`}>
      <dt>
        <code>{name}</code>
        {isChanged && <span class="spoken">, changed</span>}
      </dt>
      <dd>
        <samp>{text}</samp>
        {isChanged && was && was.length <= LONGEST_FORMER && <small> was {was}</small>}
      </dd>
    </div>
  );
}
