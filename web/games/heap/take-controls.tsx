import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Heap, legalTakes, MIN_TAKE, mostToTake } from "#shared/heap/view.ts";
import { readWholeNumber } from "#shared/text.ts";
import { useKeys } from "../../browser/keys.ts";
import { Button, Form } from "../../ui/controls.tsx";

/** Past this many legal takes, a number is typed instead. */
export const MOST_BUTTONS = 5;

interface TakeControlsProps {
  heap: Heap;
  /** How many pieces are picked in the picture. */
  picked: number;
  canAct: boolean;
  isShared: boolean | undefined;
  /** False if the take could not be made. */
  onTake(count: number): boolean;
  onMistake(message: string): void;
}

export function TakeControls(props: TakeControlsProps): VNode {
  return props.heap.maxTake <= MOST_BUTTONS ? <TakeButtons {...props} /> : <TakeField {...props} />;
}

// Controls are aria-disabled, not disabled, so that they keep the focus while the other moves.

function TakeButtons({ heap, picked, canAct, isShared, onTake }: TakeControlsProps): VNode {
  const counts = Array.from({ length: heap.maxTake }, (_, index) => MIN_TAKE + index);
  const run = (key: string, isHeld: boolean): boolean => isHeld || onTake(Number(key));
  useKeys([
    { keys: counts.map(String), does: "Take that many", run },
    // Any other digit is tried too, since its refusal says what may be taken.
    { keys: [..."0123456789"], run },
  ]);
  return (
    <div class="take">
      {counts.map((count) => (
        <Button
          text={`Take ${count}`}
          key={count}
          isPrimary={picked === 0 || picked === count}
          aria-disabled={!canAct || count > mostToTake(heap)}
          // At a shared screen, the second half of a double click would be the other player's move.
          onClick={({ detail }) => (isShared && detail > 1) || onTake(count)}
        />
      ))}
    </div>
  );
}

function TakeField({ heap, picked, canAct, onTake, onMistake }: TakeControlsProps): VNode {
  const [text, setText] = useState("");
  useLayoutEffect(() => setText(picked ? String(picked) : ""), [picked]);

  function submit(): void {
    const count = readWholeNumber(text);
    if (count === undefined) onMistake(`Type a whole number: you can take ${legalTakes(heap)}.`);
    else if (onTake(count)) setText("");
  }

  return (
    <Form class="take" onSend={submit}>
      <input
        type="text"
        inputMode="numeric"
        aria-label="How many to take"
        placeholder={legalTakes(heap)}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <Button text="Take" type="submit" isPrimary aria-disabled={!canAct} />
    </Form>
  );
}
