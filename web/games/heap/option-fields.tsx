import type { VNode } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";
import type { First } from "../../../shared/game/schemas.ts";
import type { GameView } from "../../../shared/game/view.ts";
import type { HeapShapes } from "../../../shared/heap/rules.ts";
import {
  describeHeap,
  type Ending,
  HEAP_SIZE_HINT,
  opponentOf,
  pieceOf,
  readHeapSize,
} from "../../../shared/heap/view.ts";
import type { OptionFieldsProps } from "../../play/game-ui.ts";
import { type Choice, Choices } from "../../ui/choices.tsx";
import { Notice } from "../../ui/notice.tsx";

/** As in a rematch with no new settings, the other seat opens. */
function nextFirst({ outcome, options: { first } }: GameView<HeapShapes>): First {
  return outcome && first !== "random" ? opponentOf(first) : first;
}

export function HeapOptionFields({
  ending,
  current,
  onChange,
}: OptionFieldsProps<HeapShapes> & { ending: Ending }): VNode {
  const initial = current?.options ?? ending.defaults;
  const [countText, setCountText] = useState(String(initial.count));
  const [maxTakeText, setMaxTakeText] = useState(String(initial.maxTake));
  const [first, setFirst] = useState(current ? nextFirst(current) : initial.first);
  const [count, maxTake] = [readHeapSize(countText), readHeapSize(maxTakeText)];
  useLayoutEffect(() => {
    const options = count && maxTake && { count, maxTake, first };
    onChange(options ? { options, summary: describeHeap(ending, options) } : null);
  }, [count, maxTake, first, onChange]);

  const you = current?.you ?? 0;
  const [own, other] = current?.you === null ? current.seats.map(({ name }) => name) : [];
  const openers: (Choice & { first: First })[] = [
    { label: own ?? "You", first: you },
    { label: other ?? "Opponent", first: opponentOf(you) },
    { label: "Chance", first: "random" },
  ];
  return (
    <>
      <div class="field-pair">
        <SizeField label={`Heap of ${pieceOf(ending)}s`} text={countText} onInput={setCountText} />
        <SizeField label="Most per move" text={maxTakeText} onInput={setMaxTakeText} />
      </div>
      <Choices
        legend="Who opens"
        choices={openers}
        chosen={openers.find((opener) => opener.first === first)}
        onChoose={(opener) => setFirst(opener.first)}
      />
    </>
  );
}

function SizeField({
  label,
  text,
  onInput,
}: {
  label: string;
  text: string;
  onInput(text: string): void;
}): VNode {
  const id = useId();
  const isFaulty = readHeapSize(text) === undefined;
  return (
    <div>
      <label class="field">
        <span>{label}</span>
        <input
          type="text"
          inputMode="numeric"
          value={text}
          aria-invalid={isFaulty}
          aria-describedby={id}
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
        />
      </label>
      <Notice id={id} message={isFaulty ? HEAP_SIZE_HINT : null} />
    </div>
  );
}
