import "./map-field.css";
import type { VNode } from "preact";
import type { ParsedMap } from "#shared/dungeon/map/parse.ts";
import type { Result } from "#shared/game/result.ts";
import { FileButton } from "../../../ui/file-input.tsx";
import { type MapInput, readMapInput } from "./map-input.ts";
import { MapVerdict } from "./map-verdict.tsx";

interface MapFieldProps {
  input: MapInput;
  parsed: Result<ParsedMap> | undefined;
  onChange(input: MapInput): void;
}

export function MapField({ input, parsed, onChange }: MapFieldProps): VNode {
  const { text, fileName } = input;
  return (
    <div class="map-field stack">
      <div class="row">
        <FileButton
          label="Choose a file"
          onChoose={async (file) => onChange(await readMapInput(file))}
        />
        <small>{fileName ?? "or drop it here, or paste it below"}</small>
      </div>
      <MapText
        text={text}
        isFaulty={!parsed?.ok}
        onInput={(typed) => onChange({ text: typed, fileName })}
      />
      <MapVerdict text={text} parsed={parsed} />
    </div>
  );
}

const EXAMPLE = "name My first map\nwin 1\n#######\n#.G..E#\n#######";

interface MapTextProps {
  text: string;
  isFaulty: boolean;
  onInput(text: string): void;
}

/** A map as text. A `MapVerdict` on the same page describes it. */
export function MapText({ text, isFaulty, onInput }: MapTextProps): VNode {
  return (
    <textarea
      class="map-text"
      aria-label="Map text"
      aria-invalid={isFaulty}
      aria-describedby="map-verdict"
      rows={8}
      wrap="off"
      spellcheck={false}
      autocapitalize="off"
      placeholder={EXAMPLE}
      value={text}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}
