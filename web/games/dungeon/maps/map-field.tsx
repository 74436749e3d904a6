import "./map-field.css";
import type { VNode } from "preact";
import type { ParsedMap } from "#shared/dungeon/map/parse.ts";
import type { Result } from "#shared/game/result.ts";
import { useReveal } from "../../../browser/reveal.ts";
import { FileButton } from "../../../ui/file-input.tsx";
import type { MapInput } from "./map-input.ts";
import { MapVerdict } from "./map-verdict.tsx";

interface MapFieldProps {
  input: MapInput;
  parsed: Result<ParsedMap> | undefined;
  /** The map that last came whole, from a file or a link. Its verdict is brought into view. */
  arrived: MapInput | undefined;
  onFile(file: File): Promise<void>;
  onChange(input: MapInput): void;
}

export function MapField({ input, parsed, arrived, onFile, onChange }: MapFieldProps): VNode {
  const { text, fileName } = input;
  const verdict = useReveal(arrived === input && input);
  return (
    <div class="map-field stack">
      <div class="row">
        <FileButton label="Choose a file" onChoose={onFile} />
        <small>{fileName ?? "or drop it here, or paste it below"}</small>
      </div>
      <MapText
        text={text}
        isFaulty={!parsed?.ok}
        onInput={(typed) => onChange({ text: typed, fileName })}
      />
      <div ref={verdict}>
        <MapVerdict text={text} parsed={parsed} />
      </div>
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
