import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { sizeOf } from "#shared/dungeon/grid.ts";
import { LIMITS } from "#shared/limits.ts";
import { readWholeNumber, wholeNumberHint } from "#shared/text.ts";
import { TextField } from "../../ui/controls.tsx";
import { Notice } from "../../ui/notice.tsx";
import type { Drawing } from "./drawing.ts";
import { resized } from "./sketch.ts";

/** Keeps Undo and Redo from the browser, whose own would change a field's text and not the map. */
function takeHistoryKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return undefined;
  event.preventDefault();
  return key === "y" || event.shiftKey ? "redo" : "undo";
}

interface NumberFieldProps {
  label: string;
  value: number | undefined;
  least: number;
  most: number;
  onChange(value: number): void;
  /** Hears the keys while no number is half typed. */
  onKeyDown(event: KeyboardEvent): void;
}

/** It takes effect on leaving it or on Enter, since "2" on the way to "25" would cut the map. */
function NumberField(props: NumberFieldProps): VNode {
  const { label, value, least, most, onChange, onKeyDown } = props;
  const [typed, setTyped] = useState<{ text: string; over?: number; isFaulty?: boolean }>();
  const pending = typed?.over === value ? typed : undefined;

  function commit(text: string): void {
    const number = readWholeNumber(text) ?? -1;
    const isFaulty = number < least || number > most;
    setTyped(isFaulty ? { text, over: value, isFaulty } : undefined);
    if (!isFaulty) onChange(number);
  }

  return (
    <>
      <TextField
        label={label}
        inputMode="numeric"
        value={pending?.text ?? value ?? ""}
        aria-invalid={pending ? pending.isFaulty : value === undefined}
        onText={(text) => setTyped({ text, over: value })}
        onChange={({ currentTarget }) => commit(currentTarget.value)}
        onKeyDown={(event) => {
          if (!pending) onKeyDown(event);
          else if (takeHistoryKey(event)) setTyped(undefined);
        }}
      />
      {pending?.isFaulty && <Notice message={`${label}: ${wholeNumberHint(least, most)}`} />}
    </>
  );
}

export function MapFields({ drawing }: { drawing: Drawing }): VNode {
  const { name, win, rows } = drawing.sketch;
  const size = sizeOf(rows);

  function travel(event: KeyboardEvent): void {
    const way = takeHistoryKey(event);
    if (way) drawing[way]();
  }

  const side = (label: string, which: keyof typeof size): VNode => (
    <NumberField
      label={label}
      value={size[which]}
      least={1}
      most={LIMITS.mapSide}
      onChange={(length) => drawing.change({ rows: resized(rows, { ...size, [which]: length }) })}
      onKeyDown={travel}
    />
  );
  return (
    <div class="map-fields">
      <TextField
        label="Name"
        maxLength={LIMITS.mapNameLength}
        value={name}
        onText={(text) => drawing.change({ name: text }, "name")}
        onKeyDown={travel}
      />
      {side("Width", "width")}
      {side("Height", "height")}
      <NumberField
        label="Gold to win"
        value={win}
        least={0}
        most={LIMITS.mapSide ** 2}
        onChange={(gold) => drawing.change({ win: gold })}
        onKeyDown={travel}
      />
    </div>
  );
}
