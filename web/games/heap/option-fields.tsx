import type { VNode } from "preact";
import { useContext, useId, useLayoutEffect } from "preact/hooks";
import type { First } from "#shared/game/schemas.ts";
import type { GameView } from "#shared/game/view.ts";
import type { HeapShapes } from "#shared/heap/rules.ts";
import {
  describeHeap,
  type Ending,
  HEAP_SIZE_HINT,
  opponentOf,
  pieceOf,
  readHeapSize,
} from "#shared/heap/view.ts";
import { useKept } from "../../browser/kept.ts";
import type { OptionFieldsProps } from "../../play/game-ui.ts";
import { ForChallenge } from "../../play/settings/settings-form.tsx";
import { ValueChoices } from "../../ui/choices.tsx";
import { TextField } from "../../ui/controls.tsx";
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
  const challenge = useContext(ForChallenge);
  const initial = current?.options ?? ending.defaults;
  const [countText, setCountText] = useKept("count", String(initial.count));
  const [maxTakeText, setMaxTakeText] = useKept("maxTake", String(initial.maxTake));
  const [first, setFirst] = useKept("first", current ? nextFirst(current) : initial.first);
  const [count, maxTake] = [readHeapSize(countText), readHeapSize(maxTakeText)];
  // A room decides who opens, when it makes the pairs.
  const isPaired = challenge === "pairs";
  useLayoutEffect(() => {
    const options = count && maxTake && { count, maxTake, first: isPaired ? 0 : first };
    onChange(options ? { options, summary: describeHeap(ending, options) } : null);
  }, [count, maxTake, first, onChange]);

  const you = current?.you ?? 0;
  const [own, other] = current?.you === null ? current.seats.map(({ name }) => name) : [];
  const player = challenge ? "The pupil" : "You";
  const labelOf = (opener: First): string =>
    opener === "random" ? "Chance" : opener === you ? (own ?? player) : (other ?? "Opponent");
  return (
    <>
      <div class="field-pair">
        <SizeField label={`Heap of ${pieceOf(ending)}s`} value={countText} onText={setCountText} />
        <SizeField label="Most per move" value={maxTakeText} onText={setMaxTakeText} />
      </div>
      {!isPaired && (
        <ValueChoices<First>
          legend="Who opens"
          values={[you, opponentOf(you), "random"]}
          value={first}
          labelOf={labelOf}
          onChoose={setFirst}
        />
      )}
    </>
  );
}

export function SizeField(props: {
  label: string;
  value: string;
  onText(text: string): void;
}): VNode {
  const id = useId();
  const isFaulty = readHeapSize(props.value) === undefined;
  return (
    <div>
      <TextField {...props} inputMode="numeric" aria-invalid={isFaulty} aria-describedby={id} />
      <Notice id={id} message={isFaulty ? HEAP_SIZE_HINT : null} />
    </div>
  );
}
